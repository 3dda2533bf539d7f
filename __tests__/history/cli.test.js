// `limit-action history`, through the built dist/.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { recordJob } = require('../../src/history/record');
const { jobOf, scratchFolder } = require('./support');

const scratch = scratchFolder();
const history = (...args) =>
  spawnSync(process.execPath, [require.resolve('../../dist/cli.js'), 'history', '--folder', scratch.path, ...args], {
    encoding: 'utf8',
  });

test("every user's jobs are shown with rules to paste, and a damaged entry is named", () => {
  recordJob(jobOf(1024, { killedBy: 'own' }), `${scratch.path}/1000`);
  recordJob(jobOf(300, { repository: 'acme/web' }), `${scratch.path}/1001`);
  recordJob(jobOf(300, { job: 'old' }), `${scratch.path}/1001`, Date.now() - 8 * 24 * 3600_000);
  const [list] = fs.readdirSync(`${scratch.path}/1000/jobs`);
  fs.appendFileSync(`${scratch.path}/1000/jobs/${list}`, '{"historyVer');
  const { status, stdout, stderr } = history();
  expect(status).toBe(0);
  expect(stdout).toContain('2 runs of 2 jobs, 1 killed.');
  expect(stdout).toMatch(/^1 +1 +- +>= 1 GiB +1 GiB +`acme\/app \/ CI \/ build`\n1 +0 +300 MiB/m);
  expect(stdout).toMatch(/^rules:\n.*\n {2}- \{ repository: "acme\/app".* memory: 2G/m);
  expect(stderr).toContain(`${list}:3\` is not valid JSON`);
  expect(history('--since', '9d', '--repository', 'acme/app').stdout).toContain('2 runs of 2 jobs');
  expect(history('--repository', 'acme/gone').stdout).toMatch(/^No job of `acme\/gone` is recorded since/);
});

test('JSON gives names exactly, in a form that commands nothing', () => {
  const workflow = '##[error]\u2028\u001b[2J\u202e😀';
  recordJob(jobOf(300, { workflow }), scratch.path);
  const { stdout } = history('--json');
  expect(JSON.parse(stdout).jobs).toMatchObject([{ workflow }]);
  expect(stdout).not.toMatch(/##\[|[\u2028\u202e]|[^\n\P{Cc}]/u);
});

test.each([
  [['--since', '7'], 'Write `7d`'],
  [['--repository', 'app'], 'has no owner'],
])('%j is refused', (args, message) => {
  expect(history(...args)).toMatchObject({ status: 125, stdout: '', stderr: expect.stringContaining(message) });
});
