// How the user's own Docker settings fare under a run. The sockets are plain files, and `docker` is a script.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { BuildxStore } = require('../../src/containers/docker/buildx-store');
const { findEndpoint } = require('../../src/containers/docker/endpoint');
const { filesIn, makeFolder } = require('../../src/containers/folder');
const { bypassLine, cleanUpLine, dockerScript } = require('../../src/containers/scripts');
const { runnersPathFolder } = require('../../src/install/places');
const { runnersDockerScript } = require('../../src/install/runners-docker');
const { setDockerOnPath } = require('../../src/setup/path-file');
const { proxyPrefix } = require('../../src/proc/daemons');

let home;
beforeEach(() => {
  home = fs.mkdtempSync(`${os.tmpdir()}/it's home-`);
});
afterEach(() => fs.rmSync(home, { recursive: true }));

function put(name, content, mode = 0o644) {
  fs.mkdirSync(path.dirname(`${home}/${name}`), { recursive: true });
  fs.writeFileSync(`${home}/${name}`, typeof content === 'string' ? content : JSON.stringify(content), { mode });
  return `${home}/${name}`;
}
const get = (name) => JSON.parse(fs.readFileSync(`${home}/${name}`, 'utf8'));

test('the daemon is the one that `docker` would use, if it is on this host', () => {
  const [given, rootless] = [put('given.sock', ''), put('rootless.sock', '')];
  const context = (Name, Host) =>
    put(`.docker/contexts/meta/${Name}/meta.json`, { Name, Endpoints: { docker: { Host } } });
  context('rootless', `unix://${rootless}`);
  context('far', 'ssh://far.invalid');
  put('.docker/config.json', { currentContext: 'rootless' });
  const find = (env) => findEndpoint({ HOME: home, ...env });
  expect(find({})).toMatchObject({ socket: rootless, context: 'rootless' });
  expect(find({ DOCKER_HOST: `unix://${given}`, DOCKER_CONTEXT: 'far' })).toMatchObject({ socket: given });
  for (const env of [
    { DOCKER_CONTEXT: 'far' },
    { DOCKER_HOST: 'tcp://far.invalid' },
    { DOCKER_HOST: `unix://${home}/no` },
  ]) {
    expect(find(env)).toBeUndefined();
  }
});

test.each([
  ['ps', {}, true, false],
  ['context create copy', {}, false, false],
  ['ps', { DOCKER_CONTEXT: 'default' }, true, false],
  ['ps', { DOCKER_CONTEXT: 'far' }, false, true],
  ['ps', { DOCKER_CONFIG: 'switched' }, false, true],
  ['--context far ps', {}, true, true],
  ['ps', { DOCKER_HOST: 'tcp://far.invalid' }, false, true],
])('`docker %s` with %j: keeps our address %s, is noted %s', (command, env, keepsOurs, isNoted) => {
  const ours = `unix://${proxyPrefix}1/run/docker.sock`;
  put('switched/config.json', '{\n\t"currentContext": "far"\n}');
  const real = put('real docker', '#!/bin/sh\necho "$DOCKER_HOST $*"', 0o755);
  const files = filesIn(home);
  const script = put('docker', dockerScript(real, files, 'default'), 0o755);
  const said = execFileSync(script, command.split(' '), { cwd: home, env: { HOME: home, DOCKER_HOST: ours, ...env } });
  expect(`${said}`).toBe(`${keepsOurs ? ours : (env.DOCKER_HOST ?? '')} ${command}\n`);
  expect(fs.existsSync(files.elsewhere)).toBe(isNoted);
});

test.each([
  ['load -i file', 'daemon'],
  ['image save small', 'daemon'],
  ['container cp a box:b', 'daemon'],
  ['container run cp', 'docker'],
  ['run load', 'docker'],
  ['image build .', 'docker'],
])('`docker %s` goes to %s.sock', (command, socket) => {
  const folder = `unix://${proxyPrefix}1/run`;
  const real = put('real docker', '#!/bin/sh\necho "$DOCKER_HOST"', 0o755);
  const script = put('docker', dockerScript(real, filesIn(home), undefined), 0o755);
  const said = execFileSync(script, command.split(' '), { env: { DOCKER_HOST: `${folder}/docker.sock` } });
  expect(`${said}`).toBe(`${folder}/${socket}.sock\n`);
});

test("buildx's builders go into a run and come out of it with the right address", () => {
  const builder = (Endpoint) => ({ Nodes: [{ Endpoint }] });
  for (const name of ['old', 'removed']) put(`.docker/buildx/instances/${name}`, builder('unix:///real'));
  put('.docker/buildx/instances/far', builder('ssh://far.invalid'));
  put('.docker/buildx/current', { Key: 'unix:///real', Name: 'old' });
  put('.docker/buildx/.buildNodeID', '7');
  const store = new BuildxStore(
    `${home}/copy`,
    'unix:///ours',
    { host: 'unix:///real', context: 'default' },
    { HOME: home },
  );
  expect(['instances/old', 'current', '.buildNodeID'].map((name) => get(`copy/${name}`))).toEqual([
    builder('unix:///ours'),
    { Key: 'unix:///ours', Name: 'old' },
    7,
  ]);

  put('.docker/buildx/instances/of-another-run', builder('unix:///real'));
  put('copy/instances/new', builder('unix:///ours'));
  put('copy/current', { Key: 'unix:///ours', Name: 'new' });
  fs.rmSync(`${home}/copy/instances/removed`);
  for (const name of ['far', 'new', 'default']) put(`copy/activity/${name}`, '');
  store.writeBack();
  expect(store.usedElsewhere()).toEqual(['far']);
  expect(fs.readdirSync(`${home}/.docker/buildx/instances`)).toEqual(['far', 'new', 'of-another-run', 'old']);
  expect(get('.docker/buildx/instances/new')).toEqual(builder('unix:///real'));
  expect(get('.docker/buildx/current')).toEqual({ Key: 'unix:///real', Name: 'new' });
});

test('no socket is made in a folder that others can enter, or behind a link', () => {
  const group = { folder: home };
  fs.mkdirSync(`${home}/open`);
  fs.chmodSync(`${home}/open`, 0o755);
  fs.symlinkSync(home, `${home}/link`);
  for (const base of ['open', 'link']) expect(() => makeFolder(group, 'run', `${home}/${base}`)).toThrow('private');
  makeFolder(group, 'run', `${home}/new`);
  expect(fs.statSync(`${home}/new`).mode & 0o777).toBe(0o700);
});

test("a dead supervisor's watchdog leads clients to the daemon, and later stops what was started", () => {
  const files = filesIn(`${home}/run`);
  put('run/started', 'one\ntwo\n');
  put('run/docker.sock', 'dead');
  fs.symlinkSync(put('real.sock', 'alive'), files.daemon);
  const sh = (line) => `${execFileSync('sh', ['-c', line])}`;
  sh(bypassLine(files));
  expect(fs.readFileSync(files.dockerSocket, 'utf8')).toBe('alive');
  sh(`${cleanUpLine(undefined, files, 4)}; true`);
  const docker = put('docker', '#!/bin/sh\necho "$DOCKER_HOST $*"', 0o755);
  expect(sh(cleanUpLine(docker, files, 1.5))).toBe(`unix://${files.daemon} stop -t 2 one two\n`);
  expect(fs.readdirSync(home)).toEqual(['docker', 'real.sock']);
});

test("the runner's `docker` is put on its PATH once, only where there is Docker, and outside a job changes nothing", () => {
  const pathFile = put('.path', `${home}/bin\n`);
  const afterSetting = (isWanted) => {
    setDockerOnPath(home, isWanted);
    return fs.readFileSync(pathFile, 'utf8');
  };
  expect(afterSetting(true)).toBe(`${home}/bin\n`);
  put('bin/docker', '#!/bin/sh\necho "[$DOCKER_HOST] $# $1"', 0o755);
  const PATH = `${runnersPathFolder}:${home}/bin`;
  expect([true, true, false].map(afterSetting)).toEqual([`${PATH}\n`, `${PATH}\n`, `${home}/bin\n`]);
  const script = put('for-runners', runnersDockerScript, 0o755);
  expect(`${execFileSync(script, ['a *', 'b'], { env: { PATH } })}`).toBe('[] 2 a *\n');
});
