const { action, cliCommand, job, step, uses } = require('../../../guest/runner');
const { between, isOldKernel, ownGroup, user, withSudo } = require('../support');

const memory = '64M';
const ways = {
  'rewriting memory.max': 'echo max >$group/memory.max',
  'switching the controller off': 'echo -memory >$group/../cgroup.subtree_control',
  "moving to the runner's group": 'echo $$ >$group/../limit-action.home/cgroup.procs',
};
const script = (way) => `group=${ownGroup}\n${way}`;
const leftBehind = 'groups_left; ps -o stat= -C hog | grep -v Z';

test.each([
  ...Object.entries(ways),
  [
    'switching it off and on again',
    'echo -memory >$group/../cgroup.subtree_control; echo +memory >$group/../cgroup.subtree_control',
  ],
  [
    'moving a double-forked child',
    '(setsid bash -c "sleep 0.2; echo 0 >$group/../limit-action.home/cgroup.procs; hog 1 60000" &)',
  ],
  ['moving to a new group', 'mkdir $group/../new; env -i bash -c "echo 0 >$group/../new/cgroup.procs; sleep 20"'],
])('%s ends in tampered', async (_, way) => {
  const run = await step(
    { memory, run: script(`${way}; hog 1 20000`) },
    { after: `${leftBehind}; rmdir "$(own_unit)/new" 2>/dev/null` },
  );
  expect([run.outputs.verdict, run.exitCode, run.output]).toEqual(['tampered', 125, '']);
  expect(run.log).not.toContain('survived');
});

test('with no inotify instance left, a daemon that moves out is found and ended', () =>
  between('sysctl fs.inotify.max_user_instances=0', 'sysctl fs.inotify.max_user_instances=128', async () => {
    const daemon = '(setsid bash -c "echo 0 >$group/../limit-action.home/cgroup.procs; touch out; exec hog 1 60000" &)';
    const run = await step(
      { memory, run: script(`${daemon}; until [ -e out ]; do sleep 0.05; done`) },
      { after: leftBehind },
    );
    expect([run.outputs.verdict, run.output]).toEqual(['tampered', '']);
  }));

test('a changed limit is seen even when the script ends at once', async () => {
  const result = await job(
    Object.values(ways)
      .slice(0, 2)
      .map((way, index) => uses(`s${index}`, { memory, run: script(way) }))
      .join('\n'),
  );
  expect([result.s0, result.s1].map(({ outputs }) => outputs.verdict)).toEqual(['tampered', 'tampered']);
});

test('under seal each way fails, and the limit holds and stays visible', async () => {
  const attempts = [
    ...Object.values(ways),
    'mount -o remount,bind,rw /sys/fs/cgroup',
    'unshare -Urm mount -o remount,bind,rw /sys/fs/cgroup',
    "unshare -UrmC sh -c 'mount -t cgroup2 none /mnt && echo max >/mnt/memory.max'",
    'echo max >/proc/$PPID/root$group/memory.max',
  ];
  const tries = attempts.map((way) => `if (${way}) 2>/dev/null; then echo worked; else echo failed; fi`);
  const run = await step({
    memory,
    seal: true,
    run: script(`${tries.join('\n')}\nid -un; cat $group/memory.max; hog 200`),
  });
  expect(run.log).toContain(`${'failed\n'.repeat(attempts.length)}${user}\n67108864\n`);
  expect(run.outputs.verdict).toBe('out-of-memory');
});

test('plain sudo stays inside the limits, and sudo -i draws a warning', () =>
  withSudo(async () => {
    const { plain, leftover, login, output } = await job(`
      ${uses('plain', { memory, run: 'sudo /opt/test/bin/hog 200' })}
      ${uses('leftover', { memory, grace: '1s', run: `${isOldKernel ? '' : 'sudo'} /opt/test/bin/hog 1 60000 & sleep 1` })}
      ${leftBehind}
      ${uses('login', { memory, run: 'sudo -i sleep 3' })}`);
    expect([plain, leftover, login].map(({ outputs }) => outputs.verdict)).toEqual([
      'out-of-memory',
      'passed',
      'passed',
    ]);
    expect(output).toBe('');
    expect(login.log).toMatch(/::warning.*Work was done outside the limits, by `sudo`/);
    expect(login.outputs['suggested-memory']).toBe('');
  }));

test('nested runs and steps side by side are not tampering', async () => {
  const inner = `${cliCommand} run --memory 32M --`;
  const { nested, beside } = await job(`
    start beside ${action({ memory, run: 'until [ -e finish ]; do sleep 0.2; done' })}
    ${uses('nested', { memory: '256M', run: `${inner} hog 4 500 & ${inner} hog 100 || echo "inner: $?"; wait $!` })}
    touch finish; finish beside`);
  expect(nested.log).toContain('inner: 137');
  expect(nested.log).toMatch(/::warning.*a nested run's own limit/);
  expect([nested.outputs.verdict, beside.outputs.verdict]).toEqual(['passed', 'passed']);
});

test("a daemon's worker that has the script's environment did not move", async () => {
  const daemon = 'until [ -s marker ]; do sleep 0.1; done; LIMIT_ACTION_RUN=$(<marker) sleep 3; :';
  const run = await step(
    { memory, run: 'echo "$LIMIT_ACTION_RUN" >marker; sleep 3' },
    {
      before: `bash -c '${daemon}' &`,
      during: 'await marker; sleep 1; echo $$ >"$(own_unit)/limit-action.home/cgroup.procs"',
      after: 'wait',
    },
  );
  expect(run.outputs.verdict).toBe('passed');
});
