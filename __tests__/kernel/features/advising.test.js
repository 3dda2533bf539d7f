const { root } = require('../../../guest/connection');
const { action, delegated, job, removeRunner, startRunner, step, uses } = require('../../../guest/runner');
const { MiB, between, snippets } = require('../support');

const builds = '/var/tmp/builds';
const said = ({ report }) => report.advice.map(({ text }) => text).join('\n');

beforeAll(() =>
  root(
    `/opt/test/builds.sh ${builds}; javac -J-XX:TieredStopAtLevel=1 ${builds}/java/Live.java; chown -R runner ${builds}`,
  ),
);
afterAll(() => root(`rm -r ${builds}`));

test('a JVM that runs out of heap is told how to pass, and keeps its heap under the suggested limit', async () => {
  const java = `java -cp ${builds}/java Live 150`;
  const failed = await step({ memory: '400M', run: java });
  expect([failed.report.verdict, failed.log]).toEqual([
    'failed',
    expect.stringContaining('java.lang.OutOfMemoryError'),
  ]);
  const [memory, flag] = snippets(failed);
  expect(memory).toBe('memory: 1G');
  expect((await step({ memory: '400M', run: `${flag}\n${java}` })).report.verdict).toBe('passed');

  const passed = await step({ memory: '1G', run: java });
  expect(passed.report.suggested.memoryBytes / MiB).toBeGreaterThan(4 * 160);
});

test('a compiler whose code does not fit is stalled', async () => {
  await root('sync; echo 3 >/proc/sys/vm/drop_caches');
  const run = await step({
    memory: '48M',
    'stall-timeout': '4s',
    timeout: '150s',
    run: `${builds}/small-crates/build 2`,
  });
  expect(run.report.verdict).toBe('stalled');
});

test('the warning near the limit is printed while the command runs', async () => {
  const { live } = await job(`
    start live ${action({ memory: '64M', run: 'hog 59 60000' })}
    for _ in {1..100}; do grep -q near "$job/steps/live/log" && break; sleep 0.1; done
    kill -9 $pid; finish live; ${uses('next', { memory: '64M', run: 'true' })}`);
  expect(live.log).toMatch(/::warning.*Memory came near its limit: .* of 64 MiB/);
});

test.concurrent('the culprit is named, with a way to run fewer', async () => {
  const run = await step({
    memory: '128M',
    run: 'cp /opt/test/loads cc1plus; for _ in 1 2 3 4 5 6; do ./cc1plus 25 20000 & sleep 0.5; done; wait',
  });
  expect(run.log).toMatch(/Largest: [45] x `cc1plus`, 2\d(\.\d)? MiB each at most/);
  expect(run.log).toMatch(/Likely OOM victim \(inferred.*`cc1plus`/);
  expect(run.summary).toMatch(/```yaml\nmemory-per-job: \d+M\n```/);
});

test.concurrent('zombies that fill the process limit are named', async () => {
  const forks = 'import os, time\nfor _ in range(40): os.fork() or os._exit(0); time.sleep(0.1)';
  const run = await step({ 'max-processes': 30, shell: 'python3 {0}', run: forks });
  expect(run.report.verdict).toBe('process-limit');
  expect(said(run)).toMatch(/^\d+ of the processes were zombies.*--init/);
});

test.concurrent('the timeline says which program held the memory when', async () => {
  const run = await step({
    memory: '256M',
    run: 'for name in compile link check; do cp /opt/test/loads $name; done; ./compile 60 2500; ./link 150 2500; ./check 30 2500',
  });
  const names = run.report.timeline.phases.map(({ name }) => name);
  expect(names.filter((name) => ['compile', 'link', 'check'].includes(name))).toEqual(['compile', 'link', 'check']);
  expect(run.summary).toMatch(/`link` \| .* to .* \| 15\d(\.\d)? MiB/);
});

test('at a shared cap, what held the rest is named, and pacing leaves it room', async () => {
  await startRunner('capped', `${delegated}\nSlice=pool.slice`);
  const neighbour = `systemctl set-property --runtime pool.slice MemoryMax=600M
    systemd-run -q --unit neighbour --slice pool.slice /opt/test/bin/hog 200 600000
    until (($(cat /sys/fs/cgroup/pool.slice/neighbour.service/memory.current) > 200 << 20)); do sleep 0.1; done`;
  const inputs = { memory: '590M', run: `yes 80 | head -7 | xargs -P7 -I{} ${builds}/grow {} 2000` };
  await between(neighbour, 'systemctl stop neighbour; systemctl revert pool.slice', async () => {
    const killed = await step(inputs, { runner: 'capped' });
    expect(said(killed)).toMatch(/`neighbour.service` held 20\d(\.\d)? MiB/);
    expect((await step({ ...inputs, pace: true }, { runner: 'capped' })).report.verdict).toBe('passed');
  }).finally(() => removeRunner('capped'));
});
