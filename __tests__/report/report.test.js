const fc = require('fast-check');
const markdownIt = require('markdown-it');
const { nothingFound } = require('../../src/judge/findings');
const { parseSize } = require('../../src/plan/units');
const { renderMarkdown } = require('../../src/report/render/markdown');
const { reportSchema } = require('../../src/report/schema');
const { GiB, MiB, always, awkwardText, oomKilled, reportOf } = require('../support');

const exited = (code, signal = null) => ({ exit: { code, signal } });
const denied = { forks: { denied: 3, owner: { kind: 'own' } } };
const cancelled = { stop: { reason: 'cancelled', signal: 'SIGINT', exitCode: 130 } };

test.each([
  [{}, {}, 'passed', 0],
  [exited(3), {}, 'failed', 3],
  [exited(137, 'SIGKILL'), {}, 'failed', 137],
  [oomKilled(), {}, 'out-of-memory', 137],
  [{ ...oomKilled('host'), ...exited(0) }, {}, 'out-of-memory', 137],
  [{ ...oomKilled('nested'), ...exited(0) }, {}, 'passed', 0],
  [{ ...oomKilled(), ...exited(0) }, { 'on-oom': 'continue' }, 'passed', 0],
  [{ ...oomKilled(), ...exited(2) }, { 'on-oom': 'continue' }, 'failed', 2],
  [oomKilled(), { 'on-oom': 'continue' }, 'out-of-memory', 137],
  [denied, {}, 'passed', 0],
  [{ ...denied, ...exited(254) }, {}, 'process-limit', 254],
  [{ ...denied, ...exited(134, 'SIGABRT') }, {}, 'process-limit', 134],
  [{ ...denied, ...exited(139, 'SIGSEGV') }, {}, 'failed', 139],
  [{ ...denied, ...exited(143) }, {}, 'failed', 143],
  [{ ...denied, ...oomKilled() }, {}, 'out-of-memory', 137],
  [{ ...oomKilled(), ...cancelled }, {}, 'cancelled', 130],
  [{ stop: { reason: 'timed-out' } }, { timeout: '1s' }, 'timed-out', 124],
  [{ ...cancelled, tampering: { kind: 'removal' } }, {}, 'tampered', 125],
  [{}, { 'memory-budget': '99M' }, 'over-budget', 1],
  [{}, { 'memory-budget': '100M' }, 'passed', 0],
  [{ neededMemory: null }, { 'memory-budget': '1G' }, 'over-budget', 1],
  [exited(3), { 'memory-budget': '99M' }, 'failed', 3],
])('%j with %j is %s', (outcome, raw, verdict, exitCode) => {
  const report = reportOf(outcome, raw);
  expect(report).toMatchObject({ verdict, exitCode });
  expect(reportSchema.parse(JSON.parse(JSON.stringify(report)))).toEqual(report);
});

test('a suggestion leaves room, is not much more, and pastes back', () => {
  always(fc.integer({ min: 16 * MiB, max: 64 * GiB }), fc.nat(GiB), (neededMemory, mappedFiles) => {
    const { suggested, advice } = reportOf({ neededMemory, mappedFiles });
    const least = 1.25 * neededMemory + mappedFiles;
    expect(suggested.memoryBytes).toBeGreaterThanOrEqual(least);
    expect(suggested.memoryBytes).toBeLessThanOrEqual(least * 1.07);
    expect(parseSize(advice[0].snippet.code.match(/memory: (.*)/)[1])).toBe(suggested.memoryBytes);
  });
});

test.each([
  ['a failure', exited(1), null],
  ['work outside the group', { outsideDaemons: ['Docker'] }, null],
  ["the host's OOM kill", oomKilled('host'), null],
  ['our own OOM kill', oomKilled(), 2 * GiB],
])('the suggested memory after %s', (_, outcome, bytes) => expect(reportOf(outcome).suggested.memoryBytes).toBe(bytes));

test('a limit above what the runner has is not advised', () => {
  expect(reportOf(oomKilled(), { memory: '12G' }).advice[0].snippet.code).toBe('memory: 16G');
  expect(reportOf(oomKilled(), { memory: '16G' }).advice).toEqual([
    { text: expect.stringContaining('at most 16 GiB') },
  ]);
});

test('unknown figures show as unknown, never as 0', () => {
  const markdown = renderMarkdown(reportOf({ ...nothingFound, durationSeconds: 1 }));
  expect(markdown).toContain('OOM kills: unknown. Denied forks: unknown.');
  expect(markdown).not.toMatch(/\| 0( B)? \|/);
});

test("labels and process names add nothing to the summary's structure", () => {
  const structure = (text) => {
    const family = { name: text, count: 2, threads: 2, totalBytes: GiB, largestBytes: GiB / 2 };
    const report = reportOf(
      { ...oomKilled(), largest: [family], likelyVictim: { name: text }, movedOut: [text] },
      {},
      { label: text },
    );
    return markdownIt({ html: true, linkify: true })
      .render(renderMarkdown(report))
      .match(/<\/?\w+/g);
  };
  const plain = structure('plain');
  always(awkwardText, (text) => {
    expect(structure(text)).toEqual(plain);
  });
});
