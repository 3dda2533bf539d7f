const { step } = require('../guest/runner');

const MiB = 1024 * 1024;

const loads = [
  ...[16, 128, 512, 2048].map((size) => ({ name: `${size} MiB, held`, size, run: `hog ${size} 500` })),
  ...[16, 256, 2048].map((size) => ({ name: `${size} MiB for 100 ms`, size, run: `spike ${size} 100` })),
  { name: '64 MiB, freed at once', size: 64, run: 'spike 64 0' },
  { name: '256 MiB in tmpfs', size: 256, run: 'head -c 256M /dev/zero >/dev/shm/file; rm /dev/shm/file' },
  { name: '32 MiB, freed at once, after file I/O', size: 32, run: 'head -c 300M /dev/zero >file; rm file; spike 32 0' },
  {
    name: '64 MiB for 100 ms, limit full of cache',
    size: 64,
    memory: '128M',
    run: 'head -c 300M /dev/zero >file; sync; spike 64 100',
  },
  { name: 'a 1 GiB file copy', size: 0, before: 'head -c 1G /dev/zero >from', run: 'cp from to' },
  {
    name: 'a 1 GiB file copy under 128 MiB',
    size: 0,
    memory: '128M',
    before: 'head -c 1G /dev/zero >from',
    run: 'cp from to',
  },
];

/** One row for each load: its needed memory and the kernel's peak, in MiB. */
async function measureKnownLoads() {
  const rows = [];
  for (const { name, size, before, ...inputs } of loads) {
    const { report } = await step({ memory: '3G', ...inputs }, { before });
    if (report.verdict !== 'passed') throw new Error(`${name}: ${report.headline}`);
    const needed = report.memory.neededBytes / MiB;
    const isWithin = size === 0 ? needed < 32 : Math.abs(needed - size) <= Math.max(4, size / 20);
    rows.push([name, `${needed.toFixed(1)}${isWithin ? '' : ' (missed)'}`, Math.round(report.memory.peakBytes / MiB)]);
  }
  return rows;
}

module.exports = { measureKnownLoads };
