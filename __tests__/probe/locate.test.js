const { chooseGroup } = require('../../src/probe/locate');

const mount = (point, { root = '/', flags = 'rw', type = 'cgroup2' } = {}) =>
  `30 24 0:26 ${root} ${point} ${flags},nosuid shared:4 - ${type} none rw,nsdelegate`;
const choose = (mounts, path = '/a/b', v1 = '') => chooseGroup(mounts.join('\n'), `${v1}0::${path}\n`, path);

test('the tree is found wherever it is mounted', () => {
  expect(choose([mount('/my\\040cgroups')])).toMatchObject({
    folder: '/my cgroups/a/b',
    tree: { features: ['rw', 'nsdelegate'] },
  });
  expect(choose([mount('/cg', { root: '/a' })]).folder).toBe('/cg/b');
  expect(choose([mount('/cg')], '/').folder).toBe('/cg');
  expect(choose([mount('/ro', { flags: 'ro' }), mount('/rw')]).folder).toBe('/rw/a/b');
  expect(choose([mount('/cg')], '/a', '1:net_cls,net_prio:/\n2:cpuset:/\n').folder).toBe('/cg/a');
});

test.each([
  ['cgroup v1', [mount('/cg/memory', { type: 'cgroup' })], '/', '4:memory:/\n', 'This host uses cgroup v1'],
  ['a hybrid', [mount('/cg/unified')], '/', '3:cpu,cpuacct:/\n', 'hybrid'],
  ['no mount', [], '/', '', 'No cgroup v2 tree'],
  ['a hidden mount', [mount('/cg'), mount('/cg', { type: 'tmpfs' })], '/', '', 'No cgroup v2 tree'],
  ["another group's mount", [mount('/cg', { root: '/a' })], '/ab', '', 'No cgroup v2 tree'],
  ['a group outside our namespace', [mount('/cg')], '/../x', '', 'No cgroup v2 tree'],
])('%s is refused', (_, mounts, path, v1, message) => expect(() => choose(mounts, path, v1)).toThrow(message));
