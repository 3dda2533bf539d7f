const { root } = require('../../../guest/connection');
const { awaitRunner, removeRunner, startRunner, unitOf } = require('../../../guest/runner');
const { attemptInStockUnit: attempt, snippets } = require('../support');

const unit = unitOf('stock');

beforeEach(() => startRunner('stock', ''));
afterEach(() => removeRunner('stock'));

test('the step is refused, and the manual fix that it prints works', async () => {
  const refused = await attempt();
  expect([refused.exitCode, refused.output]).toEqual([125, '']);
  expect(refused.outputs).toMatchObject({
    verdict: 'refused',
    enforced: 'false',
    'peak-memory-bytes': '',
    'oom-kills': '',
  });
  for (const channel of [refused.log, refused.summary]) {
    expect(channel).toContain(`/etc/systemd/system/${unit}.d`);
    expect(channel).toContain('[Service]\nDelegate=yes\nKillMode=mixed\n');
    expect(channel).toContain('sudo limit-action setup');
    expect(channel).not.toContain('cli.js');
  }
  expect(refused.log).toMatch(/^::error.*Refused.*has no `Delegate=yes`/m);

  await root(`${snippets(refused)[1]}\n${awaitRunner('stock')}`);
  expect((await attempt()).outputs.verdict).toBe('out-of-memory');
});

test('root does not build inside a unit that is not delegated, and a harmless KillMode is left alone', async () => {
  await startRunner('stock', 'User=root\nKillMode=control-group');
  const run = await attempt();
  expect([run.outputs.verdict, run.output]).toEqual(['refused', '']);
  expect(snippets(run)[1]).toContain('[Service]\nDelegate=yes\nEOF');
  expect(await root(`find /sys/fs/cgroup/system.slice/${unit} -mindepth 1 -type d`)).toBe('');
});
