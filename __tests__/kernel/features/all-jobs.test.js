// One host's life under `setup --all-jobs`: each test goes on from the one before.
const { root, session } = require('../../../guest/connection');
const { awaitRunner, removeRunner, rootOf, startRunner, unitOf } = require('../../../guest/runner');
const { javaScriptAction, workflow } = require('../../../guest/workflow');
const { MiB } = require('../support');

const copy = '/usr/local/lib/limit-action';
const policyPath = '/etc/limit-action/policy.yml';
const policy = `defaults: { memory: 200M }
ceilings: { memory: 300M }
rules:
  - { job: 'link-*', defaults: { memory: 500M }, ceilings: { memory: 600M } }
  - { job: watched, mode: measure }`;
const writePolicy = (text) => root(`mkdir -p /etc/limit-action; cat >${policyPath} <<'END'\n${text}\nEND`);

const cli = (line) => session('root', `limit-action ${line}`);
const awaitRunners = (...runners) => root(runners.map(awaitRunner).join('\n'));
const envOf = (runner) => `${rootOf(runner)}/.env`;
const traces = () =>
  root(`
    find /etc/systemd/system /usr/local /var/lib/limit-action 2>/dev/null | grep -vE '^/var/lib/limit-action(/history.*)?$' | sort
    stat -c '%i %U %a' ${rootOf('*')}/.env; sha256sum ${rootOf('*')}/.{env,path}`);

const hog = (mebibytes) => ({ name: 'Build', run: `hog ${mebibytes} 300` });
const all = ({ steps }, part) => Object.values(steps).flatMap((step) => step[part] || []);
const errors = (run) =>
  all(run, 'annotations')
    .filter(({ level, message }) => level === 'failure' && !message.startsWith('Process completed'))
    .map(({ message }) => message);
const inPairs = (...jobs) =>
  Promise.all(jobs.map(([job, ...steps], at) => workflow({ steps }, { runner: ['one', 'two'][at], github: { job } })));

let before;
beforeAll(async () => {
  // The second runner has hooks of its operator's: one in a `.env` from Windows, and one in its unit.
  await root(`
    mkdir -p /opt/own ${rootOf('two')}
    echo 'printf "own start in $(cat /proc/self/cgroup)"; test ! -e /opt/own/fail' >/opt/own/start.sh
    echo 'console.log("own end, on " + process.execPath)' >/opt/own/end.js
    printf 'LANG=C.UTF-8\\r\\nACTIONS_RUNNER_HOOK_JOB_STARTED=/opt/own/start.sh' >${envOf('two')}`);
  await startRunner('one', '');
  await startRunner('two', 'Environment=ACTIONS_RUNNER_HOOK_JOB_COMPLETED=/opt/own/end.js');
  before = await traces();
});
afterAll(async () => {
  await root(`[ ! -e ${copy} ] || { limit-action setup --undo --wait; ${awaitRunner('main')}; }`);
  await Promise.all(['one', 'two', 'three'].map((runner) => removeRunner(runner).catch(() => {})));
  await root(`rm -rf /etc/limit-action /var/lib/limit-action /opt/{own,next} ${copy}`);
});

test('setup changes nothing for a policy that would fail jobs, or a .env that leads to a file of root', async () => {
  await writePolicy(`${policy}\n  - { job: files, defaults: { nofile: 100000000 } }`);
  await root(`mv ${envOf('one')}{,.kept}; ln -s /etc/hostname ${envOf('one')}`);
  const [linked, unenforceable] = await Promise.all(
    ['one', 'two'].map((runner) => cli(`setup --all-jobs --unit ${unitOf(runner)}`)),
  );
  await root(`mv ${envOf('one')}{.kept,}`);
  expect(linked).toMatchObject({
    exitCode: 125,
    stderr: expect.stringMatching(/\.env`, which can't be used: `EACCES/),
  });
  expect(unenforceable).toMatchObject({ exitCode: 125, stderr: expect.stringMatching(/rule 3 of .*`nofile`/) });
  expect(await traces()).toBe(before);
});

test('after one command, an action that eats all memory fails with the cause, and the job beside it passes', async () => {
  await writePolicy(policy);
  const setup = await cli('setup --all-jobs --restart --wait');
  expect(setup).toMatchObject({ exitCode: 0, stdout: expect.not.stringContaining('only measured') });
  await awaitRunners('main', 'one', 'two');

  const files = javaScriptAction('greedy', 'for (const all = []; ; ) all.push(Buffer.alloc(2 ** 24, 1))');
  const [greedy, green] = await Promise.all([
    workflow({ steps: [{ name: 'Eat', uses: './greedy' }] }, { runner: 'one', files, github: { job: 'greedy' } }),
    workflow({ steps: [hog(50)] }, { runner: 'two', github: { job: 'green' } }),
  ]);
  expect([greedy.result, greedy.steps.Eat.result, green.result]).toEqual(['Failed', 'Failed', 'Succeeded']);
  expect(errors(greedy)).toEqual([expect.stringMatching(/out of memory.*200 MiB/is)]);
  expect(all(greedy, 'summary').join('')).toMatch(/operator[\s\S]*org\/limit-action\/job@v1[\s\S]*memory: /);

  expect(all(green, 'annotations')).toEqual([]);
  expect(all(green, 'summary')).toEqual([expect.stringMatching(/^\s*<details>/)]);
  expect(
    all(green, 'log')
      .join('')
      .match(/^.*limit-action:.*$|^own .*$/gm),
  ).toEqual([
    expect.stringMatching(/^own start in 0::.*(\.service|limit-action\.home)$/),
    expect.stringContaining('Passed'),
    `own end, on ${rootOf('two')}/externals/node20/bin/node`,
  ]);

  const { jobs } = JSON.parse((await cli('history --json')).stdout);
  expect(jobs).toMatchObject([
    { job: 'greedy', runs: 1, kills: 1, limitBytes: 200 * MiB },
    { job: 'green', runs: 1, kills: 0 },
  ]);
});

test('a rule raises one job, and under `mode: measure` a job may pass its limit', async () => {
  const [raised, watched] = await inPairs(['link-app', hog(350)], ['watched', hog(350)]);
  expect([raised.result, watched.result]).toEqual(['Succeeded', 'Succeeded']);
  expect(all(watched, 'summary').join('')).toMatch(/200 MiB/);
});

test('no input or variable lifts a ceiling', async () => {
  const env = { GITHUB_JOB: 'link-app', INPUT_MODE: 'measure', LIMIT_ACTION_RUN: '{}' };
  const ask = (inputs, more) => ({ uses: 'org/limit-action/job@v1', with: inputs, ...more });
  const runs = await inPairs(
    ['build', ask({ memory: 'unlimited', mode: 'measure', 'on-unsupported': 'warn' }), hog(350)],
    ['build', ask({ memory: '1G', swap: 'unlimited' }, { env }), hog(350)],
  );
  for (const run of runs)
    expect([run.steps.Build.result, ...errors(run)]).toEqual(['Failed', expect.stringContaining('300 MiB')]);
});

test("a workflow's own step and job action work inside, and nothing is told twice", async () => {
  const [step, job] = await inPairs(
    ['build', { name: 'Build', uses: 'org/limit-action@v1', with: { memory: '64M', run: 'hog 100' } }],
    ['build', { uses: 'org/limit-action/job@v1', with: { memory: '300M' } }, hog(220)],
  );
  expect([step.result, ...errors(step)]).toEqual(['Failed', expect.stringContaining('64 MiB')]);
  expect(step.steps['Complete runner'].result).toBe('Succeeded');
  expect([job.result, ...errors(job)]).toEqual(['Succeeded']);
  expect(all(job, 'summary')).toHaveLength(1);
});

test("an invalid policy fails a job at its start and says whom to ask, and doctor sees it; so does the operator's hook", async () => {
  await writePolicy('defaults: { memroy: 1G }');
  // More for doctor to find, and for the next test to mend.
  await Promise.all([
    startRunner('three', 'Delegate=yes\nKillMode=mixed'),
    root(`chmod o+w ${copy}/current/dist/cli.js`),
  ]);
  const [[refused], doctor] = await Promise.all([inPairs(['build', hog(1)]), cli('doctor')]);
  expect([refused.result, refused.steps.Build.result]).toEqual(['Failed', 'Skipped']);
  expect(errors(refused)).toEqual([expect.stringMatching(/memroy`.*operator/s)]);
  expect(doctor.stdout.match(/(?<=^\[FAIL\] ).*/gm)).toEqual([
    expect.stringMatching(/^Policy: .*memroy/),
    `${unitOf('three')}: It lacks the job hooks that the other runners have.`,
    expect.stringMatching(/^Installed copy: .* have changed/),
  ]);
  expect(doctor.stdout).toContain('one.service: delegated, with the job hooks');

  await root(`rm ${policyPath}; touch /opt/own/fail`);
  const failed = await workflow({ steps: [hog(1)] }, { runner: 'two' });
  await root('rm /opt/own/fail');
  expect([failed.result, failed.steps['Set up runner'].result]).toEqual(['Failed', 'Failed']);
  expect(failed.steps['Complete runner'].log).toMatch(/limit-action: .*own end/s);
});

test('run again from a newer version, it takes in a new runner, and a job under way ends on the old one', async () => {
  const pid = `systemctl show -p MainPID ${unitOf('one')}`;
  const waiting = { run: 'touch /var/tmp/busy; until [ -e /var/tmp/idle ]; do sleep 0.2; done' };
  const running = workflow({ steps: [waiting] }, { runner: 'one' });
  // The newer version could not end this job, and the runner's own Node has gone, as in a self-update.
  const was = await root(`
    timeout 100 sh -c "until [ -e /var/tmp/busy ]; do sleep 0.2; done"; rm -r ${rootOf('one')}/externals/node*/bin
    cp -r /opt/limit-action /opt/next; echo 'if (process.argv[3] === "completed") process.exit(9)' >>/opt/next/dist/cli.js
    ${pid}`);
  const upgrade = await session('root', `${copy}/current/node /opt/next/dist/cli.js setup --wait`);
  await root('touch /var/tmp/idle');
  const { result, steps } = await running;
  await root('rm /var/tmp/{busy,idle}');
  expect(upgrade.stdout).toMatch(/^Installed .*Jobs are only measured.*three.service: is ready, with every job/s);
  expect([result, steps['Complete runner'].log]).toEqual(['Succeeded', expect.stringContaining('Passed')]);
  expect(await root(pid)).toBe(was);
  expect((await session('root', `${copy}/current/node /opt/next/dist/cli.js setup --wait`)).stdout).toMatch(
    /^No file needs(?!.*restarted)/s,
  );
});

test('--undo leaves no trace but the history, even of a runner that was uninstalled, and the runners work on', async () => {
  await root(`systemctl stop ${unitOf('three')}; rm /etc/systemd/system/${unitOf('three')}; systemctl daemon-reload`);
  expect(await cli('setup --undo')).toMatchObject({ exitCode: 0 });
  expect(await root(`cat ${envOf('three')}; rm -r ${rootOf('three')}`)).toBe('LANG=C.UTF-8');
  expect(await traces()).toBe(before);
  expect((await cli('history')).stdout).toContain('greedy');

  await awaitRunners('main', 'two');
  const plain = await workflow({ steps: [hog(1)] }, { runner: 'two' });
  expect([plain.result, all(plain, 'summary')]).toEqual(['Succeeded', []]);
  expect(all(plain, 'log').join('')).toMatch(/own start.*own end/s);
});
