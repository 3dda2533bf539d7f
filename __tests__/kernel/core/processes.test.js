const { step } = require('../../../guest/runner');

const { isOldKernel } = require('../support');

const peak = (processes) => (isOldKernel ? '' : String(processes));
// With no `pids.peak`, a limit is named only if it is still full when the supervisor looks.
const hold = isOldKernel ? 2500 : 0;
const leftBehind = 'groups_left; ps -o stat= -C storm,bomb | grep -v Z';

test('a fork storm is held at the limit, counted, and cleared away', async () => {
  const run = await step({ 'max-processes': 20, run: `storm 100 ${hold}` }, { after: leftBehind });
  expect(run.log).toContain('forked 18, denied 82');
  expect(run.outputs).toMatchObject({
    verdict: 'process-limit',
    'exit-code': '1',
    'denied-forks': '82',
    'peak-processes': peak(20),
  });
  expect(run.report.processes.denialOwner).toEqual({ kind: 'own' });
  expect(run.output).toBe('');
});

test('a fork bomb leaves nothing behind', async () => {
  const run = await step({ 'max-processes': 32, run: 'bomb' }, { after: leftBehind });
  expect(run.outputs).toMatchObject({ verdict: 'process-limit', 'peak-processes': peak(32) });
  expect(run.output).toBe('');
});

test.concurrent('a build that recovers from a denied fork passes, with a warning', async () => {
  const run = await step({ 'max-processes': 5, run: `storm 5 ${hold} || echo recovered` });
  expect(run.outputs).toMatchObject({ verdict: 'passed', 'denied-forks': '2' });
  expect(run.log).toMatch(/::warning.*denied 2 forks at its limit of 5 processes/);
});

test.concurrent('an unrelated signal after a denied fork is a plain failure', async () => {
  const run = await step({ 'max-processes': 5, run: 'storm 5 || kill -SEGV $$' });
  expect(run.outputs).toMatchObject({ verdict: 'failed', 'exit-code': '139' });
});

test.concurrent('threads count, and the report says so', async () => {
  const run = await step({ 'max-processes': 16, run: 'threads 50' });
  expect(run.outputs).toMatchObject({ verdict: 'process-limit', 'exit-code': '134' });
  expect(run.log).toContain('Threads count as processes: 2 processes ran 16 threads.');
});

test.concurrent('a command runs under a limit of one process', async () => {
  const run = await step({ 'max-processes': 1, run: 'echo alone' });
  expect(run.outputs).toMatchObject({ verdict: 'passed', 'peak-processes': peak(1), 'denied-forks': '0' });
});
