const { root } = require('../../../guest/connection');
const { awaitRunner, unitOf } = require('../../../guest/runner');
const { compositeAction, javaScriptAction, workflow, workspaceOf } = require('../../../guest/workflow');
const { MiB } = require('../support');

const post = 'Post limits';
const held = (inputs, steps, options) =>
  workflow(
    {
      steps: [
        { name: 'limits', uses: 'org/limit-action/job@v1', with: { 'report-path': 'job.json', ...inputs } },
        ...steps,
      ],
    },
    options,
  );
const always = (step) => ({ ...step, if: 'always()' });
const quietly = (command) => `${command} >/dev/null 2>&1 &`;
const ours = (step) =>
  step.annotations.filter(({ message }) => !/^(Process completed|The operation was)/.test(message));
const errors = (step) => ours(step).flatMap(({ level, message }) => (level === 'failure' ? message : []));
const readReport = async () => JSON.parse((await root(`cat ${workspaceOf()}/job.json`)) || 'null');
const rows = (report) => Object.fromEntries(report.steps.map(({ label, verdict }) => [label, verdict]));
const left = `find /sys/fs/cgroup -name 'limit-action.job.*'; ps -o stat=,comm= -C hog,storm | grep -v ^Z; pgrep -f 'job-superviso[r]|_la_grou[p]='`;
const leftBehind = () =>
  root(`for _ in {1..100}; do [ -z "$(${left})" ] && break; sleep 0.2; done; (set +e; ${left}) || true`);

test('each kind of runaway step fails with its cause, later steps run, and the worker lives', async () => {
  const files = {
    ...javaScriptAction('script', 'for (const all = []; ; ) all.push(Buffer.alloc(2 ** 23, 1));'),
    ...compositeAction('composite', 'sleep 0.5', 'hog 400'),
  };
  const hogs = {
    JavaScript: { uses: './script' },
    composite: { uses: './composite' },
    run: { run: 'hog 400 || true; sleep 20' },
    small: { run: 'for _ in {1..40}; do hog 8 60000 & done; wait' },
    tmpfs: { run: 'cat /dev/zero >/dev/shm/filler' },
  };
  const { result, steps } = await held(
    { memory: '200M', 'max-processes': 100 },
    [
      ...Object.entries(hogs).map(([name, step]) => always({ name, ...step })),
      always({ name: 'tidy', run: 'hog 20 500; rm /dev/shm/filler' }),
      always({ name: 'storm', run: 'storm 300 500' }),
      always({ name: 'last', run: 'hog 100 500 | cat' }),
    ],
    { files },
  );
  expect(result).toBe('Failed');
  for (const name of Object.keys(hogs)) {
    expect([name, steps[name].result, errors(steps[name])]).toEqual([
      name,
      'Failed',
      [expect.stringMatching(/^Out of memory: .* the limit of 200 MiB that the job's steps share/)],
    ]);
  }
  expect(errors(steps.tmpfs)[0]).toContain('RAM-backed files');
  expect([steps.storm.result, errors(steps.storm)]).toEqual([
    'Failed',
    [expect.stringMatching(/^Process limit: .* 100 processes/)],
  ]);
  for (const name of ['tidy', 'last', post])
    expect([name, steps[name].result, errors(steps[name])]).toEqual([name, 'Succeeded', []]);

  const report = await readReport();
  expect(report).toMatchObject({ verdict: 'out-of-memory', enforced: true });
  expect(rows(report)).toEqual({
    ...Object.fromEntries(Object.keys(hogs).map((name) => [name, 'out-of-memory'])),
    ...{ tidy: 'passed', storm: 'process-limit', last: 'passed' },
  });
  expect(Math.abs(report.steps.at(-1).memory.neededBytes / MiB - 100)).toBeLessThan(10);
  expect(steps[post].summary.match(/\| Step \||```mermaid/g)).toEqual(['| Step |', '```mermaid']);
  expect(await leftBehind()).toBe('');
});

test('a green job: names, what was needed at one time, background steps, and no token in the supervisor', async () => {
  const { result, steps } = await held({ memory: '300M' }, [
    { name: 'serve', run: `${quietly('hog 100 60000')} echo $! >pid; sleep 2` },
    { name: 'stop, then build', run: 'sleep 0.5; kill $(<pid); sleep 0.5; hog 100 500' },
    { name: 'watch', id: 'watch', background: true, run: 'exec hog 1 60000' },
    { name: 'allowed', 'continue-on-error': true, run: 'sleep 1; exit 3' },
    { cancel: 'watch' },
    { run: 'true' },
    { name: 'tidy', run: "pkill -9 -x 'node|MainThread' || true; pkill -f 'job-superviso[r]'" },
    {
      name: 'look',
      run: `tr '\\0' '\\n' </proc/$(pgrep -f 'job-superviso[r]')/environ | cut -d= -f1; echo "jobs $LIMIT_JOBS"; limit-action status`,
    },
    { name: 'wrapped', shell: 'limit-action shell {0}', run: 'hog 10 300' },
  ]);
  const report = await readReport();
  expect([result, report.verdict]).toEqual(['Succeeded', 'passed']);
  expect(steps.limits.log).toContain('Every later step of this job is held.');
  expect(steps.look.log).toMatch(/(^|\n)LIMIT_ACTION_JOB\njobs 2\n[\s\S]*memory +300 MiB +input/);
  expect(rows(report)).toEqual({
    ...{ serve: 'passed', 'stop, then build': 'passed', watch: 'cancelled', allowed: 'failed' },
    ...{ 'Run true': 'passed', tidy: 'passed', look: 'passed', wrapped: 'passed' },
  });
  expect(Math.abs(report.memory.neededBytes / MiB - 100)).toBeLessThan(12);
  expect(ours(steps[post])).toEqual([expect.objectContaining({ level: 'notice' })]);
  expect(await leftBehind()).toBe('');
});

test('a fork storm that comes before the supervisor gets a CPU is stopped at the limit, and the worker lives', async () => {
  const signal = (name) => `pkill -${name} -f 'job-superviso[r]'`;
  const wake = `(until pgrep -x storm; do sleep 0.2; done; sleep 1; ${signal('CONT')})`;
  const { steps } = await held({ 'max-processes': 32 }, [
    { name: 'starve', run: `sleep 1; ${quietly(wake)} ${signal('STOP')}` },
    { name: 'storm', run: 'storm 100 60000' },
    always({ name: 'last', run: 'true | cat' }),
  ]);
  expect(errors(steps.storm)).toEqual([expect.stringMatching(/^Process limit/)]);
  expect(rows(await readReport())).toEqual({ starve: 'passed', storm: 'process-limit', last: 'passed' });
});

test('a budget and measured limits go by the steps together, whatever else has failed', async () => {
  const { steps } = await held({ mode: 'measure', memory: '128M', 'memory-budget': '128M' }, [
    { run: `${quietly('hog 80 60000')} sleep 2` },
    { run: 'hog 80 500' },
    { 'continue-on-error': true, run: 'exit 3' },
  ]);
  expect([steps[post].result, errors(steps[post])]).toEqual([
    'Failed',
    [expect.stringMatching(/^Over budget: the job needed 1[56]\d MiB/)],
  ]);
  expect(await readReport()).toMatchObject({ verdict: 'over-budget', exceeded: ['memory'] });
});

test("a server that is killed for a later step's memory is named in that step, and fails the job", async () => {
  const { steps } = await held({ memory: '300M' }, [
    { name: 'serve', run: `cp /opt/test/loads database; ${quietly('./database 180 60000')} sleep 3` },
    { name: 'build', run: 'hog 150 1000' },
  ]);
  expect(errors(steps.build)).toEqual([
    expect.stringMatching(/killed `database`, a process of the step `serve`.*Together the steps needed/),
  ]);
  expect([steps.build.result, steps[post].result]).toEqual(['Succeeded', 'Failed']);
});

test("timeouts and the step action work inside, and the step action's verdict is told once", async () => {
  const own = (name, inputs) => always({ name, uses: 'org/limit-action@v1', with: inputs });
  const { steps } = await held({ memory: '200M', timeout: '15s', nofile: 300 }, [
    own('own limit', { memory: '32M', run: 'hog 100' }),
    own("job's limit", { 'max-processes': 20, run: 'hog 400' }),
    always({ name: 'slow', run: 'sleep 2; ulimit -n; sleep 100' }),
  ]);
  expect(errors(steps['own limit'])).toEqual([expect.stringContaining('at its limit of 32 MiB')]);
  expect(errors(steps["job's limit"])).toEqual([
    expect.stringMatching(/job's steps share[\s\S]*org\/limit-action\/job@v1/),
  ]);
  expect([steps.slow.result, errors(steps.slow)]).toEqual(['Failed', [expect.stringMatching(/^Timed out/)]]);
  expect(steps.slow.log).toMatch(/^300$/m);
  expect([steps[post].result, errors(steps[post])]).toEqual(['Succeeded', []]);
});

test('a cancel ends the step with all that it started, and is the verdict', async () => {
  const { result, steps } = await held(
    { memory: '200M' },
    [
      { name: 'build', run: `${quietly('hog 1 60000')} sleep 1; echo started-$?; exec sleep 100` },
      always({ name: 'later', run: 'sleep 2; ! pgrep -x hog -r S' }),
    ],
    { cancelOn: 'started-0' },
  );
  const report = await readReport();
  expect([result, steps.later.result, report.verdict, rows(report).build]).toEqual([
    'Canceled',
    'Succeeded',
    'cancelled',
    'cancelled',
  ]);
});

describe('nothing is left, and no report says passed', () => {
  const healthy = { run: `${quietly('hog 1 60000')} sleep 1` };

  test('when the supervisor dies. The limits hold meanwhile', async () => {
    const { steps } = await held({ memory: '100M', 'max-processes': 20 }, [
      healthy,
      { name: 'kill', run: "pkill -9 -f 'job-superviso[r]'; sleep 1; ! grep passed job.json" },
      { name: 'hog', run: 'cat /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)/pids.max; hog 400' },
    ]);
    expect(steps.hog.log).toMatch(/^84$/m);
    expect([steps.kill.result, steps.hog.result, steps[post].result]).toEqual(['Succeeded', 'Failed', 'Failed']);
    expect(errors(steps[post])).toEqual([expect.stringContaining('supervisor died')]);
    expect([await leftBehind(), (await readReport()).verdict]).toEqual(['', 'cancelled']);
  });

  test.each([
    ['the worker is killed', 'kill -9 $PPID', 'cancelled'],
    ['both are', "kill -9 $(pgrep -f 'job-superviso[r]') $PPID", undefined],
  ])('when %s', async (_, kill, verdict) => {
    await held({ memory: '100M' }, [healthy, { run: `sleep 1; ${kill}; sleep 60` }]);
    expect([await leftBehind(), (await readReport())?.verdict]).toEqual(['', verdict]);
  });

  test('when the runner shuts down', async () => {
    const running = held({ memory: '100M' }, [healthy, { run: 'sleep 1; touch /var/tmp/shut-down; exec sleep 60' }]);
    // The service ends, and takes all its processes with it, as soon as the worker has.
    await root(`until [ -e /var/tmp/shut-down ]; do sleep 0.2; done; rm /var/tmp/shut-down
      pkill -x Runner.Listener || pkill -f 'worker/Runner.Worke[r]'; while pgrep -f 'worker/Runner.Worke[r]|bin/Runner.Worke[r]' >/dev/null; do :; done
      systemctl restart ${unitOf('main')}; ${awaitRunner('main')}`);
    await running;
    expect(await leftBehind()).toBe('');
    expect((await readReport()).verdict).toBe('cancelled');
  });
});
