const { act, inRepository, installAct } = require('./support');

beforeAll(installAct);

const tableRows = (log) =>
  [...log.matchAll(/\| (`\w+`) +[✅❌] ([\w-]+) /gu)].map(([, leg, verdict]) => `${leg} ${verdict}`);

test('job mode holds a hog in its third step, keeps a server to the end, and leaves nothing', async () => {
  const recipes = { serve: 'spike 1 600000', test: 'hog 1000', logs: 'echo "servers: $$(pgrep -cx spike -r S)"' };
  const { run, output } = await inRepository(
    act('run', 'job-shell', recipes),
    `groups_left; pgrep -x spike -r S; grep -m1 '"verdict"' "$job"/store/limits-1/*.json`,
  );
  expect(run.log).toMatch(/This step is limited too[\s\S]*Out of memory[\s\S]*servers: 1/);
  expect(run.log).toMatch(
    /`unnamed step 1` +✅ passed.*\n.*`unnamed step 2` +✅ passed.*\n.*`unnamed step 3` +❌ out-of-memory.*\n.*`unnamed step 4` +✅ passed/,
  );
  expect([run.exitCode, output]).toEqual([1, '"verdict": "out-of-memory",']);
});

test('a matrix gives one table and a failed gate, and a rerun replaces its leg', async () => {
  const recipes = { docs: 'hog 10', server: 'hog 400', client: 'storm 100' };
  const { first, rerun } = await inRepository(
    act('first', 'matrix', recipes),
    act('rerun', 'matrix', { server: 'hog 100' }, 'push --env GITHUB_RUN_ATTEMPT=2 --matrix target:server'),
  );
  expect(tableRows(first.log)).toEqual(['`server` out-of-memory', '`client` process-limit', '`docs` passed']);
  expect(first.log).toContain('The gate failed: 2 problems in 3 legs.');
  expect(tableRows(rerun.log)).toEqual(['`client` process-limit', '`server` passed', '`docs` passed']);
  expect(rerun.log).toContain('The gate failed: 1 problem in 3 legs.');
});

test('a pull request that grows against the main branch fails', async () => {
  const { main, pull } = await inRepository(
    act('main', 'baseline', { release: 'hog 50' }),
    act('pull', 'baseline', { release: 'hog 100' }, 'pull_request'),
  );
  expect(main).toMatchObject({ exitCode: 0, log: expect.stringContaining('memory 2 GiB (profile `release`)') });
  expect(pull).toMatchObject({ exitCode: 1, log: expect.stringMatching(/`build`: grew by \d+%/) });
});
