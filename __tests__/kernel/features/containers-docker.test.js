const { root } = require('../../../guest/connection');
const { runningContainers, startDocker, stopDocker, uploadDockerode } = require('../../../guest/docker');
const runner = require('../../../guest/runner');
const { workflow } = require('../../../guest/workflow');
const { MiB } = require('../support');

const { action, awaitRunner, cliCommand, delegated, job, node, post, removeRunner, rootOf, startRunner, unitOf, uses } =
  runner;
const step = (inputs, options) => runner.step({ memory: '200M', ...inputs }, { runner: 'docker', ...options });

const build = (line, flags = '') =>
  `printf 'FROM small\\nRUN ${line}\\n' >Dockerfile; docker build --network none --progress plain ${flags} .`;
const twoHogs = 'docker run -d --rm small hog 120 600000; docker run --rm small hog 120 600000';

/** Beside the group, the kernel and the supervisor's sum race for a container that outgrows the limit alone. */
function expectOutOfMemory(run, headline) {
  expect(run.report).toMatchObject({ verdict: 'out-of-memory', headline: expect.stringMatching(headline) });
  expect(run.report).toMatchObject({ memory: { oomOwner: { kind: 'own' } } });
  expect(run.report.suggested.memoryBytes).toBeGreaterThan(250 * MiB);
  expect(run.report.memory.neededBytes).toBeGreaterThan(190 * MiB);
  expect(run.exitCode).toBe(137);
}

async function expectNothingLeft() {
  expect(await runningContainers()).toEqual([]);
  const groups = "find /sys/fs/cgroup -name 'limit-action.run.*' -o -name 'limit-action.job.*' -o -name '*.builds-*'";
  expect(await root(`${groups}; find /tmp/.limit-action-* -mindepth 1`)).toBe('');
}

let driverInUse;
async function switchTo(driver) {
  if (driver !== driverInUse) await startDocker(driver);
  if (!driverInUse) await startRunner('docker', `${delegated}\nSlice=limitaction.slice`);
  driverInUse = driver;
}

afterAll(async () => {
  await removeRunner('docker');
  await root('systemctl stop limitaction.slice');
  await stopDocker();
});

describe.each(['cgroupfs', 'systemd'])('with the %s driver', (driver) => {
  beforeAll(() => switchTo(driver));
  afterAll(expectNothingLeft);

  test.concurrent('a container has the limits, is under the shared cap, and its OOM kill ends the run', async () => {
    const show = 'cd /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup); pwd; cat memory.max pids.max cpu.max; ulimit -n';
    const run = await step({
      ...{ 'max-processes': 64, cpus: 1.5, nofile: 256 },
      run: `docker run --rm -v /sys/fs/cgroup:/sys/fs/cgroup:ro --cgroupns host small sh -c '${show}; hog 400' || sleep 600`,
    });
    expect(run.log).toMatch(/cgroup\/limitaction.slice\/.*\n209715200\n64\n150000 100000\n256\n/);
    expectOutOfMemory(run, 'container of `small`');
  });

  test.concurrent('two containers that fit only one at a time are out of memory', async () => {
    const run = await step({ run: twoHogs, grace: '1s' });
    expectOutOfMemory(run, driver === 'systemd' ? /passed its limit of 200 MiB.*`small`/ : /kernel killed.*`small`/);
  });

  test.concurrent('a Compose service is held', async () => {
    const file = JSON.stringify({ services: { db: { image: 'small', network_mode: 'none', command: 'hog 400' } } });
    expectOutOfMemory(await step({ run: `echo '${file}' >compose.yml; docker compose -p ${driver} up` }), '`small`');
  });

  test("a container's memory is measured, and a `RUN` line is held", async () => {
    const hold = `docker run -d --rm --name held small sh -c 'sleep 2; hog 150 1000; echo over >/dev/stderr; touch /w/over'`;
    const [measured, built] = await Promise.all([
      step({ memory: '400M', run: `${hold.replace('-d', '-d -v $PWD:/w')}; until [ -e over ]; do sleep 0.5; done` }),
      step({ run: build(`echo ${driver}; hog 400`) }),
    ]);
    expect(measured.report).toMatchObject({ verdict: 'passed', warnings: [] });
    expect(Math.abs(measured.report.memory.neededBytes - 150 * MiB)).toBeLessThan(8 * MiB);
    expect(Math.max(...measured.report.timeline.neededBytes)).toBeGreaterThan(145 * MiB);
    expect(measured.report.suggested.memoryBytes).toBeGreaterThan(170 * MiB);
    expectOutOfMemory(built, '`RUN` line');
  });

  test('in a held job, a step is told of its container, and none outlives the job', async () => {
    const { result, steps } = await workflow(
      {
        steps: [
          { name: 'limits', uses: 'org/limit-action/job@v1', with: { memory: '200M', grace: '1s' } },
          { name: 'server', run: 'docker run -d --rm --name server small sleep 600' },
          { name: 'hog', run: 'docker run --rm small hog 400' },
          { name: 'later', if: 'always()', run: 'docker exec server echo alive' },
        ],
      },
      { runner: 'docker' },
    );
    expect(result).toBe('Failed');
    expect(steps.hog.annotations[0].message).toMatch(
      /^Out of memory(?=.*container of `small`).*200 MiB that the job's steps share/,
    );
    expect(steps.later.log).toContain('alive');
    expect(steps['Post limits']).toMatchObject({
      result: 'Succeeded',
      annotations: expect.not.arrayContaining([expect.objectContaining({ level: 'failure' })]),
    });
    await expectNothingLeft();
  });
});

describe('with either driver', () => {
  beforeAll(() => Promise.all([switchTo('systemd'), uploadDockerode()]));
  afterAll(expectNothingLeft);

  test.concurrent('streams, terminals, files and exit codes pass', async () => {
    const run = await step({
      grace: '1s',
      run: `echo piped | docker run -i --rm small sh -c 'cat; exit 7' || echo "exit $?"
        docker run -d -t --name box small sh -c 'tty; until [ -e /tmp/note ]; do sleep 0.2; done; cat /tmp/note' >/dev/null
        echo input | docker exec -i -e DOCKER_HOST box sh -c 'cat; echo "[$DOCKER_HOST]"'
        docker logs -f box >log & echo copied >note; docker cp -q note box:/tmp/; wait; tr -d '\\r' <log
        docker save small | docker load`,
    });
    expect(run.log).toContain('piped\nexit 7\ninput\n[]\n/dev/pts/0\ncopied\nLoaded image: small:latest\n');
    expect(run.report).toMatchObject({ verdict: 'passed', warnings: [] });
  });

  test.concurrent("npm's dockerode works, and what it runs and builds is held", async () => {
    const script = `const docker = new (require("/opt/test/dockerode"))();
      const [{ StatusCode }] = await docker.run("small", ["sh", "-c", "cat /sys/fs/cgroup/memory.max; exit 3"], process.stdout);
      console.log("exit", StatusCode);
      (await docker.buildImage({ context: ".", src: ["Dockerfile"] }, { networkmode: "none", forcerm: true })).resume();`;
    const run = await step({
      run: `printf 'FROM small\\nRUN hog 400\\n' >Dockerfile; ${node} -e '(async () => { ${script} })()'`,
    });
    expect(run.log).toMatch(/209715200\r\nexit 3\n/);
    expectOutOfMemory(run, '`RUN` line');
  });

  test.concurrent("a container's own lower limit is the script's affair, unless the script ends of it", async () => {
    const hog = 'docker run --rm -m 32m small hog 100';
    const { handled, fatal } = await job(
      `${uses('handled', { memory: '200M', run: `${hog} || true` })}; ${uses('fatal', { memory: '200M', run: hog })}`,
      'docker',
    );
    const told = expect.stringContaining("`small` at the container's own limit of 32 MiB");
    expect(handled.report).toMatchObject({ verdict: 'passed', warnings: [told] });
    expect(fatal.report).toMatchObject({ verdict: 'out-of-memory', headline: told, suggested: { memoryBytes: null } });
    expect(fatal.report.advice[0].text).toContain("container's own limit");
  });

  test("a build's cache lasts from run to run, also inside another run, and one that is shared is left alone", async () => {
    const [first, second, shared] = ['', '', '--build-arg BUILDKIT_INLINE_CACHE=1'].map((flags) =>
      build('true', flags),
    );
    const nested = `${cliCommand} run --memory 150M -- sh -c "${second}"`;
    const runs = await job(
      Object.entries({ first, nested, shared })
        .map(([name, run]) => uses(name, { memory: '200M', run }))
        .join('\n'),
      'docker',
    );
    expect(runs.first.report).toMatchObject({ verdict: 'passed', warnings: [] });
    expect(runs.nested.log).toMatch(/RUN true\n#\d+ CACHED/);
    expect(runs.nested.report).toMatchObject({ verdict: 'passed', warnings: [] });
    expect(runs.shared.report.warnings).toEqual([expect.stringContaining('sharing its cache')]);
  });

  test('containers end with their own run, however it ends, and a later run holds one that it starts again', async () => {
    const serve = (name) => `docker run -d --restart always --name ${name} small sleep 600; touch ${name}`;
    const inputs = (name, more) => ({ memory: '200M', grace: '1s', run: `${serve(name)}; sleep 600`, ...more });
    const running = "echo $(docker ps --format '{{.Names}}' | sort)";
    const { output, cancelled, again } = await job(
      `start cancelled ${action(inputs('cancelled'))}; a=$pid; start killed ${action(inputs('killed'))}; b=$pid
      ${uses('kept', inputs('kept', { run: serve('kept'), leftovers: 'keep' }))}
      await cancelled; await killed; ${running}
      kill -INT $a; finish cancelled; docker wait cancelled >/dev/null; ${running}
      kill -9 $b; finish killed; docker wait killed >/dev/null; ${post('killed')}; ${running}
      ${post('kept')}; ${running}
      ${uses('again', { memory: '300M', grace: '1s', run: 'docker start kept; docker exec kept cat /sys/fs/cgroup/memory.max' })}`,
      'docker',
    );
    expect(output).toBe('cancelled kept killed\nkept killed\nkept');
    expect(cancelled.report).toMatchObject({
      verdict: 'cancelled',
      details: expect.arrayContaining(['Stopped 1 container.']),
    });
    expect(again.log).toContain(`${300 * MiB}\n`);
  });

  test('a builder outlives its step with its limits lifted, and a later step is told that it is outside', async () => {
    // BuildKit's own image can't be had here, so a container with a builder's name stands in for one.
    const limit = 'docker exec buildx_buildkit_x0 cat /sys/fs/cgroup/memory.max';
    const create = 'docker buildx create --name mine --use; docker run -d --name buildx_buildkit_x0 small';
    const { output, made, later } = await job(
      `${uses('made', { memory: '200M', run: `${create}; ${limit}` })}
      ${uses('later', { memory: '200M', run: `docker buildx inspect; ${limit}` })}
      ${limit}; docker buildx inspect | grep -E '^(Name|Endpoint)'
      { docker buildx rm mine; docker rm -f buildx_buildkit_x0; } >/dev/null 2>&1`,
      'docker',
    );
    expect(made.log).toContain('209715200\n');
    expect(later.log).toMatch(/Name: +mine/);
    expect(later.report.warnings).toEqual([expect.stringContaining('`buildx_buildkit_x0` worked outside')]);
    expect(output).toMatch(/^\d{16}\nName: +mine\n.*\nEndpoint: +unix:\/\/\/var\/run\/docker.sock$/);
  });

  test.concurrent('a client that goes past us is named, and `translate` gives it the limits', async () => {
    const run = await step({
      containers: 'ignore',
      'memory-high': '190M',
      run: "docker run --rm $(limit-action translate --to docker) small sh -c 'cat /sys/fs/cgroup/memory.max; hog 400'",
    });
    expect(run.log).toContain('209715200\n');
    expect(run.log).toContain('warning: Left out memory-high 190 MiB');
    expect(run.log).toMatch(/::warning.*outside the limits, by the Docker daemon/);
    expect(run.log).not.toMatch(/did not come from|no OOM kill/);
    expect(run.outputs).toMatchObject({ verdict: 'failed', 'suggested-memory': '' });
  });

  test.concurrent('a user without the daemon gets no way to it', async () => {
    const attempt = 'setpriv --reuid other --regid other --clear-groups docker ps';
    const output = await root(`${cliCommand} run --memory 200M -- sh -c '${attempt} || echo refused' 2>&1`);
    expect(output).toMatch(/permission denied.*\nrefused/i);
  });
});

describe('under --all-jobs', () => {
  const setup = (flags) => root(`limit-action setup ${flags} --unit ${unitOf('docker')}; ${awaitRunner('docker')}`);
  const path = () => root(`cat ${rootOf('docker')}/.path`);
  let pathBefore;

  beforeAll(async () => {
    await switchTo('systemd');
    pathBefore = await path();
    await root("mkdir -p /etc/limit-action; echo 'defaults: { memory: 200M }' >/etc/limit-action/policy.yml");
    await setup('--all-jobs --restart');
  });
  afterAll(async () => {
    await setup('--undo --wait');
    await root('rm -rf /etc/limit-action /var/lib/limit-action');
    expect(await path()).toBe(pathBefore);
  });

  test("the runner's own containers are held, and nothing of ours gets into them", async () => {
    const show = 'echo "$(cat /sys/fs/cgroup/memory.max) [$DOCKER_HOST$BUILDX_CONFIG]"';
    const { result, steps } = await workflow(
      {
        container: 'small',
        services: { db: { image: 'small' } },
        steps: [
          { name: 'inside', run: show },
          { name: 'action', uses: 'docker://small', with: { args: 'cat /sys/fs/cgroup/memory.max' } },
          { name: 'hog', run: 'hog 400' },
        ],
      },
      { runner: 'docker' },
    );
    expect(steps.inside.log).toContain('209715200 []');
    expect(steps.action.log).toContain('209715200\n');
    expect(steps.hog.annotations[0].message).toMatch(/^Out of memory(?=.*container of `small`).*200 MiB/);
    expect(steps['Complete runner'].log).not.toContain('outside the limits');
    expect(result).toBe('Failed');
    await expectNothingLeft();
  });

  test('Docker works for the runner and its steps after the supervisor has died', async () => {
    const supervisor = "$(sed -n 's|.*limit-action.job.[0-9]*.\\([0-9]*\\)-.*|\\1|p' /proc/self/cgroup)";
    const { steps } = await workflow(
      {
        services: { db: { image: 'small' } },
        steps: [
          {
            run: `docker run -d --rm small; kill -9 ${supervisor}; until [ -L "\${DOCKER_HOST#unix://}" ]; do sleep 0.1; done`,
          },
          { name: 'later', run: "docker inspect -f '{{.HostConfig.Memory}}' $(docker ps -q)" },
        ],
      },
      { runner: 'docker' },
    );
    expect(steps.later.log).toContain('209715200\n209715200\n');
    expect(steps['Stop containers'].result).toBe('Succeeded');
    await root('for _ in {1..60}; do [ -z "$(ls /tmp/.limit-action-$(id -u runner))" ] && break; sleep 0.5; done');
    await expectNothingLeft();
  });
});
