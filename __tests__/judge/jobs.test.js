const fc = require('fast-check');
const { nothingFound } = require('../../src/judge/findings');
const { RunnerLog } = require('../../src/judge/runner-log');
const { reportJob } = require('../../src/report/job');
const { reportSchema } = require('../../src/report/schema');
const { MiB, always, optionsOf, planOf } = require('../support');

const line = (source, text) => `[2027-01-02 09:27:39Z INFO ${source}] ${text}`;
const named = (name) => line('StepsRunner', `Processing step: DisplayName='${name}'`);
const started = (pid) =>
  line('ProcessInvokerWrapper', `Process started with process id ${pid}, waiting for process exit.`);
const ended = (pid, code) =>
  line('ProcessInvokerWrapper', `Finished process ${pid} with exit code ${code}, and elapsed`);
const cancelling = line('ProcessInvokerWrapper', 'Process Cancellation finished.');
const ran = (name, pid, code) => [named(name), started(pid), ended(pid, code)];

const killed = { oom: { kills: 1, groupKills: 0, owner: { kind: 'job' } }, stop: { reason: 'out-of-memory' } };
const step = (pid, findings = {}, more = {}) => ({
  ...{ pid, id: null, action: null, startedAt: new Date(), wasTold: false, hasFailed: false, ...more },
  findings: { ...nothingFound, neededMemory: 10 * MiB, durationSeconds: 1, ...findings },
});

function ending(lines, watched, { raw, findings, ...more } = {}) {
  const log = new RunnerLog();
  for (const text of lines.flat()) log.add(text);
  const given = { memory: '1G', ...raw };
  const origin = { label: null, workflow: 'CI', job: 'build', matrix: null, step: null, runId: 1, attempt: 1 };
  const { report, news } = reportJob({
    record: { id: 'job', options: optionsOf(given), origin, via: 'action', subject: 'job', startedAt: new Date() },
    plan: planOf(given),
    findings: { ...nothingFound, neededMemory: 20 * MiB, durationSeconds: 2, ...findings },
    ...{ watched, log, hidden: new Set(), status: 'success', backgroundKills: [], warnings: [], isOver: true, ...more },
  });
  reportSchema.parse(JSON.parse(JSON.stringify(report)));
  return {
    verdict: report.verdict,
    rows: report.steps.map(({ label, verdict }) => `${label}: ${verdict}`),
    news: news.map(({ report: told, fails }) => `${told.verdict}${fails ? ' fails' : ''}`),
  };
}

test("steps go by the log's names, a composite action is one row, and a brief step has one too", () => {
  const lines = [
    ran("Say 'hi'", 1, 0),
    named('Skipped'),
    ran('Composite', 2, 1),
    started(3),
    ended(3, 0),
    ran('Bad', 4, 2),
  ];
  expect(ending(lines, [step(2), step(3)], { status: 'failure' })).toEqual({
    verdict: 'failed',
    rows: ["Say 'hi': passed", 'Composite: passed', 'Bad: failed'],
    news: [],
  });
});

test('an orphan goes to the step that is older than it, though the next has started', () => {
  const log = new RunnerLog();
  for (const text of [...ran('Serve', 10, 0), named('Next'), started(20)]) log.add(text);
  expect([log.latestPid(11), log.latestPid(), log.latestPid(2)]).toEqual([10, 20, 20]);
});

test('with no log, steps go by their id or their action', () => {
  const watched = [
    step(1, {}, { id: 'build' }),
    step(2, {}, { id: '__org_x', action: 'org/x' }),
    step(3, {}, { id: '__run' }),
  ];
  expect(ending([], watched).rows).toEqual(['build: passed', 'org/x: passed', 'unnamed step 3: passed']);
});

test('a background step keeps its name, and its cancel does not count against the job', () => {
  const queued = line(
    'BackgroundStepCoordinator',
    "Background step 'db' queued (slot will be acquired asynchronously).",
  );
  const lines = [
    named('Database'),
    queued,
    named('Test'),
    started(1),
    started(2),
    ended(2, 0),
    cancelling,
    ended(1, 130),
  ];
  expect(ending(lines, [step(1, {}, { id: 'db' }), step(2)])).toEqual({
    verdict: 'passed',
    rows: ['Database: cancelled', 'Test: passed'],
    news: [],
  });
});

test.each([
  ['told, and failed of it', 143, true, []],
  ['told, but exited with 0', 0, true, ['out-of-memory fails']],
  ['failed with no word of why', 137, false, ['out-of-memory']],
])('an OOM kill that a step %s', (_, code, wasTold, news) => {
  expect(ending([ran('Hog', 1, code)], [step(1, killed, { wasTold })])).toMatchObject({
    verdict: 'out-of-memory',
    news,
  });
});

test("a background process's kill fails the job once: in the step that failed of it, or at the end", () => {
  const bystander = { name: 'db', step: 'Serve', owner: { kind: 'own' }, jobNeededBytes: 20 * MiB };
  const after = (code) =>
    ending([ran('Test', 1, code)], [step(1, { bystander }, { wasTold: true })], {
      findings: { oom: killed.oom },
      backgroundKills: [[1]],
    });
  expect(after(1)).toEqual({ verdict: 'out-of-memory', rows: ['Test: out-of-memory'], news: [] });
  expect(after(0)).toEqual({ verdict: 'out-of-memory', rows: ['Test: passed'], news: ['out-of-memory fails'] });
});

test('the budget holds beside a graver verdict', () => {
  const result = ending([ran('Hog', 1, 143)], [step(1, killed, { wasTold: true })], {
    raw: { 'memory-budget': '15M' },
  });
  expect(result).toMatchObject({ verdict: 'out-of-memory', news: ['over-budget fails'] });
});

test('no job passes that was cancelled, or has a step that a limit stopped', () => {
  const kinds = fc.constantFrom({}, killed, { stop: { reason: 'timed-out' } }, { tampering: { kind: 'removal' } });
  always(fc.array(fc.tuple(kinds, fc.nat(2))), fc.constantFrom('success', 'cancelled'), (steps, status) => {
    const lines = steps.map(([, code], index) => ran(`s${index}`, index + 1, code));
    const { verdict } = ending(
      lines,
      steps.map(([found], index) => step(index + 1, found)),
      { status },
    );
    expect(verdict === 'passed').toBe(
      status === 'success' && steps.every(([found]) => Object.keys(found).length === 0),
    );
  });
});
