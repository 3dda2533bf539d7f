const fc = require('fast-check');
const { entryOf } = require('../../src/history/entry');
const { parseSince } = require('../../src/history/options');
const { proposeRules } = require('../../src/history/proposals');
const { historyLines } = require('../../src/history/render');
const { Tally } = require('../../src/history/summary');
const { parsePolicy } = require('../../src/plan/files');
const { termsFor } = require('../../src/plan/files/rules');
const { inert } = require('../../src/text/quote');
const { GiB, MiB, always, awkwardText } = require('../support');
const { jobOf } = require('./support');

const now = Date.parse('2027-01-02T09:30Z');
const entriesOf = (jobs) => jobs.map((job, index) => entryOf(job, now + index * 60_000, `report-${index}`));

function sumUp(entries, repository) {
  const tally = new Tally(now, repository);
  for (const entry of entries) tally.add(entry, 'folder');
  return tally.summary();
}

const times = (amount, job) => Array(amount).fill(job);
const killed = (fields) => jobOf(1024, { killedBy: 'own', ...fields });

/** The terms of the first job, once the proposed rules are pasted as the CLI prints them. */
function afterPasting(jobs, top = '', rules = '') {
  const proposed = proposeRules(sumUp(entriesOf(jobs)).jobs, parsePolicy('p', `${top}\nrules:\n${rules}`));
  return termsFor(parsePolicy('p', `${top}\nrules:\n${proposed.map(inert).join('\n')}\n${rules}`), jobs[0]);
}

test('each job has its runs, kills, needs and limit, the worst first, in whatever order they are read', () => {
  const entries = entriesOf([
    ...[100, 300, 200].map((need) => jobOf(need, { job: 'roomy' })),
    jobOf(1000, { job: 'tight' }),
    jobOf(50, { job: 'leaky', limit: 512 }),
    killed({ job: 'leaky', branch: 'topic' }),
    jobOf(10, { job: 'leaky', report: { verdict: 'cancelled' } }),
  ]);
  always(fc.shuffledSubarray(entries, { minLength: entries.length }), (shuffled) => {
    expect(sumUp(shuffled)).toMatchObject({
      runs: 7,
      kills: 1,
      jobs: [
        {
          ...{ job: 'leaky', runs: 3, kills: 1, usualBytes: 50 * MiB, largestBytes: GiB, limitBytes: GiB },
          largestIsLowerBound: true,
          lastKill: { killedBy: 'memory', branch: 'topic', report: 'folder/report-5' },
        },
        { job: 'tight' },
        { job: 'roomy', usualBytes: 200 * MiB, largestBytes: 300 * MiB, largestIsLowerBound: false },
      ],
    });
  });
});

test("a repository's jobs are picked by pattern, and the peak stays the host's", () => {
  const summary = sumUp(entriesOf([jobOf(100), jobOf(900, { repository: 'other/app' })]), 'ACME/*');
  expect(summary).toMatchObject({ runs: 1, hostPeak: { neededBytes: 900 * MiB } });
});

test("the host's peak is the most that jobs needed in any one second", () => {
  const [base] = entriesOf([jobOf(1)]);
  const run = fc.record({
    start: fc.nat(40),
    step: fc.integer({ min: 1, max: 3 }),
    points: fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 8 }),
  });
  always(fc.array(run, { minLength: 1, maxLength: 6 }), fc.nat(4096), (runs, offset) => {
    const neededAt = (second) =>
      runs.reduce((sum, { start, step, points }) => sum + (points[Math.floor((second - start) / step)] ?? 0), 0);
    const entries = runs.map(({ start, step, points }) => {
      const seconds = step * points.length;
      return { ...base, endedAt: now + (offset + start + seconds) * 1000, seconds, timelineMiB: points };
    });
    const most = Math.max(...Array.from({ length: 70 }, (_, second) => neededAt(second)));
    expect(sumUp(entries).hostPeak.neededBytes).toBe(most * MiB);
  });
});

test('a spike survives in a long timeline, and in a job of under a second', () => {
  const neededBytes = Array.from({ length: 119 }, (_, index) => (index === 77 ? 500 : 1) * MiB);
  for (const durationSeconds of [0.2, 5, 5000]) {
    const job = jobOf(500, { report: { durationSeconds, timeline: { neededBytes } } });
    expect(sumUp(entriesOf([job])).hostPeak).toMatchObject({ neededBytes: 500 * MiB, jobs: 1 });
  }
});

test('waits are summed up, with the runs that never got a turn', () => {
  const [base] = entriesOf([jobOf(1)]);
  const entries = [null, 0.02, 10, 20, 90].map((waitedSeconds) => ({ ...base, waitedSeconds }));
  const summary = sumUp([...entries, { ...base, verdict: 'refused', waitedSeconds: 0 }]);
  expect(historyLines(summary, [])).toContain(
    'Queue: 3 runs waited for memory, usually 20s and at most 1m30s. 1 run never got a turn.',
  );
});

const own = { limits: { memory: { value: 8 * GiB, source: 'input' } } };

test.each([
  ['is always killed', [killed()], 2 * GiB],
  ['is killed now and then, near its limit', [...times(30, jobOf(800)), killed()], 2 * GiB],
  ['ran away once', [...times(30, jobOf(200)), killed()], undefined],
  ['was killed under a limit that has been raised', [killed(), jobOf(1200, { limit: 2048 })], undefined],
  ['was killed by the shared cap', [jobOf(300, { killedBy: 'enclosing' })], undefined],
  ['comes near its limit', [jobOf(1000)], 1536 * MiB],
  ['is far below its limit', times(5, jobOf(400, { limit: 8192 })), 608 * MiB],
  ['is far below its limit in too few runs', times(4, jobOf(400, { limit: 8192 })), undefined],
  ['names its own limit', times(5, jobOf(400, { report: own })), undefined],
  ['has no limit', times(5, jobOf(20, { limit: null })), 256 * MiB],
  ['fits', times(9, jobOf(500)), undefined],
])('the rule for a job that %s', (_, jobs, memory) => expect(afterPasting(jobs).defaults.memory).toBe(memory));

test('a proposed rule keeps what the rule that it hides had set', () => {
  const rule =
    '  - { repository: acme/*, defaults: { cpus: 1.5, swap: 0 }, ceilings: { memory: 50%, nofile: unlimited }, mode: measure, pace: false, queue-timeout: off }';
  const before = termsFor(parsePolicy('p', `rules:\n${rule}`), killed());
  expect(afterPasting([killed()], '', rule)).toEqual({
    ...before,
    defaults: { ...before.defaults, memory: 2 * GiB },
    rule: expect.stringMatching(/^rule 1 .*job `build`/),
  });
});

test('a rule lifts no ceiling, and says when one is in the way', () => {
  const policy = parsePolicy('p', 'ceilings: { memory: 1500M }');
  expect(proposeRules(sumUp(entriesOf([killed()])).jobs, policy)).toEqual([
    '  # killed at 1 GiB in 1 of 1 run; the ceiling must rise too',
    '  - { repository: "acme/app", workflow: "CI", job: "build", defaults: { memory: 2G } }',
  ]);
});

test("any workflow's name gives a rule that parses back and matches it", () => {
  const name = fc.oneof(
    awkwardText,
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.constantFrom('null', '" }\n- { job: x', `${'x'.repeat(255)}😀`, 'a\u0085b\u2028c\ufeff', '\u202eabc'),
  );
  const job = killed();
  always(name, (workflow) => expect(afterPasting([{ ...job, workflow }]).defaults.memory).toBe(2 * GiB));
});

test('names stay on their lines, and command neither terminal nor runner', () => {
  const job = killed();
  always(awkwardText, (text) => {
    const summary = sumUp(entriesOf([{ ...job, repository: text, workflow: text, job: text, branch: text }]));
    for (const line of historyLines(summary, proposeRules(summary.jobs, {})))
      expect(line).not.toMatch(/\p{Cc}|##\[|^\s*::/u);
  });
});

test.each([
  ['7d', 7 * 24],
  ['30 Days', 30 * 24],
  ['2w', 14 * 24],
  ['720h', 720],
  ['1h30m', 1.5],
  ['2027-01-01', 33.5],
])('--since %s', (text, hours) => expect(parseSince(text, now)).toBe(now - hours * 3600_000));

test.each(['7', '0d', '-1d', 'yesterday', '01/02/2027', '2026-02-30', '2027-13-01', '2030-01-01'])(
  '--since %s is refused',
  (text) => expect(() => parseSince(text, now)).toThrow('Write `7d`'),
);
