// Two users' runners under one cap. Each test goes on from the history that those before it left.
const { root, session } = require('../../../guest/connection');
const { cliCommand, unitOf } = require('../../../guest/runner');
const { setPolicy, startSharedHost, stopSharedHost } = require('../../../guest/shared-host');
const { workflow } = require('../../../guest/workflow');
const { MiB } = require('../support');

const users = { one: 'runner', two: 'other' };
const signs = '/run/queue-test';

beforeAll(async () => {
  await root(`install -d -m 777 ${signs}`);
  await startSharedHost('1200M', users);
  await setPolicy(`
defaults: { memory: 900M }
rules:
  - { job: impatient, queue-timeout: 2s }
  - { job: giant, defaults: { memory: 2G } }`);
});
afterAll(async () => {
  await stopSharedHost(users);
  await root(`rm -r ${signs}`);
});

const run = (runner, job, script, more) =>
  workflow({ steps: [{ name: 'Build', run: script }] }, { runner, github: { job }, ...more });
const until = (condition) => `until ${condition} || [ ! -e ${signs} ]; do sleep 0.2; done`;
const sign = (name) => `${signs}/${name}`;
const awaitSign = (name) => until(`[ -e ${sign(name)} ]`);
const someoneWaits = until(`grep -qs '"isRunning":false' /var/lib/limit-action/queue/*/tickets/*.json`);

/** A script that holds memory in one process, says so by a sign, and goes on until `last` is done. */
const holding = (mebibytes, name, last) =>
  `python3 -Sc 'import os; held = b"x" * (${mebibytes} << 20); os._exit(os.system("""touch ${sign(name)}; ${last}""") >> 8)'`;
const logOf = ({ steps }) =>
  Object.values(steps)
    .map(({ log }) => log)
    .join('\n');
/** Runs a script that waits for something that `job` does, and fails if the job ends first. */
async function during(job, script) {
  const early = await Promise.race([job, root(script).then(() => undefined)]);
  if (early) throw new Error(`The job has ended:\n${logOf(early)}`);
}
const cli = async (user, line) => (await session(user, `${cliCommand} ${line}`)).stdout;

test('two 700 MiB jobs under a 1200M cap both pass, one after the other', async () => {
  const first = run('one', 'first', holding(700, 'first', awaitSign('go')));
  await during(first, awaitSign('first'));
  const second = run('two', 'second', 'hog 700 300');
  await during(second, someoneWaits);
  const status = await cli('person', 'status');
  await root(`sleep 1; touch ${sign('go')}`);

  expect([(await first).result, (await second).result]).toEqual(['Succeeded', 'Succeeded']);
  expect(logOf(await first)).not.toContain('Waiting');
  expect(logOf(await second)).toMatch(
    /Waiting for memory, for at most 30m\. The job reserves 900 MiB \(its limit.* 44 MiB is free beside 1 running job\.[\s\S]*Starting, after a wait of/,
  );
  expect(status).toMatch(/Shared cap: 1.17 GiB/);
  expect(status).toMatch(new RegExp(`running +[6-8]\\d\\d MiB +900 MiB +.${unitOf('one')}`));
  expect(status).toMatch(new RegExp(`waiting .* 900 MiB +.${unitOf('two')}`));
});

test('a waiting job can time out or be cancelled, one that could never fit is refused, and a dead one holds nothing', async () => {
  const holder = run('one', 'second', `echo $PPID >${sign('worker')}; touch ${sign('holder')}; sleep 600`);
  await during(holder, awaitSign('holder'));
  const impatient = await run('two', 'impatient', 'echo ran');
  const giant = await run('two', 'giant', 'echo ran');
  const cancelled = await run('two', 'first', 'echo ran', { cancelOn: 'Waiting for memory' });
  expect([impatient, giant, cancelled].map(({ steps }) => steps.Build?.log ?? '').join()).not.toMatch(/^ran/m);
  expect([impatient.result, giant.result, cancelled.result]).toEqual(['Failed', 'Failed', 'Canceled']);
  expect(logOf(impatient)).toMatch(/The job waited \S+ for memory, which is the policy's `queue-timeout`/);
  expect(logOf(giant)).toMatch(/could never fit in the 1.17 GiB.*2 GiB \(policy default\)/);
  // It first ran as the other user.
  expect(logOf(cancelled)).toMatch(/reserves [89]\d\d MiB \(going by its recent runs\)/);

  const next = run('two', 'small', 'true');
  await during(next, someoneWaits);
  await root(`kill -9 $(cat ${sign('worker')})`);
  expect((await next).result).toBe('Succeeded');
  await holder;
});

test('when the cap is hit all the same, the job over its reservation loses to a larger process within its own', async () => {
  await setPolicy('defaults: { memory: 800M }');
  const innocent = run('one', 'first', holding(700, 'innocent', awaitSign('lost')));
  await during(innocent, awaitSign('innocent'));
  const greedy = await run('two', 'small', 'for n in {1..30}; do hog 25 600000 & sleep 0.1; done; wait');
  await root(`touch ${sign('lost')}`);
  expect([greedy.result, (await innocent).result]).toEqual(['Failed', 'Succeeded']);
  expect(logOf(greedy)).toMatch(/reserved \d+ MiB.* it was the job furthest over its reservation/);
});

test("the history has every user's jobs, kills and waits for root, and only their own for others", async () => {
  const all = JSON.parse(await cli('root', 'history --json'));
  expect(all).toMatchObject({ runs: 9, kills: 1, skipped: 0, waits: { refused: 2 } });
  expect(all.jobs[0]).toMatchObject({ job: 'small', lastKill: { killedBy: 'shared-memory', branch: 'main' } });
  expect(all.jobs.find(({ job }) => job === 'second').waits.longestSeconds).toBeGreaterThan(1);
  expect(all.hostPeak.neededBytes).toBeGreaterThan(900 * MiB);
  expect(JSON.parse(await cli('runner', 'history --json'))).toMatchObject({ runs: 3, kills: 0, skipped: 1 });
  expect(await root('ls /var/lib/limit-action/queue/*/tickets | grep -c json || :')).toMatch(/^0/);
});
