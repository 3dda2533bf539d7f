const fc = require('fast-check');
const { translate } = require('../../src/plan/translate');
const { mergeLayers } = require('../../src/plan/wishes');
const { GiB, MiB, always, planOf, problemsOf } = require('../support');

const values = ({ limits }) => Object.fromEntries(Object.entries(limits).map(([name, { value }]) => [name, value]));
const cap = (value) => ({ value, group: '/unit' });

test('the strongest source that names a limit decides it', () => {
  const sources = ['input', 'profile', 'manifest', 'policy default'];
  always(fc.array(fc.constantFrom(undefined, 'unlimited', 1, 2), { minLength: 4, maxLength: 4 }), (wishes) => {
    const first = wishes.findIndex((wish) => wish !== undefined);
    const { cpus } = mergeLayers(sources.map((source, index) => ({ source, wishes: { cpus: wishes[index] } })));
    expect(cpus).toEqual(first < 0 ? undefined : { wish: wishes[first], source: sources[first] });
  });
});

test('memory brings swap 0, unless swap is given', () => {
  expect(values(planOf({ memory: '1G' }))).toEqual({ memory: GiB, swap: 0 });
  expect(values(planOf({ memory: '1G', swap: 'unlimited' }))).toEqual({ memory: GiB });
  expect(values(planOf({ 'max-processes': '5', memory: 'unlimited' }))).toEqual({ 'max-processes': 5 });
});

test('a percentage is of what the host and enclosing groups allow', () => {
  expect(values(planOf({ memory: '50%' })).memory).toBe(8 * GiB);
  expect(values(planOf({ memory: '50%' }, { enclosing: { memory: cap(2 * GiB) } })).memory).toBe(GiB);
});

test('nothing lifts a ceiling', () => {
  const size = fc.constantFrom('inherit', 'unlimited', '100%', '64M', '1G', '8G');
  const mode = fc.constantFrom('enforce', 'measure');
  always(size, size, fc.constantFrom('inherit', 'unlimited', '7', '900'), mode, (memory, swap, processes, mode) => {
    const limits = values(
      planOf(
        { memory, swap, 'max-processes': processes, mode },
        { ceilings: { memory: '1G', 'max-processes': '100' } },
      ),
    );
    expect(limits.memory + limits.swap).toBeLessThanOrEqual(GiB);
    expect(limits['max-processes']).toBeLessThanOrEqual(100);
  });
});

test('a ceiling clamps with a notice, and a swap ceiling is on top of memory', () => {
  const plan = planOf(
    { memory: '8G', swap: '8G' },
    { ceilings: { memory: '2G', swap: '1G', 'memory-reservation': '1G' } },
  );
  expect(values(plan)).toEqual({ memory: 2 * GiB, swap: GiB });
  expect(plan.notices[0]).toBe('Lowered memory 8 GiB (input) to 2 GiB by the policy ceiling.');
});

test('a limit that cannot bind draws a warning that shows the one that does', () => {
  expect(planOf({ memory: '32G' }).warnings).toEqual([expect.stringContaining('the host allows 16 GiB')]);
  const plan = planOf({ 'max-processes': '9000' }, { enclosing: { 'max-processes': cap(4680) } });
  expect(plan).toMatchObject({ processBound: 4680, warnings: [expect.stringContaining('`/unit` allows 4680')] });
});

test('what the host cannot give is refused, all together', () => {
  const raw = { memory: '1G', 'memory-high': '2G', nofile: '5000', 'min-memory': '32G', 'memory-reservation': '64M' };
  const problems = problemsOf(() => planOf(raw, { enclosing: { 'memory-reservation': cap(0) } }));
  expect(problems.map((problem) => problem.match(/`(.*?)`/)[1])).toEqual([
    'memory-high',
    'nofile',
    'memory-reservation',
    'min-memory',
  ]);
});

test.each([
  [{ memory: '4G' }, 8],
  [{ memory: '4G', 'memory-per-job': '1500M' }, 2],
  [{ memory: '1G', 'memory-per-job': '2G' }, 1],
  [{ cpus: '2.5', 'memory-per-job': '1G' }, 3],
  [{ cpus: '0.1' }, 1],
  [{ mode: 'measure', memory: '2G', 'memory-per-job': '1G' }, 2],
])('LIMIT_JOBS for %j is %d', (raw, jobs) => expect(planOf(raw).parallelJobs).toBe(jobs));

test('limits translate to arguments, with a warning for each that does not', () => {
  const { limits } = planOf({ memory: '1G', swap: '64M', 'memory-high': '512M', cpus: '1.5', nofile: '100' });
  expect(translate(limits, 'docker')).toEqual({
    args: [
      `--memory=${GiB}`,
      `--memory-swap=${GiB + 64 * MiB}`,
      '--cpu-period=100000',
      '--cpu-quota=150000',
      '--ulimit=nofile=100:100',
    ],
    warnings: [expect.stringContaining('memory-high')],
  });
  expect(translate(limits, 'systemd')).toEqual({
    args: [`MemoryMax=${GiB}`, `MemorySwapMax=${64 * MiB}`, `MemoryHigh=${512 * MiB}`, 'CPUQuota=150%'].map(
      (value) => `--property=${value}`,
    ),
    warnings: [expect.stringContaining('nofile')],
  });
  expect(translate(planOf({ memory: '2M' }).limits, 'docker').args).toContain(`--memory=${6 * MiB}`);
});
