const { root, session } = require('../../../guest/connection');
const { job, jobPost, post, removeRunner, startRunner, step, unitOf, uses } = require('../../../guest/runner');
const { workflow } = require('../../../guest/workflow');
const { MiB, between, withSudo } = require('../support');

const hog = 'cat /proc/self/cgroup; id -un; hog 200';
const inStockUnit = (inputs, options) => step({ memory: '64M', run: hog, ...inputs }, { runner: 'stock', ...options });
const scopesLeft = () => root('sleep 2; find /sys/fs/cgroup -name "limit-action-*.scope"');
const withLinger = (use) =>
  between(
    'loginctl enable-linger runner; systemctl start user@$(id -u runner).service',
    'loginctl disable-linger runner; systemctl stop user@$(id -u runner).service',
    use,
  );

beforeAll(() => startRunner('stock', ''));
afterAll(() => removeRunner('stock'));

test.each([
  ['person', /user@\d+\.service\/app\.slice\/limit-action-.*\.scope/],
  ['root', /user-0\.slice\/limit-action-.*\.scope/],
])('a login session of %s gets a scope', async (user, group) => {
  const { stdout, exitCode } = await session(user, `limit-action run --memory 64M -- sh -c '${hog}'`);
  expect([stdout, exitCode]).toEqual([expect.stringMatching(group), 137]);
});

test('new-scope: false keeps the command line in its unit', async () => {
  const { stderr, exitCode } = await session('person', 'limit-action run --new-scope false --memory 64M -- true');
  expect([stderr, exitCode]).toEqual([expect.stringContaining('has no `Delegate=yes`'), 125]);
});

test('a plain user service is not built in, and a daemon-reload leaves the limit alone', async () => {
  const script = 'cat /proc/self/cgroup; systemctl --user daemon-reload; hog 200';
  const { stdout, exitCode } = await session(
    'person',
    `systemd-run --user -qPE PATH --wait /opt/test/cli/limit-action run --memory 64M -- sh -c '${script}'`,
  );
  expect([stdout, exitCode]).toEqual([expect.stringMatching(/limit-action-.*\.scope/), 137]);
});

test('a self-hosted runner needs new-scope: true, and a way to get a scope', async () => {
  await withSudo(async () => expect((await inStockUnit({})).outputs.verdict).toBe('refused'));
  expect((await inStockUnit({ 'new-scope': true })).log).toMatch(/Refused[\s\S]*does not linger; `sudo -n` said/);
});

test("a lingering user gets a scope, and keeps the unit's limits", () =>
  withLinger(async () => {
    await startRunner('capped', 'MemoryMax=128M\nTasksMax=50\nCPUQuota=150%');
    const run = await inStockUnit(
      { 'new-scope': true, memory: '1G', 'max-processes': 'unlimited' },
      { runner: 'capped' },
    );
    await removeRunner('capped');
    expect(run.log).toMatch(/::notice.*Lowered memory 1 GiB \(input\) to 128 MiB[\s\S]*user@\d+\.service/);
    expect(run.report).toMatchObject({
      verdict: 'out-of-memory',
      limits: { memory: { value: 128 * MiB }, 'max-processes': { value: 50 }, cpus: { value: 1.5 } },
    });
  }));

test('a unit with limits that cannot be carried over is not left', () =>
  withSudo(async () => {
    await startRunner('pinned', 'AllowedCPUs=0');
    const run = await inStockUnit({ 'new-scope': true, 'on-unsupported': 'warn' }, { runner: 'pinned' });
    await removeRunner('pinned');
    expect(run).toMatchObject({ exitCode: 125, log: expect.stringContaining('would shed the `cpuset.cpus` limit') });
  }));

describe('as on a GitHub-hosted runner', () => {
  const env = { RUNNER_ENVIRONMENT: 'github-hosted' };

  test('passwordless sudo gives a scope, and the command stays the same user', () =>
    withSudo(async () => {
      const run = await inStockUnit({}, { env });
      expect(run.log).toMatch(/system\.slice\/limit-action-.*\.scope.*\nrunner\n/);
      expect(run.outputs.verdict).toBe('out-of-memory');
      expect(await scopesLeft()).toBe('');
    }));

  test('the post step ends what was kept in a scope', () =>
    withSudo(async () => {
      const kept = uses('kept', { memory: '64M', leftovers: 'keep', run: 'hog 1 60000 &' }, { env });
      expect((await job(`${kept}; groups_left | wc -l; ${post('kept')}; groups_left`, 'stock')).output).toBe('1');
      expect(await scopesLeft()).toBe('');
    }));

  test.each([
    ['sudo', withSudo],
    ['linger', withLinger],
  ])('job mode holds its steps in one scope, through %s', (_, withAccess) =>
    withAccess(async () => {
      const {
        first,
        second,
        'open-post': finish,
      } = await job(
        `${uses('open', { memory: '64M', covers: 'shell' }, { entry: 'job', env })}
         echo 'cat /proc/self/cgroup; hog 1 60000 &' >first; echo 'pgrep -c hog; hog 200' >second
         for name in first second; do start $name limit-action shell $name; finish $name; done
         ${jobPost('open')}`,
        'stock',
      );
      expect(first.log).toMatch(/\.scope\/limit-action\.job\..*\/limit-action\.step-/);
      expect(second).toMatchObject({ exitCode: 137, log: expect.stringMatching(/^1$/m) });
      expect(finish.exitCode).toBe(0);
      expect(await scopesLeft()).toBe('');
    }),
  );

  test('a whole job is held in a scope', () =>
    withSudo(async () => {
      const { steps } = await workflow(
        {
          env,
          steps: [
            { uses: 'org/limit-action/job@v1', with: { memory: '64M' } },
            { name: 'hog', run: 'hog 200' },
          ],
        },
        { runner: 'stock' },
      );
      expect(steps.hog.log).toContain('Out of memory');
      expect(await scopesLeft()).toBe('');
    }));

  test('a scope does not outlive the runner', () =>
    withSudo(async () => {
      await inStockUnit({ leftovers: 'keep', run: 'hog 1 60000 &' }, { env });
      expect(await scopesLeft()).not.toBe('');
      await root(`systemctl stop ${unitOf('stock')}`);
      expect(await scopesLeft()).toBe('');
      await startRunner('stock', '');
    }));
});

test('on-unsupported: warn runs without limits, loudly', async () => {
  const run = await inStockUnit({ 'on-unsupported': 'warn', run: 'hog 100' });
  expect(run.outputs).toMatchObject({ verdict: 'passed', enforced: 'false', 'peak-memory-bytes': '', 'oom-kills': '' });
  expect(run.log).toMatch(/^::warning.*NO LIMITS ARE IN FORCE/);
  expect(run.summary).toMatch(/^### ⚠️/);
});

test.each([
  ['Delegate=pids\nDisableControllers=memory\nSlice=plain.slice', 'was not given the `memory` controller'],
  ['Delegate=yes\nProtectControlGroups=yes', 'ProtectControlGroups=no'],
])('a unit with %j has its own refusal', async (settings, message) => {
  await root("printf '[Slice]\\nDisableControllers=memory\\n' >/run/systemd/system/plain.slice");
  await startRunner('odd', settings);
  const run = await inStockUnit({}, { runner: 'odd' });
  await removeRunner('odd');
  expect(run).toMatchObject({ exitCode: 125, log: expect.stringContaining(message) });
});
