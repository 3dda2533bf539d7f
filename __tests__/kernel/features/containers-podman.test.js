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

test.each([
  ['a container of `localhost/small:latest`', `${podman} --rm small hog 400`],
  [
    "a `RUN` line of an image's build",
    "printf 'FROM small\\nRUN hog 400\\n' >Dockerfile; podman build --network none .",
  ],
])('%s is out of memory', async (victim, run) => {
  const { report } = await step({ memory: '200M', run });
  expect(report.headline).toBe(`Out of memory: the kernel killed ${victim} at the run's limit of 200 MiB.`);
});

test('a timeout ends a container, and `--rm` still removes it', async () => {
  const run = await step(
    { memory: '200M', timeout: '8s', grace: '1s', run: `${podman} --rm small sleep 600` },
    { after: listed },
  );
  expect(run.report).toMatchObject({ verdict: 'timed-out', details: expect.arrayContaining(['Stopped 1 container.']) });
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
