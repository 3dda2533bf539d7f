module.exports = {
  roots: ['__tests__', 'src'],
  testMatch: ['**/*.test.js'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // Emulation is slow. No test passes or fails by this time.
  testTimeout: 180_000,
  // For the kernel tests that neither change nor inspect the whole guest, which has two CPUs.
  maxConcurrency: 3,
};
