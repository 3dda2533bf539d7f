const { root } = require('../../../guest/connection');
const runner = require('../../../guest/runner');
const { MiB, between, ownGroup, remountCgroups, restoreCgroupMount, withSudo } = require('../support');

const { cliCommand, delegated, job, node, post, removeRunner, startRunner, step, unitOf, uses } = runner;

test.concurrent('cpus holds a spinning command back, and the report shows it', async () => {
  const { report } = await step({ cpus: '20%', run: 'spin 3000' });
  expect(report.cpu.seconds / report.durationSeconds).toBeLessThan(0.25);
  expect(report.cpu.throttledSeconds).toBeGreaterThan(1);
});

test.concurrent('nofile stops a command from opening more, and it cannot raise it', async () => {
  const opener =
    'import itertools\nheld = []\ntry:\n  for _ in itertools.count(): held.append(open("/dev/null"))\nexcept OSError: print("opened", len(held))';
  const { opened, raised, tooHigh } = await job(`
    ${uses('opened', { nofile: 16, shell: 'python3 {0}', run: opener })}
    ${uses('raised', { nofile: 64, run: 'ulimit -n 65' })}
    ${uses('tooHigh', { nofile: 1_000_000_000, run: 'true' })}`);
  expect(opened.log).toContain('opened 13');
  expect(raised.outputs.verdict).toBe('failed');
  expect(tooHigh.log).toMatch(/Refused[\s\S]*above the hard limit/);
});

test.concurrent('timeout stops the command politely, then by force', async () => {
  const { polite, stubborn } = await job(`
    ${uses('polite', { memory: '64M', timeout: '1s', run: 'trap "echo tidied" TERM; sleep 60' })}
    ${uses('stubborn', { memory: '64M', timeout: '1s', run: 'trap "" TERM; sleep 60' })}`);
  expect(polite).toMatchObject({
    exitCode: 124,
    outputs: { verdict: 'timed-out' },
    log: expect.stringContaining('tidied'),
  });
  expect(stubborn).toMatchObject({ exitCode: 124, report: { command: { signal: 'SIGKILL' } } });
});

test.concurrent('grace gives a slow clean-up its time', async () => {
  const run = await step({
    memory: '64M',
    timeout: '1s',
    grace: '20s',
    run: 'trap "sleep 6; echo tidied" TERM; sleep 60',
  });
  expect(run).toMatchObject({ exitCode: 124, log: expect.stringContaining('tidied') });
});

test('a cap that is raised during or after a run binds no more', async () => {
  await startRunner('small', `${delegated}\nMemoryMax=200M`);
  const raise = (size) => `sudo systemctl set-property --runtime ${unitOf('small')} MemoryMax=${size}`;
  const { during, kept, output } = await withSudo(() =>
    job(
      `${uses('during', { 'max-processes': 64, run: `${raise('400M')}; hog 250` })}
       ${raise('600M')}; hog 450
       ${uses('kept', { 'max-processes': 64, leftovers: 'keep', run: '(until [ -e go ]; do sleep 0.1; done; hog 650 >late; touch done) &' })}
       ${raise('900M')}; touch go; await done; cat late; hog 650; ${post('kept')}`,
      'small',
    ),
  );
  await removeRunner('small');
  expect([during.outputs.verdict, kept.outputs.verdict]).toEqual(['passed', 'passed']);
  expect(output.split('\n')).toEqual(Array(3).fill('hog survived'));
});

test('a cap that is raised while the supervisor gets no CPU only holds the build up', async () => {
  await startRunner('small', `${delegated}\nMemoryMax=200M`);
  const raise = `sudo systemctl set-property --runtime ${unitOf('small')} MemoryMax=400M`;
  const during = `await ready; kill -STOP $pid; ${raise}; touch go; await near; sleep 2; kill -CONT $pid`;
  const run = 'touch ready; until [ -e go ]; do sleep 0.1; done; hog 150; touch near; hog 300';
  const { outputs } = await withSudo(() => step({ 'max-processes': 64, run }, { runner: 'small', during }));
  await removeRunner('small');
  expect(outputs.verdict).toBe('passed');
});

test('random reads of a large mapped file on a slow disk are no stall', async () => {
  await root('fallocate -l 1G /var/tmp/data; dd if=/dev/zero of=/var/tmp/data bs=4M count=256 conv=notrunc,fsync');
  await startRunner('slow', `${delegated}\nIOReadIOPSMax=/dev/vda 100`);
  const run = await step(
    { memory: '200M', 'stall-timeout': '4s', run: 'thrash 174 20000 /var/tmp/data' },
    { runner: 'slow' },
  );
  await removeRunner('slow');
  await root('rm /var/tmp/data');
  expect(run.report).toMatchObject({ verdict: 'passed', memory: { thrashSeconds: 0 } });
});

test.concurrent('memory-high keeps even file cache down, and warns that there is no swap', async () => {
  const run = await step({ 'memory-high': '32M', run: 'head -c 100M /dev/zero >file' });
  expect(run.outputs.verdict).toBe('passed');
  expect(run.report.memory.peakBytes).toBeLessThan(40 * MiB);
  expect(run.log).toMatch(/::warning.*With no swap/);
});

test("a percentage is of the unit's memory, which stays visible to all", async () => {
  await startRunner('small', `${delegated}\nMemoryMax=400M`);
  const seen = `${node} -p 'Math.round(process.constrainedMemory() / 2 ** 20 - 0.1)'`;
  const { share, none, output } = await job(
    `${uses('share', { memory: '25%', run: 'hog 150' })}; ${uses('none', { 'max-processes': 64, run: seen })}; ${seen}`,
    'small',
  );
  await removeRunner('small');
  expect(share.report).toMatchObject({ verdict: 'out-of-memory', limits: { memory: { value: 100 * MiB } } });
  expect([none.log.split('\n')[1], output]).toEqual(['400', '400']);
});

test('memory-reservation is refused unless it is granted, and then protects', async () => {
  expect((await step({ 'memory-reservation': '48M', run: 'true' })).log).toMatch(
    /Refused[\s\S]*would protect nothing[\s\S]*MemoryLow=48M/,
  );

  await startRunner('small', `${delegated}\nMemoryMax=200M\nMemoryLow=100M`);
  const grant = (size) => `systemctl set-property --runtime system.slice MemoryLow=${size}`;
  const cacheKept = async (inputs) => {
    const run = `head -c 40M /dev/zero >own; sync; touch ready; until [ -e finish ]; do sleep 0.2; done; echo "kept $(cat ${ownGroup}/memory.current)"`;
    const during = 'await ready; cat /var/tmp/large /var/tmp/large >/dev/null; touch finish';
    return Number(
      (await step({ 'max-processes': 64, ...inputs, run }, { runner: 'small', during })).log.match(/kept (\d+)/)[1],
    );
  };
  await between(`${grant('100M')}; truncate -s 400M /var/tmp/large`, `${grant(0)}; rm /var/tmp/large`, async () => {
    expect(await cacheKept({})).toBeLessThan(20 * MiB);
    expect(await cacheKept({ 'memory-reservation': '48M' })).toBeGreaterThan(38 * MiB);
  });
  await removeRunner('small');
});

test("a nested run can't get past the outer limit, which stays visible", async () => {
  const run = await step({
    memory: '128M',
    run: `${cliCommand} run --max-processes 9 -- sh -c 'cat ${ownGroup}/memory.max; hog 300'`,
  });
  expect(Number(run.log.match(/^\d+$/m)) / MiB).toBeCloseTo(128.5);
  expect(run.report).toMatchObject({ verdict: 'out-of-memory', memory: { oomOwner: { kind: 'own' } } });
  expect(await root('find /sys/fs/cgroup -name "limit-action.run.*"')).toBe('');
});

test('seal is refused where it would not hold', async () => {
  const attempt = () => step({ memory: '64M', seal: true, run: 'touch started' }, { after: 'ls; groups_left' });
  const noDelegation = await between(remountCgroups('memory_recursiveprot'), restoreCgroupMount, attempt);
  const noNamespaces = await between(
    'sysctl user.max_user_namespaces=0',
    'sysctl user.max_user_namespaces=1000',
    attempt,
  );
  expect(noDelegation).toMatchObject({ exitCode: 125, output: '', log: expect.stringContaining('nsdelegate') });
  expect(noNamespaces).toMatchObject({ exitCode: 125, output: '', log: expect.stringContaining('user namespaces') });
});

test("the host's own OOM kill is named as such", async () => {
  const run = await step({ 'max-processes': 64, run: 'hog 2200 60000 & hog 2200 60000' });
  expect(run.report).toMatchObject({ verdict: 'out-of-memory', memory: { oomOwner: { kind: 'host' } } });
});
