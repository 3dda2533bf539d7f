const _fc = require('fast-check');
const markdownIt = require('markdown-it');
const { nothingFound } = require('../../src/judge/findings');
const { renderMarkdown } = require('../../src/report/render/markdown');
const { reportSchema } = require('../../src/report/schema');
const { GiB, always, awkwardText, oomKilled, reportOf } = require('../support');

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

test('unknown figures show as unknown, never as 0', () => {
  const markdown = renderMarkdown(reportOf({ ...nothingFound, durationSeconds: 1 }));
  expect(markdown).toContain('OOM kills: unknown. Denied forks: unknown.');
  expect(markdown).not.toMatch(/\| 0( B)? \|/);
});

test("labels and process names add nothing to the summary's structure", () => {
  const structure = (text) => {
    const family = { name: text, count: 2, threads: 2, totalBytes: GiB, largestBytes: GiB / 2 };
    const timeline = { stepSeconds: 1, neededBytes: [GiB, GiB, GiB], phases: [{ name: text, firstStep: 0 }] };
    const report = reportOf(
      { ...oomKilled(), timeline, largest: [family], likelyVictim: { name: text }, movedOut: [text] },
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
