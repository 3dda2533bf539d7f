const { session } = require('../../../guest/connection');
const { step } = require('../../../guest/runner');

test('the step is refused, and names the boot option', async () => {
  const run = await step({ memory: '64M', run: 'touch started' }, { after: 'ls' });
  expect(run).toMatchObject({
    exitCode: 125,
    output: '',
    summary: expect.stringMatching(/hybrid[\s\S]*systemd\.unified_cgroup_hierarchy=1/),
  });
});

test('doctor and setup say the same', async () => {
  expect(await session('root', 'limit-action doctor')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('[FAIL] Linux with cgroup v2'),
  });
  expect(await session('root', 'limit-action setup')).toMatchObject({
    exitCode: 125,
    stderr: expect.stringContaining('hybrid'),
  });
});

test('without limits, a timeout still works and a budget fails', async () => {
  const unlimited = { memory: '64M', 'on-unsupported': 'warn' };
  const slow = await step({ ...unlimited, timeout: '1s', run: 'hog 1 60000; :' }, { after: 'pgrep -x hog -r S' });
  expect([slow.outputs.verdict, slow.output]).toEqual(['timed-out', '']);
  expect((await step({ ...unlimited, 'memory-budget': '1G', run: 'true' })).outputs.verdict).toBe('over-budget');
});
