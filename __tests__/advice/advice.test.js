const fc = require('fast-check');
const { heapRule } = require('../../src/measure/heaps');
const { parseSize } = require('../../src/plan/units');
const { renderMarkdown } = require('../../src/report/render/markdown');
const { GiB, MiB, always, oomKilled, reportOf } = require('../support');

const exited = (code) => ({ exit: { code, signal: null } });
const pasted = ({ advice }) => advice.flatMap(({ snippet }) => snippet?.code ?? []);
const said = ({ advice }) => advice.map(({ text }) => text).join('\n');
const family = (name, count, mib) => ({
  ...{ name, count, threads: count },
  totalBytes: count * mib * MiB,
  largestBytes: mib * MiB,
});

test('a suggestion leaves room, is not much more, and pastes back', () => {
  always(fc.integer({ min: 16 * MiB, max: 64 * GiB }), fc.nat(GiB), (neededMemory, mappedFiles) => {
    const { suggested, advice } = reportOf({ neededMemory, mappedFiles });
    expect(suggested.memoryBytes).toBeGreaterThanOrEqual(1.15 * neededMemory + mappedFiles - 1);
    const most = neededMemory > 500 * MiB ? 1.19 : 1.34;
    expect(suggested.memoryBytes).toBeLessThanOrEqual(most * neededMemory + 1.07 * mappedFiles);
    expect(parseSize(advice[0].snippet.code.match(/memory: (.*)/)[1])).toBe(suggested.memoryBytes);
  });
});

test('workers whose peaks fell apart get more room', () => {
  const suggested = (largest) => reportOf({ neededMemory: 640 * MiB, largest }).suggested.memoryBytes / MiB;
  expect(suggested([family('cc', 8, 80)])).toBe(736);
  expect(suggested([{ ...family('cc', 8, 80), largestBytes: 150 * MiB }])).toBe(800);
});

test.each([
  ['a failure', exited(1), null],
  ['work outside the group', { outsideDaemons: ['Docker'] }, null],
  ["the host's OOM kill", oomKilled('host'), null],
  ['our own OOM kill', oomKilled(), 2.5 * GiB],
  ['a timeout with thrashing', { stop: { reason: 'timed-out' }, thrashSeconds: 8 }, 2.5 * GiB],
  ['a failure with thrashing', { ...exited(1), thrashSeconds: 8 }, 2.5 * GiB],
])('the suggested memory after %s', (_, outcome, bytes) => {
  const report = reportOf(outcome);
  expect(report.suggested.memoryBytes).toBe(bytes);
  expect(pasted(report)).toEqual(bytes ? ['memory: 2560M'] : []);
});

test('a limit above what the runner has is not advised', () => {
  expect(pasted(reportOf(oomKilled(), { memory: '12G' }))).toEqual(['memory: 16G']);
  expect(said(reportOf(oomKilled(), { memory: '16G' }))).toMatch(/at most 16 GiB.*a larger one/);
});

test("at a policy's ceiling, the operator is the one to ask", () => {
  const report = reportOf(oomKilled(), {}, {}, { ceilings: { memory: '1G' } });
  expect(said(report)).toMatch(/policy allows at most 1 GiB.*raise the ceiling/);
  expect(said(report)).not.toContain('larger');
});

test('the shared cap is called that, and what held the rest of it is named', () => {
  const owner = { kind: 'enclosing', group: '/limitaction.slice', limit: GiB };
  const neighbours = [
    { name: 'other.service', bytes: 700 * MiB },
    { name: 'idle.service', bytes: MiB },
  ];
  const report = reportOf({ ...exited(137), oom: { kills: 1, groupKills: 0, owner }, neighbours });
  expect(report.headline).toContain('the cap of 1 GiB that all runners of this host share');
  expect(said(report)).toContain('Beside it, `other.service` held 700 MiB. ');
});

describe('parallel workers', () => {
  const killed = (name, drivers, more) => ({
    ...oomKilled(),
    ...{ neededMemory: GiB, largest: [family(name, 8, 128)], drivers, ...more },
  });

  test('get pacing first, and room for a worker that was cut short', () => {
    expect(pasted(reportOf(killed('cc1plus', [])))).toEqual([
      'pace: true\nmemory: 1280M',
      'memory: 2560M',
      'memory-per-job: 640M',
    ]);
  });

  test('need no more memory once one was seen to finish', () => {
    const report = reportOf(killed('cc1plus', [], { finishedBytes: [{ name: 'cc1plus', bytes: 120 * MiB }] }));
    expect(pasted(report)).toEqual(['pace: true', 'memory: 2560M', 'memory-per-job: 160M']);
  });

  test('are not told to pace twice', () => {
    expect(pasted(reportOf(killed('cc1plus', []), { pace: 'true' }))).toEqual(['memory: 2560M']);
  });

  test.each([
    ['cc1plus', ['make'], '`make -j$LIMIT_JOBS`'],
    ['cc1plus', ['make', 'ninja'], '`ninja -j$LIMIT_JOBS`'],
    ['rustc', ['make', 'cargo'], '`cargo build -j$LIMIT_JOBS`'],
    ['compile', ['go'], '`go build -p $LIMIT_JOBS`'],
    ['pytest', [], 'as its number of jobs'],
  ])('of %s under %j are shown %s', (name, drivers, shown) => {
    expect(said(reportOf(killed(name, drivers)))).toContain(shown);
  });
});

describe('runtimes that size their heap from the limit', () => {
  const running = (runtime, name, mib, options = '') => ({
    neededMemory: mib * MiB,
    largest: [family(name, 1, mib)],
    heaps: [{ runtime, name, bytes: mib * MiB, ...heapRule(runtime, options) }],
  });

  test('keep their heap under the suggested limit', () => {
    const java = reportOf(running('jvm', 'java', 280));
    expect(java.suggested.memoryBytes).toBe(GiB);
    expect(said(java)).toMatch(/only 25% of the limit.*4\d\dM should do/);
    expect(reportOf(running('jvm', 'java', 280, '-XX:MaxRAMPercentage=70')).suggested.memoryBytes).toBe(400 * MiB);
    expect(reportOf(running('node', 'node', 400)).suggested.memoryBytes).toBe(800 * MiB);
    expect(reportOf(running('node', 'node', 80)).suggested.memoryBytes).toBe(100 * MiB);
  });

  test('are suspected of a failure only with a full heap', () => {
    const advice = (...given) => pasted(reportOf({ ...exited(1), ...running(...given) }));
    expect(advice('jvm', 'java', 280)).toEqual(['memory: 2560M', expect.stringContaining('MaxRAMPercentage=70')]);
    expect(advice('node', 'node', 560)).toEqual(['memory: 2560M']);
    expect([...advice('jvm', 'java', 90), ...advice('node', 'node', 90)]).toEqual([]);
  });

  test.each([
    ['jvm', 'java -Xmx2g Main', undefined],
    ['jvm', '-XX:MaxRAMPercentage=50 java -XX:MaxRAMPercentage=80.0', 0.8],
    ['node', '--max_old_space_size=4096 node', undefined],
  ])('%s with %s takes the share %s', (runtime, options, share) => {
    expect(heapRule(runtime, options)?.share).toBe(share);
  });
});

test('zombies that fill the process limit are named, and no higher limit is advised', () => {
  const denied = { ...exited(2), peakProcesses: 50, forks: { denied: 1, owner: { kind: 'own' } } };
  const advice = (zombies) => said(reportOf({ ...denied, zombies }, { 'max-processes': '50' }));
  expect(advice(45)).toMatch(/^45 of the processes were zombies.*--init/);
  expect(advice(45)).not.toContain('Raise');
  expect(advice(3)).toContain('Raise the limit');
});

test('a SIGKILL from elsewhere may still be an OOM kill that we cannot see', () => {
  expect(said(reportOf(exited(137)))).toContain('a container or service that hit a memory limit of its own');
});

test('wording', () => {
  const summary = (...given) => renderMarkdown(reportOf(...given));
  const groupKill = { ...oomKilled(), oom: { kills: 11, groupKills: 1, owner: { kind: 'own' } } };
  expect(summary(groupKill)).toContain('OOM kills: 1 (whole group)');
  expect(summary(groupKill)).toContain('What to do');
  expect(summary()).not.toMatch(/What to do|free/);
  expect(summary()).toContain('█░░░░░░░░░ 10%');
  expect(reportOf(exited(1)).headline).toBe('Failed: the command exited with code 1.');
});
