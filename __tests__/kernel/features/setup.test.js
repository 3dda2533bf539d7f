const { root, session } = require('../../../guest/connection');
const { awaitRunner, job, removeRunner, startRunner, step, unitOf } = require('../../../guest/runner');
const { MiB } = require('../support');

const setup = (flags) => session('root', `limit-action setup ${flags}`);
const only = (...runners) => `--unit ${runners.map(unitOf)}`;
const slice = '/sys/fs/cgroup/limitaction.slice';
const files = () => root('find /etc/systemd/system | sort');
const show = (runner, property) => root(`systemctl show -p ${property} --value ${unitOf(runner)}`);

beforeEach(() => startRunner('one', ''));
afterEach(async () => {
  await Promise.all(['one', 'two'].map((runner) => removeRunner(runner).catch(() => {})));
  await root(`rm -rf /etc/systemd/system/{limitaction.slice,${unitOf('main')}.d}; systemctl daemon-reload`);
});

test('it changes nothing in a dry run or a second time, and restarts only when told, between jobs', async () => {
  const [before, pid] = [await files(), await show('one', 'MainPID')];
  const dry = await session(
    'root',
    'for flag in --dry-run --wait; do runuser -u person -- limit-action setup $flag; done',
  );
  expect(dry.stdout).toContain(`Would write /etc/systemd/system/${unitOf('one')}.d/50-limit-action.conf`);
  expect(dry).toMatchObject({ exitCode: 125, stderr: expect.stringContaining('sudo') });
  expect(await files()).toBe(before);

  expect((await setup(only('one'))).stdout).toContain(`${unitOf('one')}: takes effect at its next start`);
  expect((await step({ memory: '64M', run: ':' }, { runner: 'one' })).log).toContain('sudo systemctl restart');

  const begin = 'GITHUB_REPOSITORY=acme/app GITHUB_WORKFLOW=CI sleep 600 & touch /var/tmp/busy';
  const running = job(`${begin}; await /var/tmp/idle; echo whole`, 'one');
  await root('until [ -e /var/tmp/busy ]; do sleep 0.1; done');
  const [restart, undo] = await Promise.all([setup(`${only('one')} --restart`), setup(`${only('one')} --undo`)]);
  expect(restart).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/^No file needs.*\n.*is running a job/) });
  expect(undo).toMatchObject({ exitCode: 125, stderr: expect.stringContaining('is running a job') });
  expect(await show('one', 'MainPID')).toBe(pid);

  const waited = await root(`
    limit-action setup ${only('one')} --wait >/var/tmp/said &
    until grep -qs waiting /var/tmp/said; do kill -0 $!; sleep 0.1; done
    touch /var/tmp/idle; wait $!; cat /var/tmp/said; rm /var/tmp/{busy,idle,said}`);
  expect(waited).toMatch(/waiting for the job `build` of `CI` in `acme\/app` to end\.\n.*restarted\.\n.*is ready\./);
  expect((await running).output).toBe('whole');
});

test("it takes back the released version's KillMode where that was not needed, and names what it can't change", async () => {
  await root(`
    cd /etc/systemd/system; sed -i /KillMode/d ${unitOf('one')}; mkdir ${unitOf('one')}.d; cd ${unitOf('one')}.d
    printf '[Service]\\nDelegate=yes\\nKillMode=mixed\\n' >50-limit-action.conf
    printf '[Service]\\nDelegate=no\\n' >override.conf`);
  const [unknown, overridden] = await Promise.all([setup('--unit nonesuch'), setup(only('one'))]);
  expect(unknown).toMatchObject({ exitCode: 125, stderr: expect.stringContaining('no unit `nonesuch.service`') });
  expect(overridden).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('drop-in overrides Delegate=') });
  expect(await show('one', 'KillMode')).toBe('control-group');
});

test('the shared cap changes at once, takes in a new runner, holds, is dropped, and is undone past a leftover', async () => {
  const before = await files();
  const kernelCap = () => root(`cat ${slice}/memory.max`);
  expect((await setup(`${only('one')} --shared-memory 1G --restart`)).stdout).toContain('caps its runners at 1 GiB');
  expect(await setup(`${only('one')} --shared-memory 400M`)).toMatchObject({ exitCode: 0 });
  expect(await kernelCap()).toBe(String(400 * MiB));

  await startRunner('two', '');
  await root(`echo 1G >${slice}/memory.max`);
  const doctor = await session('person', 'limit-action doctor --json');
  expect(doctor.exitCode).toBe(1);
  expect(Object.fromEntries(JSON.parse(doctor.stdout).checks.map((check) => [check.name, check]))).toMatchObject({
    'Memory limit': { status: 'ok' },
    'Process limit': { status: 'ok' },
    Seal: { status: 'ok' },
    'Shared cap': { status: 'failed', detail: expect.stringContaining('gives 400 MiB, but the kernel holds 1 GiB') },
    [unitOf('one')]: { status: 'ok', detail: 'delegated, under the shared cap' },
    [unitOf('two')]: { status: 'failed', detail: expect.stringContaining('no `Delegate=yes`') },
    [unitOf('main')]: { status: 'failed', detail: 'It is outside the shared cap.' },
  });
  expect(await setup(`${only('two')} --restart`)).toMatchObject({ exitCode: 0 });

  await root(`${awaitRunner('one')}; ${awaitRunner('two')}`);
  await job('setsid hog 150 600000 </dev/null &>/dev/null &', 'one');
  await root(`until (( $(sed -n 's/^anon //p' ${slice}/memory.stat) > ${150 * MiB} )); do sleep 0.1; done`);
  expect((await setup(`${only('one')} --shared-memory 100M`)).stderr).toContain('would kill their work');
  const { report } = await step({ memory: '380M', run: 'hog 300' }, { runner: 'two' });
  expect(report.memory.oomOwner).toMatchObject({ kind: 'enclosing', group: '/limitaction.slice', limit: 400 * MiB });

  expect(await setup(`${only('one', 'two')} --shared-memory unlimited`)).toMatchObject({ exitCode: 0 });
  expect(await kernelCap()).toBe('max');
  await root('pgrep -x hog');
  expect(await setup('--undo --restart')).toMatchObject({ exitCode: 0 });
  await removeRunner('two');
  expect(await files()).toBe(before);
  expect(await show('one', 'ControlGroup')).toBe(`/system.slice/${unitOf('one')}`);
  await root(`test ! -e ${slice}`);
  expect(await setup(`${only('one')} --restart`)).toMatchObject({ exitCode: 0 });
});
