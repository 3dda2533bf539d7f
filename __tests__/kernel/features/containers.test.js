const { session } = require('../../../guest/connection');
const { startDocker, stopDocker } = require('../../../guest/docker');
const { cliCommand, job, uses } = require('../../../guest/runner');
const { withSudo } = require('../support');

const docker = (flags, script) => session('root', `docker run --rm -v /opt:/opt:ro ${flags} small sh -c '${script}'`);
const limited = (command) => `${cliCommand} run --memory 64M -- ${command}`;

beforeAll(() => startDocker());
afterAll(stopDocker);

test('a container with the default, read-only tree is refused', async () => {
  const run = await docker('', limited('echo started'));
  expect(run).toMatchObject({
    exitCode: 125,
    stdout: '',
    stderr: expect.stringMatching(/read-only[\s\S]*--privileged/),
  });
});

test.each(['private', 'host'])('a writable container with a %s cgroup namespace enforces', async (namespace) => {
  const run = await docker(
    `--privileged --cgroupns ${namespace} -e KEPT=yes`,
    `${limited('env')} && ${limited('/opt/test/bin/hog 200')}`,
  );
  expect(run).toMatchObject({
    exitCode: 137,
    stdout: expect.stringContaining('KEPT=yes'),
    stderr: expect.stringContaining('at its limit of 64 MiB'),
  });
});

test("docker exec keeps working after a run, as a job's container needs", async () => {
  const run = await session(
    'root',
    `id=$(docker run -d --rm --privileged -v /opt:/opt:ro small sleep 100)
     for _ in 1 2; do docker exec $id env ${limited('/opt/test/bin/hog 200')} 2>/dev/null; echo $?; done; docker kill $id >/dev/null`,
  );
  expect(run.stdout).toBe('137\n137\n');
});

test('systemd-run takes the translated limits, and stops a hog', () =>
  withSudo(async () => {
    const flags = '$(limit-action translate --to systemd --memory 48M)';
    const hog =
      "sh -c 'cd /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup); cat memory.max pids.max cpu.max; exec /opt/test/bin/hog 200'";
    const inputs = { memory: '96M', 'max-processes': 64, cpus: 0.755, nofile: 256 };
    const { scope, service } = await job(`
      ${uses('scope', { ...inputs, run: `sudo systemd-run -q --scope ${flags} ${hog} || echo "exit $?"` })}
      ${uses('service', { ...inputs, run: `sudo systemd-run --wait --collect ${flags} /opt/test/bin/hog 200 || true` })}`);
    expect(scope.log).toMatch(/50331648\n64\n75500 100000\n[\s\S]*exit 137/);
    expect(service.log).toContain('oom-kill');
  }));
