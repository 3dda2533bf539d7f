const { root } = require('../../../guest/connection');
const { action, cliCommand, job, step } = require('../../../guest/runner');
const { workflow } = require('../../../guest/workflow');
const { MiB } = require('../support');

const grow = '/var/tmp/grow';
/** 100 MiB each. */
const workers = (count, passes) => `yes 100 | head -${count} | xargs -P8 -I{} ${grow} {} ${passes}`;
const paced = { memory: '400M', pace: true, timeout: '90s' };
const untilPaused = 'for _ in {1..600}; do pgrep -x grow -r T >/dev/null && echo paused && break; sleep 0.1; done';

beforeAll(() => root(`gcc -O1 -o ${grow} /opt/test/grow.c`));
afterAll(() => root(`rm ${grow}`));

test('a build that is killed is told to pace, and then passes beside a server that is never paused', async () => {
  const killed = await step({ memory: '400M', run: workers(8, 1000) });
  expect(killed.report.verdict).toBe('out-of-memory');
  expect(killed.report.advice[0].snippet.code).toMatch(/^pace: true/);

  const server = `python3 -c "
import signal, time
held = bytearray(b'x') * (20 << 20)
time.sleep(2)
signal.signal(signal.SIGCONT, lambda *_: print('server resumed', flush=True))
open('ready', 'w')
time.sleep(600)" & until [ -e ready ]; do sleep 0.1; done`;
  const run = await step({ ...paced, run: `${server}; ${workers(8, 400)}; kill $!` });
  expect(run.report).toMatchObject({ verdict: 'passed', warnings: [], memory: { thrashSeconds: 0 } });
  expect(run.log).not.toContain('server resumed');
  expect(run.report.pacing.mostPaused).toBeGreaterThan(3);
  expect(run.report.suggested.memoryBytes / MiB).toBeGreaterThan(800);
  expect(run.log).toMatch(/Pacing paused up to \d workers.*`memory: \d+M` it would fit unpaced/);
  expect(run.log).not.toContain('::warning');
});

test('a manifest turns it on, and the option off again', async () => {
  const run = (flags) =>
    `${cliCommand} run --memory 400M --manifest m.yml ${flags} -- sh -c '${workers(8, 600)}' >/dev/null 2>&1; echo $?`;
  const { output } = await job(`echo 'pace: true' >m.yml; ${run('')}; ${run('--pace=false')}`);
  expect(output).toBe('0\n137');
});

test('the steps of a held job are paced, and so is a run inside them', async () => {
  const { result, steps } = await workflow({
    steps: [
      { name: 'open', uses: 'org/limit-action/job@v1', with: { memory: '450M', pace: 'true' } },
      { name: 'plain', run: workers(8, 300) },
      { name: 'nested', uses: 'org/limit-action@v1', with: { memory: '400M', pace: 'true', run: workers(8, 300) } },
    ],
  });
  expect(steps.nested.log).toContain('Pacing paused');
  expect(steps['Post open'].summary).toContain('Pacing paused');
  expect([steps.plain.result, steps.nested.result, result]).toEqual(Array(3).fill('Succeeded'));
});

test('a lock, a pipeline and a shell with job control all get through', async () => {
  const holder = `python3 -c "
import fcntl, sys
held = bytearray(b'x') * (30 << 20)
lock = open('lock', 'w')
fcntl.flock(lock, fcntl.LOCK_EX)
sum(range(500000))"`;
  const stage = `python3 -c "import shutil, sys; held = bytearray(b'x') * (30 << 20); shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)"`;
  const run = await step({
    ...paced,
    memory: '220M',
    shell: 'bash',
    run: `for _ in 1 2 3 4; do ${holder} & done; wait
      head -c 20M /dev/zero | ${stage} | ${stage} | ${stage} | ${stage} | wc -c
      ${grow} 120 4000 & sleep 0.5; set -m; ${grow} 40 2000; set +m; wait`,
  });
  expect(run.report.verdict).toBe('passed');
  expect(run.report.pacing.mostPaused).toBeGreaterThan(0);
  expect(run.log).toMatch(/^20971520$/m);
  expect(run.log).not.toContain('Stopped');
});

test.each([
  ['a cancel', 'INT'],
  ["the supervisor's death", 'KILL'],
])('nothing stays paused after %s', async (_, signal) => {
  const { output } = await job(`
    start only ${action({ ...paced, memory: '320M', grace: '60s', run: workers(3, 10_000_000) })}
    ${untilPaused}; kill -${signal} $pid; finish only
    for _ in {1..200}; do pgrep -x grow >/dev/null || { echo gone; break; }; sleep 0.1; done`);
  expect(output).toBe('paused\ngone');
});

test('workers that are kept as leftovers are resumed', async () => {
  const { output } = await step(
    { ...paced, leftovers: 'keep', run: `${workers(3, 10_000_000)} &\n${untilPaused}`, memory: '320M' },
    { after: 'pgrep -cx grow; pgrep -cx grow -r T; kill $(pgrep -x grow); sleep 0.5; rmdir $(groups_left)' },
  );
  expect(output).toBe('3\n0');
});

test('a worker that cannot fit is named', async () => {
  const run = await step({ ...paced, memory: '200M', run: `${grow} 100 1000; cp ${grow} ld; sleep 1; ./ld 300 1` });
  expect(run.report.verdict).toBe('out-of-memory');
  expect(run.log).toMatch(/Pacing could not help: `ld` ran alone, and needs more than \d+/);
});
