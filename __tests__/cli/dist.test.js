// What the built dist/ does with no cgroup of its own, on this host.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { version } = require('../../package.json');
const { commands } = require('../../src/cli/commands');
const { oomKilled, reportOf } = require('../support');

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dist-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

function write(name, content) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), content);
}

const node = (args, env) =>
  spawnSync(process.execPath, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, RUNNER_TEMP: folder, ...env },
    encoding: 'utf8',
  });
const entry = (name) => path.join(__dirname, `../../dist/${name}/index.js`);
const cli = (line) => node([path.join(__dirname, '../../dist/cli.js'), ...line.split(' ')]);
const step = { INPUT_MEMORY: '64M', INPUT_RUN: 'touch started' };

test('help lists every option, and the version is the package', () => {
  expect(cli('--version').stdout).toBe(`${version}\n`);
  for (const [name, { options }] of Object.entries(commands)) {
    expect(cli(`${name} --help`).stdout.match(/(?<=^ {2}--)\S+/gm) ?? []).toEqual(Object.keys(options));
  }
});

test.each([
  ['docter', 'Did you mean `doctor`?'],
  ['run -- true', 'No limit is set'],
  ['run --memory 1G make', 'Put `--`'],
  ['run --memory 1G --report-path . -- true', 'is a folder'],
  ['run --profile a -- true', 'Give `manifest` too'],
  ['run --manifest gone.yml -- true', 'checked out first'],
  ['shell script', 'org/limit-action/job@v1'],
  ['setup --unit ../x', 'not the name of a service'],
  ['report . --max-growth 20%', 'Give `baseline` too'],
])('%s is refused', (line, message) => {
  expect(cli(line)).toMatchObject({ status: 125, stdout: '', stderr: expect.stringContaining(message) });
});

test('a failed translation prints an argument that its target rejects', () => {
  expect(cli('translate --memory 1G')).toMatchObject({
    status: 125,
    stdout: '--limit-action-translate-failed\n',
    stderr: expect.stringContaining('Give `--to docker`'),
  });
});

const isCgroupV1 = process.platform === 'linux' && /:memory:/.test(fs.readFileSync('/proc/self/cgroup', 'utf8'));

// On other hosts, the guest's hybrid boot covers this.
(isCgroupV1 ? test : test.skip)('on this cgroup v1 host, the step is refused and the command never starts', () => {
  expect(node([entry('step')], step)).toMatchObject({
    status: 125,
    stdout: expect.stringMatching(/^::error.*cgroup v1/m),
  });
  expect(fs.existsSync(path.join(folder, 'started'))).toBe(false);
});

test('on macOS the step is refused, unless it may run without limits', () => {
  write('mac.js', "Object.defineProperty(process, 'platform', { value: 'darwin' })");
  const onMac = (env) => node(['--require', './mac.js', entry('step')], { ...step, ...env });
  expect(onMac()).toMatchObject({ status: 125, stdout: expect.stringContaining('Limits need Linux') });
  expect(fs.existsSync(path.join(folder, 'started'))).toBe(false);
  expect(onMac({ 'INPUT_ON-UNSUPPORTED': 'warn' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('NO LIMITS'),
  });
  expect(fs.existsSync(path.join(folder, 'started'))).toBe(true);
});

test.each([
  ['with a byte-order mark', '\ufeffmax-processes: 5\r\n', { status: 0, stdout: '--pids-limit=5\n' }],
  [
    'in UTF-16',
    Buffer.from('\ufeffmax-processes: 5', 'utf16le'),
    { status: 125, stderr: expect.stringContaining('save it as UTF-8') },
  ],
  [
    'with a slip',
    'memroy: 1G',
    { status: 125, stderr: expect.stringMatching(/^(?!.*could not be set up).*Did you mean `memory`/s) },
  ],
  ['of 1 MiB', '#'.repeat(2 ** 20), { status: 125, stderr: expect.stringContaining('larger than 128 KiB') }],
])('a manifest %s', (_, content, result) => {
  write('m.yml', content);
  expect(cli('translate --to docker --manifest m.yml')).toMatchObject(result);
});

test('the report action and command read a folder of artifacts, and labels stay text', () => {
  const label = '::set-output name=x::y\n::error::z ##[error] <img src=x> | **b**';
  write('reports/a/report.json', `\ufeff${JSON.stringify(reportOf({}, {}, { label }))}`);
  write('reports/b/deep/report.JSON', JSON.stringify(reportOf(oomKilled())));
  write('reports/b/notes.txt', 'not a report');
  write('output', '');
  write('summary', '');
  const run = node([entry('report')], {
    INPUT_REPORTS: 'reports',
    GITHUB_STEP_SUMMARY: 'summary',
    GITHUB_OUTPUT: 'output',
  });
  expect(run.status).toBe(1);
  expect(run.stdout.match(/^\s*::.*?::|##\[/gm)).toEqual(['::error title=limit-action::']);
  expect(fs.readFileSync(path.join(folder, 'output'), 'utf8')).toMatch(
    /^verdict<<(.+)\nfailed\n\1\nlegs<<(.+)\n2\n\2\n$/,
  );
  expect(cli('report reports --format markdown')).toMatchObject({
    status: 1,
    stdout: fs.readFileSync(path.join(folder, 'summary'), 'utf8'),
  });
  expect(cli('report reports/a')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The gate passed: 1 leg.'),
  });
});
