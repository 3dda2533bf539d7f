const { root, session } = require('../../../guest/connection');
const { awaitRunner, job, removeRunner, startRunner, step, unitOf } = require('../../../guest/runner');
const { MiB } = require('../support');

const setup = (flags) => session('root', `limit-action setup ${flags}`);
const files = () => root('find /etc/systemd/system | sort');
const mainPid = (runner) => root(`systemctl show -p MainPID --value ${unitOf(runner)}`);
const hogIn = (runner, inputs) => step({ memory: '64M', run: 'hog 200', ...inputs }, { runner });

beforeEach(() => startRunner('one', ''));
afterEach(async () => {
  await root('limit-action setup --undo');
  await removeRunner('one');
});

test('it finds the runners, changes nothing in a dry run or a second time, and restarts only when told', async () => {
  const [before, pid] = [await files(), await mainPid('one')];
  const dry = await session('person', 'limit-action setup --dry-run');
  expect(dry.stdout).toContain(`Would write /etc/systemd/system/${unitOf('one')}.d/50-limit-action.conf`);
  expect(await session('person', 'limit-action setup')).toMatchObject({
    exitCode: 125,
    stderr: expect.stringContaining('sudo'),
  });
  expect(await files()).toBe(before);

  expect((await setup('')).stdout).toContain(`${unitOf('one')}: takes effect at its next start`);
  expect((await setup('')).stdout).toContain('No file needs to change.');
  expect(await mainPid('one')).toBe(pid);
  expect((await hogIn('one')).log).toContain(`sudo systemctl restart ${unitOf('one')}`);
});

test('it never restarts a runner, or undoes its set-up, during a job', async () => {
  const running = job('touch /var/tmp/busy; await /var/tmp/idle; echo whole', 'one');
  await root('until [ -e /var/tmp/busy ]; do sleep 0.1; done');
  const refused = await setup(`--unit ${unitOf('one')} --restart`);
  const undo = await setup('--undo');
  await root('touch /var/tmp/idle');
  expect(undo).toMatchObject({ exitCode: 125, stderr: expect.stringContaining('is running a job') });
  expect(refused).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('is running a job') });
  expect((await running).output).toBe('whole');
  await root('rm /var/tmp/busy /var/tmp/idle');
});

test('it names an unknown unit, and a drop-in that overrides its own', async () => {
  expect(await setup('--unit nonesuch')).toMatchObject({
    exitCode: 125,
    stderr: expect.stringContaining('no unit `nonesuch.service`'),
  });
  await root(
    `cd /etc/systemd/system; mkdir ${unitOf('one')}.d; printf '[Service]\\nDelegate=no\\n' >${unitOf('one')}.d/override.conf`,
  );
  expect(await setup('')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('another drop-in overrides Delegate='),
  });
});

test('--shared-memory caps runners together, and --undo takes it away', async () => {
  await startRunner('two', '');
  const before = await files();
  const units = `--unit ${unitOf('one')},${unitOf('two')}`;
  expect((await setup(`${units} --shared-memory 400M --restart`)).stdout).toContain('caps its runners at 400 MiB');
  await root(`${awaitRunner('one')}; ${awaitRunner('two')}`);
  const runs = await Promise.all(
    ['one', 'two'].map((runner) => hogIn(runner, { memory: '300M', run: 'hog 250 5000' })),
  );
  const killed = runs.find(({ report }) => report.verdict === 'out-of-memory');
  expect(killed.report.memory.oomOwner).toEqual({ kind: 'enclosing', group: '/limitaction.slice', limit: 400 * MiB });

  expect((await setup(`${units} --undo --restart`)).exitCode).toBe(0);
  expect(await files()).toBe(before);
  expect(await root(`systemctl show -p ControlGroup ${unitOf('two')}`)).toContain('=/system.slice/');
  await removeRunner('two');
});

test('doctor tries the limits, and names a runner that is not set up', async () => {
  const failing = await session('person', 'limit-action doctor --json');
  const statuses = Object.fromEntries(JSON.parse(failing.stdout).checks.map(({ name, status }) => [name, status]));
  expect(failing.exitCode).toBe(1);
  expect(statuses).toMatchObject({
    'Memory limit': 'ok',
    'Process limit': 'ok',
    Seal: 'ok',
    [unitOf('one')]: 'failed',
  });

  await setup('--restart');
  expect(await session('root', 'limit-action doctor')).toMatchObject({
    exitCode: 0,
    stdout: expect.not.stringContaining('FAIL'),
    stderr: '',
  });
});
