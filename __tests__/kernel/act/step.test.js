const { act, inRepository, installAct } = require('./support');

beforeAll(installAct);

test('act runs the one-step example', async () => {
  const { run, output } = await inRepository(act('run', 'step', { all: 'hog 20' }), 'groups_left');
  expect(run.log).toMatch(/Limits: memory 2 GiB \(input\)[\s\S]*hog survived[\s\S]*Passed: the command needed 2\d/);
  expect(run.log).toMatch(/Success - Post org\/limit-action@v1/);
  expect([run.exitCode, output]).toEqual([0, '']);
});
