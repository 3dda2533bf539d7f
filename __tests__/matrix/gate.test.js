const fs = require('node:fs');
const os = require('node:os');
const fc = require('fast-check');
const { readReports } = require('../../src/matrix/folder');
const { judgeReports } = require('../../src/matrix/gate');
const { parseReportFile } = require('../../src/matrix/parse');
const { gateMarkdown } = require('../../src/matrix/render');
const { MiB, always, oomKilled, reportOf } = require('../support');

const file = (report) => parseReportFile('r.json', JSON.stringify(report));
const judge = (reports, options = {}, baseline = []) =>
  judgeReports(reports.map(file), baseline.map(file), { reports: 'reports', ...options });
const leg = (os, outcome = {}, origin = {}) => reportOf(outcome, {}, { matrix: { os }, ...origin });
const needing = (mebibytes) => ({ neededMemory: mebibytes * MiB });
const names = ({ rows }) => rows.map(({ name }) => name);

test('the worst leg comes first, whatever the order of the files', () => {
  const legs = [
    leg('oom', oomKilled()),
    leg('failed', { exit: { code: 1, signal: null } }),
    leg('tight', needing(900)),
    leg('roomy'),
  ];
  always(fc.shuffledSubarray(legs, { minLength: 4 }), (shuffled) => {
    expect(names(judge(shuffled))).toEqual(['oom', 'failed', 'tight', 'roomy'].map((os) => `\`build (${os})\``));
  });
});

test('the newest attempt of a leg replaces all of its steps, and no other leg', () => {
  const first = [leg('a', oomKilled()), leg('a', oomKilled(), { step: 'second' }), leg('b')];
  const gate = judge([...first, leg('a', {}, { attempt: 10 }), leg('a', oomKilled(), { attempt: 9 })]);
  expect(gate).toMatchObject({ failures: [], legs: 2, rows: { length: 2 } });
});

test('two steps of one leg stay apart, and copies of one report count once', () => {
  const step = leg('a');
  const gate = judge([step, step, leg('a', oomKilled(), { step: 'second' })]);
  expect(names(gate)).toEqual(['`build (a)` step `second`', '`build (a)` step `first`']);
  expect(gate.legs).toBe(1);
});

test('labelled steps do not make up for a missing leg', () => {
  expect(judge([leg('a', {}, { label: 'x' }), leg('a', {}, { label: 'y' })], { expect: 2 }).failures).toEqual([
    expect.stringContaining('Expected 2 legs, and found 1'),
  ]);
});

test('runs without a job or a label never replace each other', () => {
  const anonymous = { workflow: null, job: null, step: null, runId: null, attempt: null };
  const later = { ...reportOf({}, {}, anonymous), startedAt: '2100-01-01T00:00:00.000Z' };
  expect(judge([reportOf(oomKilled(), {}, anonymous), later]).failures).toEqual(['`command`: out-of-memory.']);
});

test.each([
  ['no reports', [], {}, 'No readable report'],
  ['an unenforced leg', [{ ...leg('a'), enforced: false }], {}, 'not enforced'],
  ['a leg over budget', [leg('a')], { 'memory-budget': 99 * MiB }, 'over the budget'],
  ['an unknown figure under a budget', [leg('a', { neededMemory: null })], { 'memory-budget': MiB }, 'unknown'],
])('the gate fails on %s', (_, reports, options, message) => {
  expect(judge(reports, options).failures).toEqual([expect.stringContaining(message)]);
});

test.each([
  [500, 600, []],
  [500, 650, ['`build (a)`: grew by 30%, from 500 MiB to 650 MiB.']],
  [10, 25, []],
  [500, 100, []],
])('from %d to %d MiB under max-growth 20%%', (before, after, failures) => {
  const baseline = [leg('a', needing(before), { workflow: 'main', runId: 0 })];
  expect(judge([leg('a', needing(after))], { baseline: 'b', 'max-growth': 20 }, baseline)).toMatchObject({
    failures,
    warnings: [],
  });
});

test('a leg without a passing baseline is not compared, and that is said', () => {
  const gate = judge([leg('a', needing(900))], { baseline: 'b', 'max-growth': 20 }, [leg('a', oomKilled())]);
  expect(gate).toMatchObject({ failures: [], warnings: [expect.stringContaining('Growth was not checked')] });
});

test('damaged and newer reports are named and fail the gate, and the others are shown', () => {
  const good = leg('a');
  const texts = {
    cut: '{"formatVersion": 1, "ver',
    empty: '',
    newer: '{"formatVersion": 2}',
    odd: JSON.stringify({ ...good, verdict: 'fine' }),
    other: '{"coverage": 1}',
  };
  const gate = judgeReports(
    [file(good), ...Object.entries(texts).map(([path, text]) => parseReportFile(path, text))],
    [],
    {},
  );
  expect(gate.failures.map((failure) => failure.match(/`(\w+)`/)[1])).toEqual(['cut', 'empty', 'newer', 'odd']);
  expect(gate.failures[2]).toContain('upgrade limit-action');
  expect(gate).toMatchObject({ rows: { length: 1 }, warnings: [expect.stringContaining('`other`')] });
});

test('the summary fits its room, keeps the worst legs, and says what it left out', () => {
  const gate = judge([
    ...Array.from({ length: 300 }, (_, index) => leg(`${'é'.repeat(100)}${index}`)),
    leg('bad', oomKilled()),
  ]);
  const markdown = gateMarkdown(gate, 20_000);
  const shown = markdown.match(/^\| `/gm).length;
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(20_000);
  expect(markdown).toContain('| `build (bad)` | ❌ out-of-memory');
  expect(markdown).toContain(`Left out for lack of room: ${301 - shown} rows.`);
});

test.each([
  '{}',
  '[]',
  'null',
  '7',
  '"verdict"',
  '[{"verdict": "passed"}]',
  '{"verdict": "ok"}',
  '{"formatVersion": "1.1", "component": {}}',
  '{"formatVersion": 7, "packages": []}',
])('%s is of another kind, and skipped', (text) => expect(parseReportFile('r', text).isForeign).toBe(true));

test('a file too large for a report is skipped, unless it is one', () => {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/reports-`);
  const padding = 'x'.repeat(17 * MiB);
  fs.writeFileSync(`${folder}/coverage.json`, JSON.stringify({ padding }));
  fs.writeFileSync(`${folder}/report.json`, JSON.stringify({ ...leg('a'), padding }));
  const files = readReports(folder);
  fs.rmSync(folder, { recursive: true });
  expect(files).toMatchObject([{ isForeign: true }, { damage: 'it is larger than 16 MiB' }]);
});

test.each([
  ['a million bad details', () => ({ details: Array(1e6).fill(0) }), 'it holds more than 20000 values'],
  ['a million bad steps', () => ({ steps: Array(1e6).fill(0) }), '`steps.0` is missing or wrong'],
  ['a swollen step', () => ({ steps: [leg('a'), { details: Array(1e6).fill(0) }] }), '`steps.1` holds more than'],
  ['a step with a bad field', () => ({ steps: [{ ...leg('a'), id: 1 }] }), '`steps.0.id` is missing or wrong'],
  ['steps that are no list', () => ({ steps: {} }), '`steps` is missing or wrong'],
  ['a huge label', () => ({ label: '`'.repeat(MiB) }), 'it holds a text of over'],
  ['deep nesting', () => ({ origin: JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`) }), 'it nests more than'],
])('a report with %s is refused', (_, fields, damage) => {
  expect(file({ ...leg('a'), ...fields() }).damage).toContain(damage);
});

test('a job of a thousand steps opens whole', () => {
  const report = { ...leg('a'), steps: Array(1000).fill(leg('a')) };
  expect(file(report).report).toEqual(report);
});

test("a leg that passed and fails the gate shows the gate's reason", () => {
  const legs = [leg('a', needing(650)), { ...leg('b'), enforced: false }];
  const options = { baseline: 'b', 'max-growth': 20, 'memory-budget': 600 * MiB };
  const markdown = gateMarkdown(judge(legs, options, [leg('a', needing(500))]), MiB);
  expect(markdown).toContain('| `build (a)` | ❌ over-budget, grew by 30% |');
  expect(markdown).toContain('| `build (b)` | ❌ not enforced |');
});
