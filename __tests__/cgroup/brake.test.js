const { freeze } = require('../../src/cgroup/brake');

test('a group that is held twice goes on only when both have let go', () => {
  const written = [];
  const group = { folder: '/group', exists: () => true, write: (_, value) => written.push(value) };
  const outer = freeze(group);
  freeze(group)();
  expect(written).toEqual([1]);
  outer();
  expect(written).toEqual([1, 0]);
});
