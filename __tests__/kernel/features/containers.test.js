const { session } = require('../../../guest/connection');
const { startDocker, stopDocker } = require('../../../guest/docker');
const { cliCommand, job, removeRunner, startRunner, delegated, step, uses } = require('../../../guest/runner');
const { withSudo } = require('../support');

const docker = (flags, script) => session('root', `docker run --rm -v /opt:/opt:ro ${flags} small sh -c '${script}'`);
const limited = (command) => `${cliCommand} run --memory 64M -- ${command}`;

beforeAll(async () => {
  await startDocker();
  await startRunner('docker', delegated);
});

afterAll(async () => {
  await removeRunner('docker');
  await stopDocker();
});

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
     for _ in 1 2; do docker exec $id ${limited('/opt/test/bin/hog 200')} 2>/dev/null; echo $?; done; docker kill $id >/dev/null`,
  );
  expect(run.stdout).toBe('137\n137\n');
});

test("docker run takes a step's translated limits, and stops a hog", async () => {
  const run = await step(
    {
      ...{ memory: '96M', 'memory-high': '90M', 'max-processes': 64, cpus: 1.5, nofile: 256 },
      run: 'docker run --rm -v /opt:/opt:ro $(limit-action translate --to docker) small sh -c "cd /sys/fs/cgroup; cat memory.max memory.swap.max pids.max cpu.max; ulimit -n; /opt/test/bin/hog 200" || echo "docker: $?"',
    },
    { runner: 'docker' },
  );
  expect(run.log).toContain('100663296\n0\n64\n150000 100000\n256\n');
  expect(run.log).toContain('docker: 137');
  expect(run.log).toContain('warning: Left out memory-high 90 MiB');
  expect(run.log).toMatch(/::warning.*outside the limits, by the Docker daemon/);
  expect(run.outputs).toMatchObject({ verdict: 'passed', 'suggested-memory': '' });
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
