const { session } = require('../../../guest/connection');
const { step } = require('../../../guest/runner');

test('the action is refused, and names the boot option', async () => {
  const run = await step({ 'max-processes': 20, run: 'touch started' }, { after: 'ls' });
  expect(run).toMatchObject({
    exitCode: 125,
    output: '',
    summary: expect.stringContaining('remove `cgroup_disable=memory`'),
  });
});

test('the command line needs only the controllers asked for', async () => {
  const storm = await session(
    'person',
    'limit-action run --max-processes 20 --report-path r.json -- storm 50 >&2; cat r.json',
  );
  expect(JSON.parse(storm.stdout)).toMatchObject({
    verdict: 'process-limit',
    memory: { peakBytes: null, neededBytes: null, oomKills: null },
    processes: { deniedForks: 31 },
  });
  expect((await session('person', 'limit-action run --memory 64M -- true')).exitCode).toBe(125);
});
