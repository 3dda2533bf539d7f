const { field } = require('../../src/cgroup/formats');
const { parseMemoryStat } = require('../../src/cgroup/memory');
const { ownershipOf } = require('../../src/cgroup/names');

test('a field is matched by its whole name', () => {
  const text = 'oom_kill 2\noom 1\nmax 30';
  expect(['oom_kill', 'oom', 'max', 'kill'].map((key) => field(text, key))).toEqual([2, 1, 30, null]);
});

test('before Linux 5.18, kernel memory is the sum of its parts', () => {
  const stat =
    'anon 1000\nfile 500\nkernel_stack 10\npagetables 20\npercpu 1\nshmem 100\ninactive_file 400\nslab_reclaimable 30\nslab 70\n';
  expect(parseMemoryStat(stat, 0, 4096)).toMatchObject({ resident: 1171, cache: 430 });
});

test.each([
  ['given up with MADV_FREE', 'anon 1000\nfile 100\ninactive_file 900', { resident: 200, cache: 900, givenUp: 800 }],
  ['of locked files', 'anon 10\nfile 500\nactive_file 100\nunevictable 400', { resident: 410, cache: 100 }],
  ['of locked anonymous memory', 'anon 400\nfile 100\nactive_file 100\nunevictable 400', { resident: 400, cache: 100 }],
  ['that are back from swap', 'anon 400\nswapcached 30', { resident: 400, swap: 20 }],
  ['on their way to swap', 'anon 400\ninactive_anon 425\nswapcached 30', { resident: 400, swap: 45 }],
])('pages %s count as the kernel can reclaim them', (_, stat, figures) => {
  expect(parseMemoryStat(stat, 50, 4096)).toMatchObject(figures);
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
