const { job, jobPost, removeRunner, startRunner, uses } = require('../../../guest/runner');
const { word } = require('../../../guest/shell');
const { MiB, between, ownGroup } = require('../support');

const open = (inputs, env) => uses('open', { covers: 'shell', ...inputs }, { entry: 'job', env });
const begin = (name, script, { flags = '', env = '' } = {}) =>
  `printf %s ${word(script)} >${name}.sh; start ${name} GITHUB_ACTION=${name} ${env} limit-action shell ${flags} ${name}.sh`;
const run = (name, script, options) => `${begin(name, script, options)}; finish ${name}`;
const close = `${jobPost('open')}; groups_left`;
const verdicts = ({ open: { report } }) => [report.verdict, ...report.steps.map(({ verdict }) => verdict)];

test('steps behave as run steps, with no node on PATH, and the report is ready before the post step', async () => {
  const result = await job(`
    ${open({ memory: '64M', 'report-path': 'job.json' })}
    ${run('first', 'command -v node || echo "no node, $NODE_OPTIONS"; echo mine=1 >>"$GITHUB_OUTPUT"', { env: 'NODE_OPTIONS=--require=./missing' })}
    ${run('python', 'print(6 * 7)', { flags: '--shell "python3 -u"' })}
    ${run('strict', 'false | true', { flags: '--shell bash' })}
    grep -c '"verdict"' job.json
    ${close}`);
  expect(result.first).toMatchObject({
    exitCode: 0,
    outputFile: 'mine=1',
    summary: '',
    log: expect.stringContaining('no node, --require=./missing'),
  });
  expect(result.python.log).toContain('42');
  expect(result.strict).toMatchObject({ exitCode: 1, log: expect.stringMatching(/^::error.*Failed/m) });
  expect(result.output).toBe('4');
  expect(result['open-post'].exitCode).toBe(0);
  expect(result['open-post'].summary).toMatch(/`first` \| ✅ passed.*\n.*python.*\n.*`strict` \| ❌ failed/);
});

test('the limit holds for steps together', async () => {
  const result = await job(`
    ${open({ memory: '128M' })}
    ${run('server', 'hog 40 60000 & sleep 1')}
    ${run('fits', 'hog 40 300')}
    ${run('together', 'hog 100')}
    pgrep -cx hog -r S; ${close}`);
  expect(result.together).toMatchObject({
    exitCode: 137,
    log: expect.stringContaining("the limit of 128 MiB that the job's steps share"),
  });
  expect(result.output).toBe('1');
  expect(result.open.report.steps[1].memory.alongsideBytes / MiB).toBeGreaterThan(39);
});

test("a step that fails after another's server was killed names the victim and the job's need", async () => {
  const { client, ...result } = await job(`
    ${open({ memory: '300M' })}; cp /opt/test/loads database
    ${run('server', './database 180 60000 & sleep 3')}
    ${run('client', 'hog 150 500; pgrep -x database -r S')}; ${close}`);
  expect(client.exitCode).toBe(137);
  expect(client.log).toMatch(
    /::error.*the step failed after the kernel killed `database`.*needed at least (29\d|30\d) MiB/,
  );
  expect(client.log).not.toMatch(/no OOM kill|came near|(?!100)\d{3}%/);
  expect(result['open-post'].exitCode).toBe(0);
});

test('a background process that is killed between steps fails the post step', async () => {
  const result = await job(
    `${open({ memory: '64M' })}; ${run('server', '(until [ -e go ]; do sleep 0.1; done; hog 200) &')}; touch go; sleep 2; ${close}`,
  );
  expect(result.server.exitCode).toBe(0);
  expect(result['open-post']).toMatchObject({
    exitCode: 137,
    log: expect.stringMatching(/^::error.*killed a background process/m),
  });
});

test('the post step fails when no step was wrapped', async () => {
  const result = await job(`${open({ memory: '64M' })}; ${close}`);
  expect(result['open-post']).toMatchObject({
    exitCode: 125,
    summary: expect.stringContaining('shell: limit-action shell {0}'),
  });
  expect([result.open.report.verdict, result.output]).toEqual(['refused', '']);
});

test("changing the job's limit is tampering", async () => {
  const result = await job(`
    ${open({ memory: '64M' })}; ${run('lift', `echo max >${ownGroup}/../memory.max; sleep 20`)}
    ${run('later', 'hog 200')}; ${close}`);
  expect([verdicts(result), result.output]).toEqual([['tampered', 'tampered', 'out-of-memory'], '']);
});

test('a last step that is killed is no pass, and one that is cancelled or still running is no failure', async () => {
  const killed = await job(`${open({ memory: '64M' })}; ${run('first', 'true')}
    ${begin('last', 'touch ready; sleep 60')}; await ready; kill -9 $pid; finish last; ${close}`);
  expect([verdicts(killed), killed.output]).toEqual([['cancelled', 'passed', 'cancelled'], '']);
  const green = await job(`${open({ memory: '64M' })}
    ${begin('cancelled', 'touch ready; sleep 60')}; await ready; kill -INT $pid; finish cancelled
    ${begin('running', 'touch still; sleep 60')}; await still; ${close}; finish running`);
  expect([verdicts(green), green['open-post'].exitCode]).toEqual([['passed', 'cancelled', 'cancelled'], 0]);
});

test("a step that fills or empties the temp folder does not change the job's verdict", () =>
  between('mount -t tmpfs -o size=1m,mode=1777 none /mnt', 'umount /mnt', async () => {
    const result = await job(`${open({ memory: '64M' }, { RUNNER_TEMP: '/mnt' })}
      ${run('fill', 'cat /dev/zero >/mnt/filler || true')}; ${run('wipe', 'hog 1 60000 & rm -r /mnt/*')}; ${close}`);
    expect([result.fill.exitCode, result.wipe.exitCode, result['open-post'].exitCode]).toEqual([0, 0, 0]);
    expect([verdicts(result), result.open.report.enforced, result.output]).toEqual([Array(3).fill('passed'), true, '']);
  }));

test('where there are no limits, a step says why, and runs only if that was allowed', async () => {
  await startRunner('stock', '');
  const attempt = (inputs) =>
    job(`${open({ memory: '64M', ...inputs })}; ${run('only', 'touch started')}; ls started`, 'stock');
  const [refused, waived] = [await attempt({}), await attempt({ 'on-unsupported': 'warn' })];
  await removeRunner('stock');
  expect(refused.only).toMatchObject({ exitCode: 125, log: expect.stringMatching(/::error.*no limits.*Delegate=yes/) });
  expect(refused.output).toContain('No such file');
  expect(waived.only).toMatchObject({ exitCode: 0, log: expect.stringContaining('NO LIMITS ARE IN FORCE') });
});
