const { root } = require('../../../guest/connection');
const { job, step, uses } = require('../../../guest/runner');
const { MiB, isOldKernel } = require('../support');

const needed = ({ report }) => report.memory.neededBytes / MiB;

beforeAll(() => root('head -c 64M /dev/urandom >/var/tmp/code; sync'));
afterAll(() => root('rm /var/tmp/code'));

test.concurrent('needed memory follows known loads, and leaves out file cache', async () => {
  const memory = '256M';
  const { steady, spike, tmpfs, files } = await job(`
    ${uses('steady', { memory, run: 'hog 16 500' })}
    ${uses('spike', { memory, run: `spike 64 ${isOldKernel ? 300 : 0}` })}
    ${uses('tmpfs', { memory, run: `head -c 48M /dev/zero >/dev/shm/left; sleep ${isOldKernel ? 0.5 : 0}` })}; rm /dev/shm/left
    ${uses('files', { memory: '64M', run: 'head -c 150M /dev/zero >a; cp a b; rm a b' })}`);
  expect(Math.abs(needed(steady) - 16)).toBeLessThan(4);
  expect(Math.abs(needed(spike) - 64)).toBeLessThan(4);
  expect(Math.abs(needed(tmpfs) - 48)).toBeLessThan(4);
  expect(tmpfs.log).toContain('48 MiB was in RAM-backed files');
  expect(tmpfs.log).toMatch(/::warning.*48 MiB of RAM-backed files were left behind/);
  if (!isOldKernel) expect(files.report.memory.peakBytes / MiB).toBeGreaterThan(60);
  expect(needed(files)).toBeLessThan(16);
  expect(files.log).not.toContain('::warning');
});

test('needed memory goes by what the kernel can really reclaim', async () => {
  const { lazy, reused, locked } = await job(`
    ${uses('lazy', { memory: '1G', 'memory-budget': '128M', run: 'lazy 8 50' })}
    ${uses('reused', { memory: '1G', run: 'lazy 4 30 1' })}
    head -c 7M /dev/urandom >pages; sync pages
    ${uses('locked', { memory: '1G', run: 'locked pages' })}`);
  expect(lazy.outputs.verdict).toBe('passed');
  expect(needed(lazy)).toBeGreaterThan(42);
  expect(needed(lazy)).toBeLessThan(62);
  expect(Math.abs(needed(reused) - 120)).toBeLessThan(8);
  expect(needed(locked)).toBeGreaterThan(6);
});

describe('stalls', () => {
  const patience = { 'stall-timeout': '4s', timeout: '40s' };
  const thrash = (milliseconds) => `thrash 58 ${milliseconds} /var/tmp/code`;

  test.each([
    ['thrashing', { memory: '64M', run: thrash(60_000) }],
    ['a hang at memory-high', { 'memory-high': '32M', run: 'hog 100' }],
  ])('%s is warned of, then stopped', async (_, inputs) => {
    const run = await step({ ...patience, ...inputs });
    expect([run.outputs.verdict, run.exitCode]).toEqual(['stalled', 124]);
    expect(run.log).toMatch(/::warning.*is thrashing[\s\S]*Stalled/);
  });

  test('a run that thrashed and passed says so', async () => {
    const run = await step({ memory: '64M', 'stall-timeout': 'off', run: thrash(6000) });
    expect(run.outputs).toMatchObject({ verdict: 'passed', 'suggested-memory': '160M' });
    expect(run.log).toMatch(/::warning.*The command thrashed for/);
  });

  test.concurrent.each([
    [
      'heavy file I/O',
      {
        run: 'hog 52 60000 & while ((SECONDS < 8)); do dd if=/var/tmp/code of=copy bs=256k conv=fsync status=none; done',
      },
    ],
    ['sleep', { run: 'hog 58 7000' }],
    ['a CPU limit', { cpus: 0.1, run: 'spin 7000 56' }],
  ])('%s near the limit is no stall', async (_, inputs) => {
    const run = await step({ memory: '64M', ...patience, ...inputs });
    expect(run.report).toMatchObject({ verdict: 'passed', memory: { thrashSeconds: 0 } });
  });
});
