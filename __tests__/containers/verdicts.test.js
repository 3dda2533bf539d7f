const { nothingContained, withContainerKill } = require('../../src/judge/containers');
const { MiB, always, awkwardText, reportOf } = require('../support');

const killed = (owner, code, { image = 'db', counted = null, isForSum = false } = {}) => ({
  exit: { code, signal: null },
  ...withContainerKill({ ...nothingContained(), kill: { image, owner, isForSum } }, counted),
});
const ownLimit = { kind: 'nested', limit: 32 * MiB };

test.each([
  [{ kind: 'own' }, 0, {}, 'out-of-memory', true],
  [{ kind: 'own' }, 0, { 'on-oom': 'continue' }, 'passed', true],
  [ownLimit, 0, {}, 'passed', true],
  [ownLimit, 1, {}, 'failed', false],
  [ownLimit, 137, {}, 'out-of-memory', false],
])('a kill at %j, then exit %i under %j, is %s and names the image', (owner, code, options, verdict, isSuggested) => {
  const report = reportOf(killed(owner, code), options);
  expect(report.verdict).toBe(verdict);
  expect([report.headline, ...report.warnings].join('\n')).toContain('a container of `db`');
  expect(report.suggested.memoryBytes !== null).toBe(isSuggested);
});

test("a container's own limit does not hide a kill at the run's", () => {
  const counted = { kills: 2, groupKills: 0, owner: { kind: 'own' } };
  const report = reportOf({ oom: counted, ...killed(ownLimit, 0, { counted }) });
  expect(report).toMatchObject({ verdict: 'out-of-memory', headline: expect.stringContaining('limit of 1 GiB') });
});

test('what was not held or not counted gets no suggested limit', () => {
  const suggested = (found) => reportOf({ containers: { ...nothingContained(), ...found } }).suggested;
  expect(suggested({ unheld: [{ kind: 'shared-cache' }] })).toEqual({ memoryBytes: null, maxProcesses: null });
  expect(suggested({ wereOutside: true })).toEqual({ memoryBytes: expect.any(Number), maxProcesses: null });
  expect(suggested({ mappedFiles: 100 * MiB }).memoryBytes).toBeGreaterThan(suggested({}).memoryBytes + 80 * MiB);
});

test("an image's name stays text", () =>
  always(awkwardText, (image) => {
    expect(reportOf(killed({ kind: 'own' }, 137, { image, isForSum: true })).headline).not.toMatch(/[\n\r]|##\[/);
  }));
