const { Census } = require('../../src/supervise/census');
const { Stopper } = require('../../src/supervise/stopper');

test('processes that we have ended, and that are yet to be reaped, are not blamed on the build', async () => {
  const group = { isPopulated: () => false, number: () => 19, processesBelow: () => [] };
  const stopper = new Stopper({ options: { grace: 1 } }, () => ({ isGone: () => true }));
  const zombiesAtEnd = () => {
    const census = new Census(group, { inside: group, stopper });
    census.sample({ seconds: 1, isOver: true });
    return census.findings().zombies;
  };
  const before = zombiesAtEnd();
  await stopper.clear();
  expect([before, zombiesAtEnd()]).toEqual([19, 0]);
});
