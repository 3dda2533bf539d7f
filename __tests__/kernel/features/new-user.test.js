const { root } = require('../../../guest/connection');
const { awaitRunner, removeRunner, startRunner, unitOf } = require('../../../guest/runner');
const { attemptInStockUnit: attempt, snippets } = require('../support');

const unit = unitOf('stock');

beforeAll(() => startRunner('stock', ''));
afterAll(() => removeRunner('stock'));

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
