const { action, job, step, uses } = require('../../../guest/runner');
const { word } = require('../../../guest/shell');

const memory = '64M';

test.concurrent('shells get the flags that a run step gives them', async () => {
  const pipe = 'false | true\necho reached\nfalse\necho too far';
  const result = await job(`
    ${uses('standard', { memory, run: pipe })}
    ${uses('bash', { memory, shell: 'bash', run: pipe })}
    ${uses('sh', { memory, shell: 'sh', run: 'readlink /proc/$$/exe; exit 7' })}
    ${uses('python', { memory, shell: 'python3 -u {0}', run: '\nif True:\n    print("é", 6 * 7)\n' })}
    ${uses('custom', { memory, shell: 'awk -v "greeting=two words" -f {0}', run: 'BEGIN { print greeting }' })}`);
  expect(result.standard).toMatchObject({ exitCode: 1, log: expect.stringMatching(/reached\n\n/) });
  expect(result.bash).toMatchObject({ exitCode: 1, log: expect.not.stringContaining('reached') });
  expect(result.sh).toMatchObject({ exitCode: 7, log: expect.stringContaining('/usr/bin/dash') });
  expect(result.python.log).toContain('é 42');
  expect(result.custom.log).toContain('two words');
});

test.concurrent("the environment is the step's own, without the action's inputs and tokens", async () => {
  const own = {
    'odd.name-1': 'a b',
    MULTI: 'one\ntwo $HOME \\ "',
    EMPTY: '',
    INPUT_FOO: 'mine',
    INPUT_COMMAND: 'mine',
    INPUT_SCRIPT: 'mine',
    IFS: ':',
    LD_LIBRARY_PATH: '/nowhere',
    STATE_DIR: 'mine',
    E0: 'mine',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'oidc',
  };
  const env = { ...own, ACTIONS_RUNTIME_TOKEN: 'secret', ACTIONS_CACHE_URL: 'cache', ACTIONS_RESULTS_URL: 'results' };
  const dump = 'import json; print("ENV", json.dumps(open("/proc/self/environ").read().split("\\0")[:-1]))';
  const { plain, limited } = await job(`
    echo ${word(dump)} >dump.py
    start plain ${Object.entries(own)
      .map(([name, value]) => word(`${name}=${value}`))
      .join(' ')} python3 dump.py; finish plain
    ${uses('limited', { memory, shell: 'python3 {0}', run: dump, 'keep-env': 'ACTIONS_CACHE_*' }, { env })}`);
  const entries = ({ log }) =>
    JSON.parse(log.match(/^ENV (.*)/m)[1]).map((entry) => entry.replace(/steps\/\w+/, 'steps'));
  const only = (a, b) =>
    entries(a)
      .filter((entry) => !entries(b).includes(entry))
      .map((entry) => entry.split('=')[0])
      .sort();
  expect(only(plain, limited)).toEqual(['PATH']);
  expect(only(limited, plain)).toEqual(['ACTIONS_CACHE_URL', 'LIMIT_ACTION_RUN', 'LIMIT_JOBS', 'PATH']);
});

test.concurrent('the script starts as a run step does: in its folder, with no stdin, children or extra files', async () => {
  const run = await step(
    {
      memory,
      'working-directory': 'a b',
      run: 'pwd; cat; wait; ls /proc/$$/fd | xargs; grep SigIgn /proc/self/status; umask',
    },
    { before: 'mkdir "a b"', after: 'find "$RUNNER_TEMP" -name "script*"' },
  );
  expect(run.log).toMatch(/work\/a b\n0 1 2 255\nSigIgn:\t0+\n0022\n/);
  expect(run.output).toBe('');
});

test.concurrent('output of any size passes through a pipe whole, and at once', async () => {
  const big = action({ memory, run: 'head -c 50000000 /dev/zero; echo marker >/dev/stderr' });
  const live = action({ memory, run: 'printf "no newline"; until [ -e seen ]; do sleep 0.1; done' });
  const { output } = await job(`
    env ${big} 2>&1 | (sleep 2; tr -cd '\\0') | wc -c
    env ${action({ memory, run: 'sleep 1; head -c 1000000 /dev/zero >&2' })} 2>&1 >/dev/null | (sleep 5; wc -c)
    env ${live} | { read -r _; read -rn 10 text; echo "$text"; touch seen; cat >/dev/null; }`);
  expect(output).toBe('50000000\n1000000\nno newline');
});

test('output that goes through a process substitution is not lost', async () => {
  const run = await step({ memory, run: 'exec > >(sleep 0.1; cat); echo last words' });
  expect(run.log).toContain('last words');
});

test.concurrent("the script's own outputs, summary and commands work, even when it stops mid-line", async () => {
  const run = await step({
    memory,
    run: `echo '::warning::from the script'; printf 'answer=42' >>"$GITHUB_OUTPUT"; printf '~~~\\nopen' >>"$GITHUB_STEP_SUMMARY"; printf half`,
  });
  expect(run.outputs).toMatchObject({ answer: '42', verdict: 'passed' });
  expect(run.outputFile).toMatch(/^answer=42\nverdict<</);
  expect(run.summary).toMatch(/^~~~\nopen\n~~~\n\n### ✅/);
  expect(run.log).toMatch(/^::warning::from the script\nhalf\nlimit-action: Passed/m);
});

test.concurrent('a kill in the middle of a multi-line output does not swallow ours', async () => {
  const run = await step({ memory, run: `printf 'a=1\\nb<<END\\npart' >>"$GITHUB_OUTPUT"; hog 200` });
  expect(run.outputFile).toMatch(/^a=1\nverdict<</);
  expect(run.outputs.verdict).toBe('out-of-memory');
});

test.concurrent('`kill 0` ends the script and not the supervisor', async () => {
  expect((await step({ memory, run: 'kill 0' })).outputs).toMatchObject({ verdict: 'failed', 'exit-code': '143' });
});

test.concurrent('summary, annotations, label and report-path are obeyed, and no script text is reported', async () => {
  const quiet = await step({
    memory,
    run: 'exit 3 # hunter2',
    summary: 'False',
    annotations: 'none',
    label: '::error::x ##[y]',
    'report-path': 'out/r.json',
  });
  expect(quiet).toMatchObject({ exitCode: 3, summary: '', report: { label: '::error::x ##[y]' } });
  expect(quiet.outputs['report-path']).toMatch(/work\/out\/r\.json$/);
  expect(quiet.log).not.toMatch(/^::(error|notice|warning)|##\[/m);
  expect(JSON.stringify(quiet)).not.toContain('hunter2');
});

test.concurrent('bad inputs are refused together, before anything starts', async () => {
  const run = await step(
    { memroy: '1G', memory: '512', cpus: '', shell: 'fish {0}', 'working-directory': 'gone', run: 'touch started' },
    { after: 'ls' },
  );
  expect([run.exitCode, run.output]).toEqual([125, '']);
  expect(run.report.details).toEqual([
    expect.stringContaining('Did you mean `512M`?'),
    expect.stringContaining('`cpus`: the value is empty'),
    '`memroy` is not an input. Did you mean `memory`?',
    expect.stringContaining('is not a folder'),
    expect.stringContaining('`fish` is not on PATH'),
  ]);
});
