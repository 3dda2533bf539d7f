// What a run does about the daemon's word, with a mock daemon and a folder in place of the cgroup tree.
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const { text } = require('node:stream/consumers');

let mockHostKills = 0;
jest.mock('../../src/proc/system', () => ({ countOomKills: () => mockHostKills, readPageSize: () => 4096 }));

const { Cgroup } = require('../../src/cgroup/cgroup');
const { DockerApi } = require('../../src/containers/docker/api');
const { Fleet } = require('../../src/containers/docker/fleet');
const { Ledger } = require('../../src/containers/ledger');
const { waitUntil } = require('../../src/proc/waiting');

const MiB = 1024 * 1024;
const everything = { graceSeconds: 1, spareSeconds: 20, keeps: () => false };
let folder, server, events, containers, posts, kills, ledger, fleet;

beforeEach(async () => {
  folder = fs.mkdtempSync(`${os.tmpdir()}/fleet-`);
  [containers, posts, kills] = [{}, [], []];
  server = http.createServer(async (request, response) => {
    const [, kind, id, verb] = request.url.split(/[/?]/);
    if (kind === 'events') {
      events = response;
      return response.flushHeaders();
    }
    if (request.method === 'POST') posts.push(`${verb} ${id} ${await text(request)}`.trim());
    if (verb === 'stop' && id === 'stubborn') return response.writeHead(500).end('no');
    if (verb === 'stop') tell(id, 'die');
    response.writeHead(containers[id] ? 200 : 404).end(JSON.stringify(containers[id]));
  });
  await once(server.listen(`${folder}/socket`), 'listening');
  const group = Cgroup.top({ mountPoint: `${folder}/tree`, root: '', features: [] })
    .child('run')
    .create();
  const plan = () => ({ limits: { memory: { value: 200 * MiB }, swap: { value: 0 } }, maySwap: false });
  ledger = new Ledger({ group, plan, starter() {}, onKill: (kill) => kills.push(kill), attempt: (action) => action() });
  fleet = new Fleet(new DockerApi(`${folder}/socket`), ledger, `${folder}/started`, async () => false);
});

afterEach(async () => {
  await fleet.release(everything);
  for (const member of ledger.members) member.leave();
  server.close().closeAllConnections();
  fs.rmSync(folder, { recursive: true });
});

const tell = (ID, Action, Attributes) => events.write(`${JSON.stringify({ Action, Actor: { ID, Attributes } })}\n`);
const until = async (isDone) => expect(await waitUntil(isDone, 20)).toBe(true);

async function start(id, { mebibytes = 1, isRunning = false, name = id, labelled = true } = {}) {
  containers[id] = {
    ...{ Id: id, Name: `/${name}`, State: { Running: isRunning } },
    Config: { Image: `image-of-${id}`, Labels: labelled ? { 'limit-action.asked': '{}' } : null },
    HostConfig: labelled ? { Memory: 200 * MiB, MemorySwap: 200 * MiB } : {},
  };
  await fleet.admit(id, false);
  if (isRunning) return;
  const scope = `${folder}/tree/system.slice/docker-${id}.scope`;
  fs.mkdirSync(scope, { recursive: true });
  fs.writeFileSync(`${scope}/memory.stat`, `anon ${mebibytes * MiB}\n`);
  fs.writeFileSync(`${scope}/cgroup.events`, 'populated 1\n');
  tell(id, 'start');
  await until(() => [...ledger.members].every(({ group }) => group));
}

test('the largest is ended once the sum passes the limit, and only it', async () => {
  await start('one', { mebibytes: 90 });
  await start('two', { mebibytes: 100 });
  expect(ledger.measure()).toBe(190 * MiB);
  ledger.enforce();
  expect(kills).toEqual([]);
  await start('three', { mebibytes: 20 });
  for (let look = 0; look < 3; look++) {
    ledger.measure();
    ledger.enforce();
  }
  await until(() => ledger.members.size === 2);
  expect(kills).toEqual([{ image: 'image-of-two', owner: { kind: 'own' }, isForSum: true }]);
  expect(posts).toEqual(['stop two']);
});

test.each([
  ['Docker tells of it', ['oom'], 0, 1],
  ['only the host has counted it', [], 1, 1],
  ['a script exits with 137', [], 0, 0],
  ['`docker kill` meets an OOM kill elsewhere', ['kill'], 1, 0],
])('a death by SIGKILL, where %s', async (_, actions, hostKills, expected) => {
  await start('one');
  mockHostKills += hostKills;
  for (const action of [...actions, 'die']) tell('one', action, { exitCode: '137' });
  await until(() => ledger.members.size === 0);
  expect(kills.map(({ owner }) => owner.kind)).toEqual(Array(expected).fill('own'));
});

test('a `RUN` line whose group is found before Docker tells of its start stays ours', async () => {
  await fleet.listen();
  fs.mkdirSync(`${folder}/tree/system.slice/docker-line.scope`, { recursive: true });
  fleet.admitBuildLine('line', 200 * MiB);
  for (const action of ['start', 'oom']) tell('line', action);
  await until(() => kills.length > 0 || !fleet.has('line'));
  expect(kills).toEqual([{ image: null, owner: { kind: 'own' }, isForSum: false }]);
});

test("a kill is put down to the container's limit when its group goes as it is read", async () => {
  await start('one');
  for (const [name, text] of Object.entries({ 'memory.events': '', 'memory.max': 'max' }))
    fs.writeFileSync(`${folder}/tree/system.slice/docker-one.scope/${name}`, text);
  for (const member of ledger.members) member.checkKills();
  tell('one', 'oom');
  await until(() => kills.length > 0);
  expect(kills[0].owner).toEqual({ kind: 'own' });
});

test("the end spares others' containers and builders, and gives back the limits of what was not made here", async () => {
  await start('running', { isRunning: true });
  await start('builder', { name: 'buildx_buildkit_x0' });
  await start('foreign', { labelled: false });
  await start('taken');
  tell('taken', 'die');
  tell('taken', 'start');
  await until(() => !fleet.has('taken'));
  expect(fs.readFileSync(`${folder}/started`, 'utf8')).toBe('foreign\n');
  await fleet.stop(everything);
  await fleet.release(everything);
  const lifted = `{"Memory":${2 ** 52},"MemorySwap":-1}`;
  expect(posts.toSorted()).toEqual([
    'stop foreign',
    `update builder ${lifted}`,
    'update foreign {"Memory":209715200,"MemorySwap":209715200}',
    `update foreign ${lifted}`,
  ]);
});

test('one whose group is out of sight is named', async () => {
  containers.far = { Id: 'far', Name: '/far', State: {}, Config: { Image: 'remote' }, HostConfig: {} };
  await fleet.admit('far', false);
  tell('far', 'start');
  await until(() => ledger.found.unheld.length > 0);
  expect(ledger.found.unheld).toEqual([{ kind: 'unseen', name: 'remote' }]);
});

test('one that the daemon will not stop is named', async () => {
  await start('stubborn');
  await fleet.stop(everything);
  expect(ledger.found.unheld).toEqual([{ kind: 'unstopped', name: 'stubborn' }]);
});
