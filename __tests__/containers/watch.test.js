const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const { Cgroup } = require('../../src/cgroup/cgroup');
const { ContainerWatch } = require('../../src/supervise/container-watch');

test('if no socket can be made, the run is warned, clients reach the daemon, and nothing is left', async () => {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/watch-`);
  const daemon = net.createServer((client) => client.end('the daemon'));
  await once(daemon.listen(`${folder}/daemon`), 'listening');
  const warn = jest.fn();
  const group = new Cgroup({ mountPoint: folder, root: '', features: [] }, folder);
  const supervision = {
    charge: { group, options: { containers: 'limit' }, warn },
    stopper: {},
    controls: [],
    attempt: (_, action) => action(),
  };
  const watch = ContainerWatch.open(supervision, {
    env: { DOCKER_HOST: `unix://${folder}/daemon`, HOME: folder, PATH: folder },
  });
  jest.spyOn(net.Server.prototype, 'listen').mockReturnThis();
  watch.listen();
  jest.restoreAllMocks();

  const { way } = watch.containers;
  const [answer] = await once(net.connect(way.variables.DOCKER_HOST.ours.replace('unix://', '')), 'data');
  await watch.end(false);
  daemon.close();
  fs.rmSync(folder, { recursive: true });
  expect(String(answer)).toBe('the daemon');
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Containers will run outside the limits: `no socket/)]]);
  expect(fs.existsSync(way.folder)).toBe(false);
});
