const { job, jobPost, uses } = require('../../../guest/runner');
const { word } = require('../../../guest/shell');
const { MiB, ownGroup } = require('../support');

const open = (inputs) => uses('open', inputs, { entry: 'job' });
const begin = (name, script, { flags = '', env = '' } = {}) =>
  `printf %s ${word(script)} >"$RUNNER_TEMP/${name}"; start ${name} GITHUB_ACTION=${name} ${env} limit-action shell ${flags} "$RUNNER_TEMP/${name}"`;
const run = (name, script, options) => `${begin(name, script, options)}; finish ${name}`;
const close = `${jobPost('open')}; groups_left`;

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
  expect(result['open-post'].summary).toMatch(
    /`step 1 \(first\)` \| ✅ passed.*\n.*python.*\n.*`step 3 \(strict\)` \| ❌ failed/,
  );
});

test('the limit holds for steps together', async () => {
  const result = await job(`
    ${open({ memory: '128M' })}
    ${run('server', 'hog 40 60000 & sleep 1')}
    ${run('fits', 'hog 40')}
    ${run('together', 'hog 100')}
    pgrep -cx hog -r S; ${close}`);
  expect(result.together).toMatchObject({
    exitCode: 137,
    log: expect.stringContaining("the limit of 128 MiB that the job's steps share"),
  });
  expect(result.output).toBe('1');
  expect(result.open.report.steps[1].memory.alongsideBytes / MiB).toBeGreaterThan(39);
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

test("changing the job's limit is tampering, and a killed step is on record", async () => {
  const result = await job(`
    ${open({ memory: '64M' })}
    ${begin('killed', 'touch ready; sleep 60')}; await ready; kill -9 $pid; finish killed
    ${run('lift', `echo max >${ownGroup}/../memory.max; sleep 20`)}
    ${close}`);
  expect(result.open.report.steps.map(({ verdict }) => verdict)).toEqual(['cancelled', 'tampered']);
  expect(result.output).toBe('');
});

test('a step that empties the temp folder fails the post step, which still cleans up', async () => {
  const result = await job(
    `${open({ memory: '64M' })}; ${run('wipe', 'hog 1 60000 & rm -r "$RUNNER_TEMP"/limit-action-*')}; ${close}`,
  );
  expect(result.wipe.exitCode).toBe(0);
  expect(result['open-post']).toMatchObject({ exitCode: 1, log: expect.stringContaining("The job's record is lost") });
  expect(result.output).toBe('');
});
