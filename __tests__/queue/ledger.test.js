const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const { crowd } = require('../../bench/queue-crowd');
const { identify } = require('../../src/proc/identity');
const { Ledger, ticketId } = require('../../src/queue/ledger');
const { lookUpNeeds, noteNeed } = require('../../src/queue/needs');
const { awaitTurn } = require('../../src/queue/wait');
const { scratchFolder } = require('../history/support');

const scratch = scratchFolder();
const ownFolder = () => `${scratch.path}/${process.getuid()}`;
const ticketOf = (pid, fields) => ({
  ...{ id: ticketId(identify(pid)), arrivedAt: os.uptime(), givesUpAt: null, isRunning: false },
  ...{ reservedBytes: 60, usedBytes: 0, group: '/', ...fields },
});

let ledger;
let other;
beforeEach(() => {
  ledger = new Ledger(scratch.path);
  ledger.open();
  other = spawn('sleep', ['600']);
});
afterEach(() => other.kill());

function wait(fields, waiting) {
  const room = { capacity: () => 100, measuredCapacity: () => 100 };
  const usual = { ...room, onWait() {}, signal: new AbortController().signal };
  return awaitTurn(ledger, ticketOf(process.pid, fields), { ...usual, ...waiting });
}
const mayStartAtOnce = async (waiting) => (await wait({ givesUpAt: os.uptime() }, waiting)).mayStart;

test("a job waits for another user's job, until that one dies", async () => {
  ledger.write(ticketOf(other.pid, { isRunning: true }));
  fs.renameSync(ownFolder(), `${scratch.path}/4242`);
  ledger.open();
  const onWait = jest.fn(() => other.kill('SIGKILL'));
  expect(await wait({}, { onWait })).toMatchObject({ mayStart: true, running: 0 });
  expect(onWait.mock.calls[0][0]).toEqual({ mayStart: false, running: 1, ahead: 0, freeBytes: 40 });
  expect(ledger.read()).toMatchObject([{ id: ticketId(identify(process.pid)), isRunning: true }]);
});

test('a job that uses more than it reserved counts with what it uses', async () => {
  ledger.write(ticketOf(other.pid, { isRunning: true, reservedBytes: 10 }));
  expect(await mayStartAtOnce()).toBe(true);
  ledger.write(ticketOf(other.pid, { isRunning: true, reservedBytes: 10, usedBytes: 50 }));
  expect(await mayStartAtOnce()).toBe(false);
});

test('what else fills the cap is allowed for', async () => {
  ledger.write(ticketOf(other.pid, { isRunning: true, reservedBytes: 10 }));
  expect(await mayStartAtOnce({ measuredCapacity: () => 65 })).toBe(false);
});

test('a job that takes the room between the look and the claim is seen', async () => {
  const measuredCapacity = () => {
    ledger.write(ticketOf(other.pid, { isRunning: true }));
    return 100;
  };
  expect(await mayStartAtOnce({ measuredCapacity })).toBe(false);
  expect(ledger.read().filter(({ isRunning }) => isRunning)).toHaveLength(1);
});

test('a waiting job that is stuck past its time holds up nobody', async () => {
  ledger.write(ticketOf(other.pid, { arrivedAt: 0 }));
  expect(await mayStartAtOnce()).toBe(false);
  ledger.write(ticketOf(other.pid, { arrivedAt: 0, givesUpAt: 0 }));
  const uptime = jest.spyOn(os, 'uptime').mockReturnValue(1000);
  expect(await mayStartAtOnce().finally(() => uptime.mockRestore())).toBe(true);
});

test('a cancel ends the wait', async () => {
  ledger.write(ticketOf(other.pid, { isRunning: true }));
  const cancel = new AbortController();
  const waiting = wait({}, { signal: cancel.signal, onWait: () => cancel.abort() });
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
});

test('tickets of dead jobs, of an earlier boot and damaged ones count for nothing, and are cleared away', async () => {
  const folder = `${ownFolder()}/tickets`;
  ledger.write(ticketOf(other.pid));
  const [name] = fs.readdirSync(folder);
  fs.copyFileSync(`${folder}/${name}`, `${folder}/${name.replace(/\.[^.]+\./, '.earlier.')}`);
  fs.copyFileSync(`${folder}/${name}`, `${folder}/${name.replace('-', '-9')}`);
  for (const text of ['', 'null', '{"reservedBytes": "x"}']) {
    fs.writeFileSync(`${folder}/${name}`, text);
    expect(ledger.read()).toEqual([]);
  }
  fs.rmSync(`${folder}/${name}`);
  execFileSync('mkfifo', [`${folder}/${name}`]);
  expect(ledger.read()).toEqual([]);
  other.kill();
  await once(other, 'exit');
  ledger.open();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('runners that ask at once all get a turn, and never overbook', async () => {
  const { turns, mostHeld } = await crowd({ runners: 16, turns: 2, seed: 1 });
  expect(turns).toBe(32);
  expect(mostHeld).toBeLessThanOrEqual(100);
});

describe('needs', () => {
  const subject = { repository: 'acme/secret', workflow: '../CI', job: 'build' };
  const now = Math.floor(Date.now() / 1000);

  test("are found among every user's, for the same job only, and name nobody", () => {
    noteNeed(scratch.path, subject, { at: now - 1, bytes: 7, kind: 'whole' });
    fs.renameSync(ownFolder(), `${scratch.path}/4242`);
    noteNeed(scratch.path, subject, { at: now, bytes: 5, kind: 'killed' });
    expect(
      lookUpNeeds(scratch.path, subject, now)
        .map(({ bytes }) => bytes)
        .sort(),
    ).toEqual([5, 7]);
    expect(lookUpNeeds(scratch.path, { ...subject, job: 'test' }, now)).toEqual([]);
    expect(lookUpNeeds(scratch.path, subject, now + 31 * 24 * 3600)).toEqual([]);
    expect(fs.readdirSync(scratch.path, { recursive: true }).join()).not.toMatch(/acme|CI|build/);
  });

  test('stay few, and those of jobs that no longer run are removed', () => {
    for (let run = 0; run < 200; run++)
      noteNeed(scratch.path, subject, { at: now - 200 + run, bytes: run % 50, kind: 'whole' });
    expect(lookUpNeeds(scratch.path, subject, now)).toMatchObject([{ bytes: 49 }]);
    const [old] = fs.readdirSync(`${ownFolder()}/needs`);
    fs.utimesSync(`${ownFolder()}/needs/${old}`, 1, 1);
    noteNeed(scratch.path, { ...subject, job: 'new' }, { at: now, bytes: 1, kind: 'whole' });
    expect(fs.readdirSync(`${ownFolder()}/needs`)).not.toContain(old);
  });
});
