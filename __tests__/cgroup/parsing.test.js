const { field } = require('../../src/cgroup/files');
const { parseMemoryStat } = require('../../src/cgroup/memory');
const { ownershipOf } = require('../../src/cgroup/names');

test('a field is matched by its whole name', () => {
  const text = 'oom_kill 2\noom 1\nmax 30';
  expect(['oom_kill', 'oom', 'max', 'kill'].map((key) => field(text, key))).toEqual([2, 1, 30, null]);
});

test('before Linux 5.18, kernel memory is the sum of its parts', () => {
  const stat =
    'anon 1000\nfile 500\nkernel_stack 10\npagetables 20\npercpu 1\nshmem 100\nslab_reclaimable 30\nslab 70\n';
  expect(parseMemoryStat(stat, 0, 4096)).toMatchObject({ resident: 1171, cache: 430 });
});

test("a group's name tells who holds it", () => {
  expect(ownershipOf('/x/limit-action.run.7.1-2')).toEqual({
    kind: 'run',
    pidNamespace: 7,
    supervisor: { pid: 1, startTime: 2 },
  });
  expect(ownershipOf('/x/limit-action.job.7.1-2.kept.3-4').keeper).toEqual({ pid: 3, startTime: 4 });
  expect(ownershipOf('/x/limit-action.run.7.1-2.kept').keeper).toBe('itself');
  expect(['limit-action.home', 'limit-action.run.7.1-2/..', 'system.slice'].map(ownershipOf)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
