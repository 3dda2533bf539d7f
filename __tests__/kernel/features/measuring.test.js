const { root } = require('../../../guest/connection');
const { delegated, job, node, removeRunner, startRunner, step, uses } = require('../../../guest/runner');
const { MiB } = require('../support');

test.concurrent('measure mode sets no limit, and says which were exceeded', async () => {
  const run = await step({ mode: 'measure', memory: '32M', 'max-processes': 100, run: 'hog 64 300' });
  expect(run.report).toMatchObject({ verdict: 'passed', enforced: false, limits: {}, exceeded: ['memory'] });
  expect(run.log).toMatch(/::warning.*exceeded memory 32 MiB: it used 6\d/);
});

test('measure mode never stops a command that thrashes', async () => {
  await root('head -c 64M /dev/urandom >/var/tmp/code; sync');
  await startRunner('small', `${delegated}\nMemoryMax=300M`);
  const run = await step(
    { mode: 'measure', 'stall-timeout': '1s', run: 'thrash 265 8000 /var/tmp/code' },
    { runner: 'small' },
  );
  await removeRunner('small');
  await root('rm /var/tmp/code');
  expect(run.report.verdict).toBe('passed');
  expect(run.report.memory.thrashSeconds).toBeGreaterThan(1);
});

test.concurrent('a budget fails afterwards, and kills nothing', async () => {
  const { over, within } = await job(`
    ${uses('over', { memory: '128M', 'memory-budget': '32M', run: 'hog 48' })}
    ${uses('within', { mode: 'measure', 'memory-budget': '64M', run: 'hog 48' })}`);
  expect(over).toMatchObject({
    exitCode: 1,
    outputs: { verdict: 'over-budget' },
    log: expect.stringContaining('hog survived'),
  });
  expect(within.exitCode).toBe(0);
});

test.concurrent('LIMIT_JOBS follows the CPUs and the memory', async () => {
  const run = 'echo "jobs $LIMIT_JOBS"';
  const { host, memory } = await job(`
    ${uses('host', { memory: '1G', run })}
    ${uses('memory', { memory: '1G', 'memory-per-job': '600M', run })}`);
  expect([host, memory].map(({ log }) => log.match(/jobs (\d+)/)[1])).toEqual(['2', '1']);
});

test.concurrent('a spike after file I/O is seen', async () => {
  const { report } = await step({ memory: '512M', run: 'head -c 200M /dev/zero >file; rm file; spike 64 0' });
  expect(Math.abs(report.memory.neededBytes / MiB - 64)).toBeLessThan(4);
});

test.concurrent("Node's abort is put down to the limit, unless a flag fixed its heap's size", async () => {
  const abort = `-e 'Buffer.alloc(30e6, 1); setTimeout(process.abort, 2000)'`;
  const [sizedByLimit, sizedByFlag] = await Promise.all(
    ['', '--max-old-space-size=16'].map((flag) =>
      step({ memory: '256M', run: `ulimit -c 0; ${node} ${flag} ${abort}` }),
    ),
  );
  for (const { outputs } of [sizedByLimit, sizedByFlag]) {
    expect(outputs).toMatchObject({ verdict: 'failed', 'exit-code': '134', 'oom-kills': '0' });
  }
  expect(sizedByLimit.log).toContain('Node sizes its heap from it');
  expect(sizedByFlag.log).not.toContain('Node sizes its heap from it');
});

// Stand-ins with the names and command lines of the real programs.
test.each([
  ['sccache', 'exec -a sccache ./sccache', './sccache'],
  ['Gradle', 'exec -a "java org.gradle.launcher.daemon.bootstrap.GradleDaemon" ./java', './java -s gradle-wrapper.jar'],
  ['Bazel', 'exec -a "bazel(work)" ./java', './bazel -s build'],
])('a %s daemon outside the group is noticed, and one inside is not', async (tool, daemon, client) => {
  const serve = `(${daemon} <<<'read -t 20 <>fifo') &`;
  const call = `${client} <<<'read -t 1.5 <>fifo; :'`;
  const { inside, outside } = await job(`
    mkfifo fifo; for name in sccache java bazel; do cp /bin/bash $name; done
    ${uses('inside', { memory: '64M', run: `${serve}\n${call}` })}
    ${serve} server=$!
    ${uses('outside', { memory: '64M', run: call })}; kill $server`);
  expect(inside.outputs['suggested-memory']).not.toBe('');
  expect(outside.outputs).toMatchObject({ verdict: 'passed', 'suggested-memory': '' });
  expect(outside.log).toContain(`by the ${tool} daemon`);
});
