const { root } = require('../../../guest/connection');
const { awaitRunner, removeRunner, startRunner, step, unitOf } = require('../../../guest/runner');

const unit = unitOf('stock');
const attempt = (inputs = {}) =>
  step({ memory: '64M', run: 'touch started; hog 200', ...inputs }, { runner: 'stock', after: 'ls' });
const snippets = (run) => run.report.advice.flatMap(({ snippet }) => snippet?.code ?? []);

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
  }
  expect(refused.log).toMatch(/^::error.*Refused.*has no `Delegate=yes`/m);

  await root(`${snippets(refused)[1]}\n${awaitRunner('stock')}`);
  expect((await attempt()).outputs.verdict).toBe('out-of-memory');
});

test('as a new user: refused, one command, enforced, restarted with a leftover, undone', async () => {
  const units = 'find /etc/systemd/system | sort';
  const before = await root(units);
  expect(await root(`${snippets(await attempt())[0]}\n${awaitRunner('stock')}`)).toMatch(/restarted\.\n.*is ready\./);
  expect((await attempt()).outputs.verdict).toBe('out-of-memory');

  await attempt({ leftovers: 'keep', run: 'setsid hog 1 60000 &' });
  await root(`systemctl restart ${unit}; ${awaitRunner('stock')}; systemctl is-active ${unit}; ! pgrep -x hog -r S`);
  expect((await attempt()).outputs.verdict).toBe('out-of-memory');

  await root('limit-action setup --undo');
  expect(await root(units)).toBe(before);
  // Even before the restart, while the runner is still in the group that we made.
  expect((await attempt()).outputs.verdict).toBe('refused');
  await root(`limit-action setup --undo --restart; ${awaitRunner('stock')}`);
  expect((await attempt()).log).toContain('has no `Delegate=yes`');
});

test('root does not build inside a unit that is not delegated', async () => {
  await startRunner('stock', 'User=root');
  const run = await attempt();
  expect([run.outputs.verdict, run.output]).toEqual(['refused', '']);
  expect(await root(`find /sys/fs/cgroup/system.slice/${unit} -mindepth 1 -type d`)).toBe('');
});
