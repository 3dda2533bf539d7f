const { root } = require('../../../guest/connection');
const { preparePodman } = require('../../../guest/docker');
const { step } = require('../../../guest/runner');
const { workflow } = require('../../../guest/workflow');
const { MiB } = require('../support');

const podman = 'podman run --network none';
const listed = 'podman --cgroup-manager=cgroupfs ps -aq';

beforeAll(preparePodman);
// Its first call leaves a process that keeps the user namespace.
afterAll(() => root('systemd-run -q --wait --collect --uid runner podman --cgroup-manager=cgroupfs system migrate'));

test('a container is measured, and the script keeps sight of its limit', async () => {
  const run = await step({
    memory: '400M',
    run: `${podman} -d --rm small sh -c 'sleep 2; hog 150 1000' >id; until ! [ -d /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)/../$(cat id) ]; do sleep 0.5; done
      cat /sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)/memory.max`,
  });
  expect(run.report).toMatchObject({ verdict: 'passed', warnings: [] });
  expect(Math.abs(run.report.memory.neededBytes - 150 * MiB)).toBeLessThan(8 * MiB);
  expect(Number(run.log.match(/^\d+$/m))).toBeCloseTo(400 * MiB, -7);
});

test('a container that outgrows the limit is named', async () => {
  const { report } = await step({ memory: '200M', run: `${podman} --rm small hog 400` });
  expect(report.headline).toMatch(
    /^Out of memory: .* container of `localhost\/small:latest` at the run's limit of 200/,
  );
});

test('also when its group has gone before the supervisor gets a CPU', async () => {
  const run = `${podman} --rm -v $PWD:/w small sh -c 'touch /w/ready; until [ -e /w/go ]; do sleep 0.1; done; hog 400' || touch over`;
  const during = 'await ready; sleep 1; kill -STOP $pid; touch go; await over; kill -CONT $pid';
  const { report } = await step({ memory: '200M', run }, { during });
  expect(report.headline).toMatch(/container of `localhost\/small:latest` at .* 200 MiB/);
});

test('a `RUN` line is held', async () => {
  const run = "printf 'FROM small\\nRUN hog 400\\n' >Dockerfile; podman build --network none .";
  expect((await step({ memory: '200M', run })).report).toMatchObject({
    verdict: 'out-of-memory',
    memory: { oomOwner: { kind: 'own' } },
  });
});

test('a cancel ends a container, and `--rm` still removes it', async () => {
  const run = await step(
    { memory: '200M', grace: '1s', run: `${podman} --rm -v $PWD:/w small sh -c 'touch /w/ready; exec sleep 600'` },
    {
      during: 'await ready; kill -INT $pid',
      after: `for _ in {1..30}; do [ -z "$(${listed})" ] && break; sleep 1; done; ${listed}`,
    },
  );
  expect(run.report).toMatchObject({ verdict: 'cancelled', details: expect.arrayContaining(['Stopped 1 container.']) });
  expect(run.output).toBe('');
});

test("in a held job, a container is its step's", async () => {
  const { steps } = await workflow({
    steps: [
      { uses: 'org/limit-action/job@v1', with: { memory: '200M' } },
      { name: 'small', run: `${podman} --rm -m 50m small cat /sys/fs/cgroup/memory.max` },
      { name: 'hog', run: `${podman} --rm small hog 400` },
    ],
  });
  expect(steps.small).toMatchObject({ result: 'Succeeded', log: expect.stringContaining(`${50 * MiB}\n`) });
  expect(steps.hog.annotations[0].message).toMatch(/container of `localhost\/small:latest` at the limit of 200 MiB/);
});
