const fc = require('fast-check');
const { Culprits } = require('../../src/measure/culprits');
const { emptySample, neededBetween } = require('../../src/measure/need');
const { StallClock } = require('../../src/measure/stall');
const { Timeline } = require('../../src/measure/timeline');
const { MiB, always } = require('../support');

const sample = (figures) => ({
  ...emptySample,
  ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, value * MiB])),
});

test.each([
  ['a steady load with swap', { resident: 10 }, { resident: 10, swap: 5 }, 15],
  ['a spike between samples', { resident: 1, cache: 50 }, { resident: 1, cache: 50, recentPeak: 150 }, 100],
  ['growing cache', { resident: 1, cache: 50 }, { resident: 1, cache: 200, recentPeak: 201 }, 1],
  [
    'cache that grew and was deleted',
    { resident: 1, cache: 500 },
    { resident: 1, recentPeak: 700, faultedBytes: 1 },
    2,
  ],
  [
    'a spike that pushed cache out',
    { cache: 128 },
    { cache: 28, recentPeak: 128, reclaimedBytes: 100, faultedBytes: 100 },
    100,
  ],
])('needed memory with %s', (_, before, after, needed) => {
  expect(neededBetween(sample(before), sample(after)) / MiB).toBe(needed);
});

test('the timeline stays bounded, and keeps the highest value', () => {
  always(fc.array(fc.tuple(fc.nat(1e6), fc.nat()), { minLength: 1 }), (steps) => {
    const timeline = new Timeline();
    let seconds = 0;
    for (const [pause, bytes] of steps) {
      seconds += pause / 100;
      timeline.add(seconds, bytes);
    }
    const { neededBytes } = timeline.data();
    expect(neededBytes.length).toBeLessThanOrEqual(120);
    expect(Math.max(...neededBytes)).toBe(Math.max(...steps.map(([, bytes]) => bytes)));
  });
});

test('the timeline names the program that held the most in each phase, however long the run', () => {
  const timeline = new Timeline();
  for (let seconds = 0; seconds < 300; seconds += 0.25) {
    const [name, bytes] = seconds < 101 ? ['cc1plus', 300] : seconds < 201 ? ['ld', 900] : ['pytest', 100];
    timeline.add(seconds, bytes);
    if (seconds % 10 === 0) timeline.attribute({ name, bytes });
  }
  const { phases, stepSeconds } = timeline.data();
  expect(phases.map(({ name }) => name)).toEqual(['cc1plus', 'ld', 'pytest']);
  for (const [index, { firstStep }] of phases.entries()) {
    expect(Math.abs(firstStep * stepSeconds - 100 * index)).toBeLessThan(2 * stepSeconds);
  }
});

const rereading = { majorFaults: 100, reclaimedBytes: 12 * MiB, refaultedBytes: 12 * MiB };
const churning = { majorFaults: 950, reclaimedBytes: 60 * MiB, refaultedBytes: 58 * MiB, cache: 6.5 * MiB };
const inKernel = { userSeconds: 0.25, systemSeconds: 1.75 };

test.each([
  ['refaulting code', rereading, 10],
  ['random reads of a large file', { ...rereading, refaultedBytes: 3 * MiB, cache: 25 * MiB, blockedSeconds: 0.9 }, 0],
  ['full pressure', { fullness: 0.99, blockedSeconds: 0.9 }, 10],
  ['memory.high without pressure figures', { fullness: 1.1, throttlings: 5, blockedSeconds: null }, 10],
  ['file I/O', { ...rereading, majorFaults: 0, blockedSeconds: 0.3 }, 0],
  ['a first read of mapped files', { majorFaults: 100 }, 0],
  ['progress despite faults', { ...rereading, userSeconds: 0.5 }, 0],
  ['a compiler with large code', { ...rereading, fullness: 0.5, codeShare: 4, cache: 20 * MiB, ...inKernel }, 10],
  ['a small program that rereads data', { ...rereading, fullness: 0.5, codeShare: 0.05, ...inKernel }, 0],
  ['a large program at work', { ...rereading, fullness: 0.5, codeShare: 4, userSeconds: 0.5, systemSeconds: 1.5 }, 0],
  ['two compilers side by side', { ...churning, userSeconds: 0.35, systemSeconds: 1 }, 10],
  ['two programs that work more than they fault', { ...churning, userSeconds: 1, systemSeconds: 1 }, 0],
  ['a large program that does file I/O', { fullness: 0.5, codeShare: 4, blockedSeconds: 0.9, ...inKernel }, 0],
  ['room to spare', { fullness: 0.5, blockedSeconds: 0.9 }, 0],
  ['all the CPU that it is allowed', { ...rereading, userSeconds: 0.09, cpuLimit: 0.1 }, 0],
])(
  'ten seconds of %s count as %#',
  (_, { fullness = 0.95, codeShare = 0, cpuLimit = 1, cache = 4 * MiB, ...given }, stalled) => {
    const still = {
      userSeconds: 0,
      systemSeconds: 0,
      blockedSeconds: 0,
      throttlings: 0,
      majorFaults: 0,
      reclaimedBytes: 0,
      refaultedBytes: 0,
    };
    const rates = { ...still, ...given };
    const clock = new StallClock(cpuLimit);
    for (let seconds = 0; seconds <= 10; seconds++) {
      clock.add({
        seconds,
        fullness,
        codeShare,
        cache,
        ...Object.fromEntries(Object.entries(rates).map(([key, rate]) => [key, rate && rate * seconds])),
      });
    }
    expect(clock.currentSeconds).toBe(stalled);
  },
);

test('the largest family survives any number of small ones', () => {
  const usage = (name, bytes) => ({
    name,
    threads: 1,
    residentBytes: bytes,
    peakResidentBytes: bytes + 1,
    mappedFileBytes: 0,
  });
  const culprits = new Culprits();
  culprits.add([usage('cc', 400), usage('cc', 300), usage('make', 5)]);
  for (let index = 0; index < 1000; index++) culprits.add([usage(`test${index}`, 10), usage('cc', 1)]);
  expect(culprits.largest()[0]).toEqual({ name: 'cc', count: 2, threads: 2, totalBytes: 700, largestBytes: 401 });
});

test('the likely victim survives a look during the kill, and is never the shell, nor one that ended before', () => {
  const looks = (...all) => {
    const culprits = new Culprits();
    for (const { isAfterKill, ...look } of all) {
      const processes = Object.entries(look).map(([name, size]) => ({ name, residentBytes: size * MiB }));
      culprits.add(processes, isAfterKill);
    }
    return culprits.likelyVictim()?.name;
  };
  expect(looks({ sh: 0.2, dd: 50 }, { sh: 0.2, isAfterKill: true })).toBe('dd');
  expect(looks({ sh: 0.2, cc: 100 }, { sh: 0.2, ld: 60 })).toBe('ld');
  expect(looks({ sh: 0.2, cc: 100 }, { sh: 0.2 })).toBeUndefined();
});
