const { root } = require('../../../guest/connection');
const {
  action,
  awaitRunner,
  job,
  node,
  removeRunner,
  startRunner,
  step,
  unitOf,
  uses,
  delegated,
} = require('../../../guest/runner');
const { MiB, isOldKernel, withSwap } = require('../support');

const mainPid = () => root(`systemctl show -p MainPID --value ${unitOf('main')}`);

test('a hog is killed at the limit, and the runner lives and restarts', async () => {
  const pidBefore = await mainPid();
  const run = await step({ memory: '64M', run: 'hog 200; echo after' }, { after: 'groups_left' });
  expect(run.exitCode).toBe(137);
  expect(run.outputs).toMatchObject({
    verdict: 'out-of-memory',
    'exit-code': '137',
    enforced: 'true',
    'suggested-memory': '160M',
  });
  expect(Number(run.outputs['oom-kills'])).toBeGreaterThan(0);
  expect(run.report.memory).toMatchObject({ oomOwner: { kind: 'own' }, neededIsLowerBound: true });
  expect(run.report.memory.peakBytes).toEqual(isOldKernel ? null : expect.closeTo(64 * MiB, -6));
  expect(run.log).not.toMatch(/survived|^after/m);
  expect(run.log).toMatch(
    /^::error title=limit-action::Out of memory.*Peak memory: (64 MiB|unknown).*OOM kills: \d.*Denied forks: 0/m,
  );
  expect(run.summary).toMatch(/^### ❌ Out of memory: .* its limit of 64 MiB/);
  expect(run.output).toBe('');
  expect(await mainPid()).toBe(pidBefore);

  await root(`systemctl restart ${unitOf('main')}; ${awaitRunner('main')}`);
  expect((await step({ memory: '64M', run: 'hog 8' })).outputs.verdict).toBe('passed');
});

test.concurrent('a script that swallows the kill is still out of memory', async () => {
  const run = await step({ memory: '64M', run: 'hog 200 | tail -1 || true' });
  expect([run.outputs.verdict, run.exitCode]).toEqual(['out-of-memory', 137]);
});

test('swap is no way past the limit, unless it is allowed', () =>
  withSwap(async () => {
    const denied = await step({ memory: '64M', run: 'hog 100' });
    expect([denied.outputs.verdict, denied.exitCode]).toEqual(['out-of-memory', 137]);
    expect(denied.report.memory.peakSwapBytes).toBe(0);

    const allowed = await step({ memory: '64M', swap: '128M', run: 'hog 100 500' });
    expect(allowed.outputs.verdict).toBe('passed');
    expect(allowed.report.memory.neededBytes).toBeGreaterThan(95 * MiB);

    const beyond = await step({ memory: '32M', swap: '16M', run: 'hog 100' });
    expect(beyond.outputs.verdict).toBe('out-of-memory');
  }));

test.concurrent('a plain SIGKILL is a failure, not an OOM kill', async () => {
  const run = await step({ memory: '64M', run: 'kill -9 $$' });
  expect(run.outputs).toMatchObject({ verdict: 'failed', 'exit-code': '137', 'oom-kills': '0' });
  expect(run.log).toContain('SIGKILL, but not by these limits');
});

test.concurrent('on-oom: continue kills only the victim, and lets the exit decide', async () => {
  const run = await step({ memory: '64M', 'on-oom': 'continue', run: 'hog 200 || echo carried on' });
  expect(run.outputs).toMatchObject({ verdict: 'passed', 'oom-kills': '1' });
  expect(run.log).toMatch(/carried on[\s\S]*::warning.*The kernel killed a process at its limit/);
});

test('an inherited oom_score_adj of -1000 gives no immunity', async () => {
  await startRunner('immune', `${delegated}\nOOMScoreAdjust=-1000`);
  const run = await step({ memory: '64M', timeout: '30s', run: 'hog 200' }, { runner: 'immune' });
  await removeRunner('immune');
  expect(run.outputs.verdict).toBe('out-of-memory');
});

test("an enclosing group's limits are named as the ones that were hit", async () => {
  await startRunner('small', `${delegated}\nMemoryMax=200M\nTasksMax=60`);
  const inputs = { memory: '1G', 'max-processes': 500 };
  const { hog, storm } = await job(
    `start hog ${action({ ...inputs, run: 'hog 400' })}; finish hog
     start storm ${action({ ...inputs, run: `storm 100 ${isOldKernel ? 2500 : 0}` })}; finish storm`,
    'small',
  );
  await removeRunner('small');
  const group = `/system.slice/${unitOf('small')}`;
  expect(hog.log).toMatch(/::warning.*memory 1 GiB can't protect the runner.*allows 200 MiB/);
  expect(hog.report).toMatchObject({ verdict: 'out-of-memory', suggested: { memoryBytes: null } });
  expect(hog.report.memory.oomOwner).toEqual({ kind: 'enclosing', group, limit: 200 * MiB });
  expect(storm.report.verdict).toBe('process-limit');
  expect(storm.report.processes.denialOwner).toEqual({ kind: 'enclosing', group, limit: 60 });
  expect(storm.log).toContain(`denied ${storm.outputs['denied-forks']}\n`);
});

test('at a nearly full enclosing limit, the build dies before the supervisor and the runner', async () => {
  await startRunner('small', `${delegated}\nMemoryMax=400M`);
  const run = await step(
    { memory: '350M', run: 'for _ in {1..30}; do hog 12 60000 & done; wait' },
    { runner: 'small', before: 'hog 120 60000 & runner=$!; sleep 2', after: 'kill $runner && echo lived' },
  );
  await removeRunner('small');
  expect(run.report).toMatchObject({ verdict: 'out-of-memory', memory: { oomOwner: { kind: 'enclosing' } } });
  expect(run.output).toBe('lived');
});

test.each(['runner', 'root'])('as %s, a pass is a pass and a hog is killed', async (user) => {
  await startRunner('user', `${delegated}\nUser=${user}`);
  const { pass, hog } = await job(
    `${uses('pass', { memory: '64M', run: 'sleep 0.5; id -un' })}; ${uses('hog', { memory: '64M', run: 'hog 200' })}`,
    'user',
  );
  await removeRunner('user');
  expect(pass.log).toContain(`\n${user}\n`);
  expect([pass.outputs.verdict, pass.report.warnings, hog.outputs.verdict]).toEqual(['passed', [], 'out-of-memory']);
});

test.concurrent('a command that dies of a real-time signal has failed', async () => {
  const { report } = await step({ memory: '64M', run: 'kill -40 $$' });
  expect(report).toMatchObject({ verdict: 'failed', exitCode: 168, command: { code: 168, signal: 'signal 40' } });
});

test.concurrent('variables of any name, size and number arrive', async () => {
  const variables = `{**os.environ, **{f"V{n}": "x" for n in range(16000)}, "LARGE": "x" * 131065, "1": "x", "a.b": "x"}`;
  const add = `python3 -c 'import os, sys; os.execve(sys.argv[1], sys.argv[1:], ${variables})' ${node}`;
  const count = 'BEGIN { RS = "\\0"; while ((getline entry <"/proc/self/environ") > 0) n += entry ~ /=x+$/; print n }';
  const { only } = await job(
    `start only ${action({ memory: '64M', shell: 'awk -f {0}', run: count }).replace(node, () => add)}; finish only`,
  );
  expect(only.log).toContain('\n16003\n');
});

test.concurrent('a passing run reports too, in every channel', async () => {
  const run = await step({
    memory: '128 mb',
    'max-processes': ' 064 ',
    run: 'hog 32 300; cd "/sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)"; cat pids.max memory.max',
  });
  expect(run.exitCode).toBe(0);
  expect(run.log).toMatch(/^64\n128000000$/m);
  expect(run.log).toMatch(
    /^::notice title=limit-action::Passed.*Peak memory: (3\d|unknown).*OOM kills: 0\. Denied forks: 0\./m,
  );
  expect(run.summary).toContain('| Needed memory | 122 MiB | 3');
  const unknown = Object.keys(run.outputs).filter((name) => run.outputs[name] === '');
  expect(unknown).toEqual(isOldKernel ? ['peak-memory-bytes', 'peak-processes'] : []);
  expect(run.report).toMatchObject({
    formatVersion: 1,
    verdict: 'passed',
    label: 'build',
    command: { code: 0, signal: null },
  });
});
