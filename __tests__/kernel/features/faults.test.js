const { action, job, post, step, uses } = require('../../../guest/runner');
const { between } = require('../support');

const memory = '64M';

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
    const run = await step({ memory, run: 'cat /dev/zero >/mnt/filler || true' }, { env: { RUNNER_TEMP: '/mnt' } });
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

test('a crash of the supervisor takes the command with it', async () => {
  const run = await step(
    { memory, run: 'touch ready; hog 1 60000' },
    {
      env: { NODE_OPTIONS: '--require ./crash.js' },
      before: `echo 'process.on("SIGUSR2", () => { throw new Error("injected") })' >crash.js`,
      during: 'await ready; kill -USR2 $pid',
      after: `sleep 1; ps -o stat= -C hog | grep -vc Z; ${uses('next', { memory, run: 'true' })}; groups_left`,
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

test.concurrent('the code cache is made by a passing run, and a damaged one is replaced', async () => {
  const env = { RUNNER_TOOL_CACHE: 'tools' };
  const { second, output } = await job(`
    ${uses('first', { memory, run: 'true', annotations: 'problems' }, { env })}
    cache=$(echo tools/limit-action/*); dd if=/dev/urandom of=$cache bs=4k seek=2 count=8 conv=notrunc status=none; cp $cache damaged
    ${uses('second', { memory, run: 'true', annotations: 'problems' }, { env })}
    cmp -s $cache damaged || echo replaced`);
  expect(second).toMatchObject({ exitCode: 0, log: expect.not.stringContaining('::notice') });
  expect(output).toBe('replaced');
});

test.concurrent.each([
  ['a run long enough to change V8 flags', { run: 'sleep 1.5' }, 1],
  ['a run with a manifest', { run: 'true', manifest: 'limits.yml' }, 3],
])('the code cache of %s is accepted by the next', async (_, inputs, files) => {
  const options = { env: { RUNNER_TOOL_CACHE: 'tools' } };
  const { output } = await job(`
    echo 'nofile: 512' >limits.yml
    ${uses('first', { memory, ...inputs }, options)}; ls -i tools/limit-action | xargs
    ${uses('second', { memory, ...inputs, run: 'true' }, options)}; ls -i tools/limit-action | xargs`);
  const [written, afterwards] = output.split('\n');
  expect(written.match(/\.v8/g)).toHaveLength(files);
  expect(afterwards).toBe(written);
});
