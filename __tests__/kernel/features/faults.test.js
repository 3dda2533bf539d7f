const { root } = require('../../../guest/connection');
const { action, job, post, step, uses } = require('../../../guest/runner');
const { between, ownGroup, withSudo } = require('../support');

const memory = '64M';
const hogs = 'ps -o stat= -C hog | grep -vc Z';

test.each([
  ['full', 'mount -t tmpfs -o size=4k,mode=1777 none /mnt; head -c 4096 /dev/zero >/mnt/filler'],
  ['read-only', 'mount -t tmpfs -o ro none /mnt'],
])('a %s temp folder does not stop the step', (_, mount) =>
  between(mount, 'umount /mnt', async () => {
    const run = await step({ memory, run: 'exit 3' }, { env: { RUNNER_TEMP: '/mnt' } });
    expect([run.exitCode, run.report.verdict]).toEqual([3, 'failed']);
    const nowhere = await step(
      { memory, run: 'touch started' },
      { env: { RUNNER_TEMP: '/mnt', TMPDIR: '/mnt' }, after: 'ls' },
    );
    expect([nowhere.outputs.verdict, nowhere.output]).toEqual(['refused', '']);
    expect(nowhere.log).toContain('No temp folder can be written');
  }),
);

test('a temp folder that the script fills costs only the JSON report', () =>
  between('mount -t tmpfs -o size=1m,mode=1777 none /mnt', 'umount /mnt', async () => {
    const run = await step(
      { memory, run: 'ln "$0" /mnt; cat /dev/zero >/mnt/filler || true' },
      { env: { RUNNER_TEMP: '/mnt' } },
    );
    expect(run.exitCode).toBe(0);
    expect(run.outputs).toMatchObject({ verdict: 'passed', 'report-path': '' });
    expect(run.log).toMatch(/::warning.*Could not write the JSON report/);
  }));

test.concurrent("deleted or overfull runner files don't hide the result", async () => {
  const fill = (bytes) => `head -c ${bytes} /dev/zero | tr '\\0' x >"$GITHUB_STEP_SUMMARY"`;
  const { deleted, nearlyFull, overfull } = await job(`
    ${uses('deleted', { memory, run: 'rm "$GITHUB_STEP_SUMMARY" "$GITHUB_OUTPUT" "$GITHUB_STATE"; exit 3' })}
    ${uses('nearlyFull', { memory, run: fill(1024 * 1024 - 200) })}
    ${uses('overfull', { memory, run: fill(1024 * 1024 + 1) })}`);
  expect(deleted).toMatchObject({
    exitCode: 3,
    outputs: { verdict: 'failed' },
    summary: expect.stringContaining('Failed'),
  });
  expect(nearlyFull.summary.slice(-100)).toMatch(/x\n+### ✅ Passed/);
  expect(Buffer.byteLength(nearlyFull.summary)).toBeLessThan(1024 * 1024);
  expect(overfull).toMatchObject({ exitCode: 0, log: expect.stringContaining('summary is full') });
});

test("closed stdout doesn't hide the result", async () => {
  const line = (name) => `env ${action({ memory, run: 'sleep 0.5; exit 3', 'report-path': name })}`;
  const { output } = await job(`
    ${line('closed')} >&- 2>&-; echo $?
    ${line('broken')} 2>&1 | true; echo \${PIPESTATUS[0]}
    ${line('full')} >/dev/full; echo $?
    grep -h '"verdict"' closed broken full; groups_left`);
  expect(output.split(/\s*\n\s*/)).toEqual(['3', '3', '3', ...Array(3).fill('"verdict": "failed",')]);
});

test.concurrent("a build's NODE_OPTIONS reach it, and a small heap does us no harm", async () => {
  const NODE_OPTIONS = '--max-old-space-size=16 --unhandled-rejections=strict --enable-source-maps';
  const run = await step(
    { memory, run: 'echo "$NODE_OPTIONS"; NODE_OPTIONS="--require ./missing" limit-action --version' },
    { env: { NODE_OPTIONS } },
  );
  expect(run.exitCode).toBe(0);
  expect(run.log).toContain(`${NODE_OPTIONS}\n1.`);
});

test.concurrent('a module from NODE_OPTIONS that logs late does not change the result', async () => {
  const run = await step(
    { memory, run: 'exit 3' },
    {
      env: { NODE_OPTIONS: '--require ./late.js' },
      before: `echo 'process.on("exit", () => console.log("flushed"))' >late.js`,
    },
  );
  expect(run).toMatchObject({ exitCode: 3, log: expect.stringMatching(/^::error.*Failed.*\nflushed$/m) });
});

test.each([
  ['INT', 130],
  ['TERM', 143],
  ['HUP', 129],
])('SIG%s cancels, and reaches the whole group', async (signal, exitCode) => {
  const run = await step(
    { memory, run: `trap 'echo tidied; exit 0' ${signal}; touch ready; sleep 60` },
    { during: `await ready; sleep 0.3; kill -${signal} $pid`, after: 'groups_left' },
  );
  expect([run.outputs.verdict, run.exitCode, run.output]).toEqual(['cancelled', exitCode, '']);
  expect(run.log).toContain('tidied');
});

test('what a finished job kept is swept by the next job', async () => {
  await step({ memory, leftovers: 'keep', run: 'hog 1 60000 &' });
  const run = await step({ memory, run: 'true' }, { before: hogs, after: `${hogs}; groups_left` });
  expect(run.output.split('\n')).toEqual(['1', '0']);
});

test('a crash of the supervisor takes the command with it', async () => {
  const run = await step(
    { memory, run: 'touch ready; hog 1 60000' },
    {
      env: { NODE_OPTIONS: '--require ./crash.js' },
      before: `echo 'process.on("SIGUSR2", () => { throw new Error("injected") })' >crash.js`,
      during: 'await ready; kill -USR2 $pid',
      after: `sleep 1; ${hogs}; ${uses('next', { memory, run: 'true' })}; groups_left`,
    },
  );
  expect([run.exitCode, run.output]).toEqual([125, '0']);
  expect(run.log).toContain('internal error');
});

test('an earlier report does not stand in for a run that was killed', async () => {
  const run = await step(
    { memory, 'report-path': 'r.json', run: 'touch ready; sleep 60' },
    { before: 'echo earlier >r.json', during: 'await ready; kill -9 $pid', after: `cat r.json; ${post('only')}` },
  );
  expect(run.output).toBe('');
});

test('groups that the build makes as root, or with odd names, harm neither it nor its neighbour', () =>
  withSudo(async () => {
    const { beside, closed, deep, next, output } = await job(`
      start beside ${action({ memory, run: 'touch ready; until [ -e finish ]; do sleep 0.2; done' })}; await ready
      ${uses('closed', { memory, run: `sudo mktemp -d -p ${ownGroup}; mkdir ${ownGroup}/$'\\xff' ${ownGroup}/$'\\xff/é'; sleep 2.5` })}
      touch finish; finish beside; groups_left
      ${uses('deep', { memory, run: `sudo mkdir -p ${ownGroup}/a/b` })}; ${post('deep')}
      ${uses('next', { memory, run: 'true' })}`);
    expect([beside, closed, deep, next].map(({ report }) => report.verdict)).toEqual(Array(4).fill('passed'));
    expect([beside, closed, deep, next].map(({ log }) => log.match(/^::warning/gm)?.length ?? 0)).toEqual([0, 0, 1, 0]);
    expect(output).toBe('');
    await root(deep.log.match(/To remove it: `(.*)`/)[1]);
    expect((await job('groups_left')).output).toBe('');
  }));

test.concurrent('a fault in measuring costs a figure, and not the build', async () => {
  const fault = `const fs = require("fs"), { readSync } = fs;
    fs.readSync = (...args) => { if (args[3] === 8192 && args[4] === 0) throw new Error("injected"); return readSync(...args) }`;
  const run = await step(
    { memory, run: 'sleep 1' },
    { env: { NODE_OPTIONS: '--require ./fault.js' }, before: `echo '${fault}' >fault.js` },
  );
  expect(run.outputs).toMatchObject({ verdict: 'passed', 'needed-memory-bytes': '' });
  expect(run.log).toMatch(/^::warning.*A fault in memory figures.*injected/m);
});

test.concurrent('a log that nobody reads does not hold up a stop', async () => {
  const run = 'head -c 1M /dev/zero & sleep 1; hog 59 60000';
  const { output } = await job(`
    env ${action({ memory, timeout: '4s', run, 'report-path': 'r.json' })} 2>&1 |
      { await r.json && echo in time; tr -d '\\0' | grep -o -e 'came near' -e 'Timed out' | sort -u; }`);
  expect(output).toBe('in time\nTimed out\ncame near');
});

test.concurrent('a command that ended in time while the supervisor was stopped has passed', async () => {
  const during = 'await ready; kill -STOP $pid; sleep 5; kill -CONT $pid';
  const run = await step({ memory, timeout: '3s', run: 'sleep 0.3; touch ready; sleep 1' }, { during });
  expect(run.outputs.verdict).toBe('passed');
});

test("a fault of the launcher's is a refusal, never the command's failure", () =>
  between('mount --bind /usr/bin/false /usr/bin/env', 'umount /usr/bin/env', async () => {
    const run = await step({ memory, run: 'touch started' }, { env: { 'odd.name': 1 }, after: 'ls; groups_left' });
    expect([run.outputs.verdict, run.output]).toEqual(['refused', '']);
    expect(run.log).toContain('/usr/bin/env does not work');
  }));

test.concurrent('the shell is never named as the victim of an OOM kill', async () => {
  const run = 'sleep 1; dd if=/dev/urandom of=/dev/null bs=200M count=1; sleep 5';
  const result = await job([0, 1, 2].map((index) => uses(`s${index}`, { memory, shell: 'sh {0}', run })).join('\n'));
  const victims = [0, 1, 2].map((index) => result[`s${index}`].report.processes.likelyVictim);
  expect(victims.filter(Boolean)).toEqual(victims.filter(Boolean).map(() => 'dd'));
  expect(victims).toContain('dd');
});

test('a step whose cancel never arrived, as in a container, is stopped and reported by its post step', async () => {
  const result = await job(`
    start lost ${action({ memory, run: 'touch ready; hog 1 60000' })}; await ready
    ${post('lost')}; pgrep -x hog -r S; groups_left; finish lost`);
  expect([result.lost.report.verdict, result.output]).toEqual(['cancelled', '']);
  expect(result['lost-post']).toMatchObject({
    log: expect.stringMatching(/^::error.*Cancelled/m),
    summary: expect.stringContaining('Cancelled'),
  });
});
