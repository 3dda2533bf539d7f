module.exports = {
  roots: ['__tests__', 'src'],
  testMatch: ['**/*.test.js'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // Emulation is slow. No test passes or fails by this time.
  testTimeout: 180_000,
};
