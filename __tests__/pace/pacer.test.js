const fc = require('fast-check');
const { builds, randomFrom, simulate, times } = require('../../bench/simulation');
const { Cadence } = require('../../src/pace/cadence');
const { Pacer } = require('../../src/pace/pacer');
const { MiB } = require('../support');

const paced = (build) => simulate({ jobs: 8, cores: 8, ...build, pace: true });
const compiler = { mib: 100, seconds: 2 };

test('any build of workers that take up to a third of the limit passes', () => {
  const task = fc.record({
    name: fc.constantFrom('cc', 'ld'),
    mib: fc.integer({ min: 1, max: 333 }),
    seconds: fc.double({ min: 0.5, max: 3, noNaN: true }),
    growSeconds: fc.double({ min: 0.5, max: 3, noNaN: true }),
  });
  const build = fc.record({
    tasks: fc.array(task, { minLength: 1, maxLength: 40, size: 'max' }),
    jobs: fc.integer({ min: 1, max: 16 }),
    cores: fc.integer({ min: 1, max: 8 }),
    lookSeconds: fc.constantFrom(0.001, 0.02),
  });
  fc.assert(
    fc.property(build, (given) => paced({ ...given, limitMib: 1000, mostSeconds: 200 }).verdict === 'passed'),
    { seed: 1, endOnFailure: true, numRuns: 100 },
  );
});

test('a build is held still for other work only while it surges, with little to spare, under a limit that it could soon fill', () => {
  const isCritical = ({ grownMib = 100, limitMib = 400, slackMib = 0, since = 0 }) => {
    const cadence = new Cadence(2);
    cadence.judge(5, 0, limitMib * MiB, 0);
    cadence.looked({ patience: 1, isInFlux: false, slack: slackMib * MiB }, 0.01);
    for (const seconds of [5.05, 5.06 + since]) cadence.judge(seconds, grownMib * MiB, limitMib * MiB, 0);
    return cadence.isCritical(limitMib * MiB);
  };
  const cases = [{}, { grownMib: 1 }, { since: 1 }, { slackMib: 150 }, { limitMib: 4000 }];
  expect(cases.map(isCritical)).toEqual([true, false, false, false, false]);
});

test('a slow machine glances less often, unless the build has been seen to grow fast', () => {
  const calmAfter = (grownMib) => {
    const cadence = new Cadence(2);
    cadence.judge(0.1, grownMib * MiB, 200 * MiB, 0.001);
    for (const seconds of times(20, (index) => 2 + index / 10))
      cadence.judge(seconds, grownMib * MiB, 200 * MiB, 0.001);
    return cadence.glanceSeconds(200 * MiB);
  };
  expect([calmAfter(5), calmAfter(100)]).toEqual([0.06, 0.01]);
});

test('with plenty of memory nothing is paused', () => {
  const { everPaused, pacing } = paced({ tasks: times(24, () => compiler), limitMib: 4000 });
  expect([everPaused.size, pacing.pacedSeconds, pacing.costSeconds]).toEqual([0, 0, 0]);
});

test('a build that holds under an eighth of its limit is looked at once a second, however it grows', () => {
  const verdict = (seconds, mib) => {
    const cadence = new Cadence(2);
    const look = { seconds: 0, limit: 800 * MiB, used: 0, mappedFiles: 0, cpuSeconds: () => 0, processes: [] };
    cadence.looked(new Pacer(2).decide(look).leeway, 0.01);
    return cadence.judge(seconds, mib * MiB, 800 * MiB, 0);
  };
  expect([verdict(0.05, 99), verdict(0.05, 100), verdict(1, 99)]).toEqual(['calm', 'burst', 'look']);
});

test('however much seems spare, no more than a quarter of the limit goes between glances', () => {
  const cadence = new Cadence(2);
  cadence.judge(0.1, 0, 400 * MiB, 0);
  cadence.looked({ patience: 1, isInFlux: false, slack: 380 * MiB }, 0.01);
  expect(cadence.glanceSeconds(400 * MiB) * 2048).toBe(100);
});

describe('on two CPUs', () => {
  /** Each look is its time, the limit, and for each pid what it holds or `[held, peak]`, all in MiB. */
  function pausedAfter(...looks) {
    const pacer = new Pacer(2);
    const decisions = looks.map(([seconds, limitMib, sizes]) => {
      const processes = Object.entries(sizes).map(([pid, size]) => {
        const [bytes, peakBytes = bytes] = [size].flat().map((mib) => mib * MiB);
        const isDriver = pid === '99';
        const names = { pid: Number(pid), name: isDriver ? 'make' : 'cc', hasChildren: isDriver };
        return { ...names, bytes, peakBytes, codeBytes: 0, cpuSeconds: seconds, isRunnable: true, mayPause: true };
      });
      const used = processes.reduce((sum, { bytes }) => sum + bytes, 0);
      const cpuSeconds = () => 2 * seconds;
      return pacer.decide({ seconds, limit: limitMib * MiB, used, mappedFiles: 0, cpuSeconds, processes });
    });
    return [...decisions.at(-1).paused];
  }
  const shortage = [1, 400, { 1: 23, 2: 22, 3: 21, 4: 20 }];

  test('a shortage lasts until all have fitted for three seconds', () => {
    const roomyAt = (seconds) => pausedAfter(shortage, [seconds, 40_000, { 1: 33, 2: 32, 3: 21, 4: 20 }]);
    expect([roomyAt(3.9), roomyAt(4.1)]).toEqual([[3, 4], []]);
  });

  test('it ends at once when a worker has finished, and all would fit with ample room at its size', () => {
    const firstEnds = [
      [1.1, 400, { 1: 33, 2: 32, 3: 21, 4: 20 }],
      [1.2, 40_000, { 2: 33, 3: 21, 4: 20 }],
    ];
    expect(pausedAfter(shortage, ...firstEnds)).toEqual([]);
  });

  test('the slot of a worker that has ended stays with the tool while that is at work', () => {
    const next = (driver) => pausedAfter(shortage, [1.2, 400, { 2: 32, 3: 21, 4: 20, ...driver }]);
    expect([next({}), next({ 99: 1 })]).toEqual([[4], [3, 4]]);
  });

  test('a spike that fell between looks is reckoned with', () => {
    const after = (last) => pausedAfter([0.5, 400, { 1: 50 }], [1, 400, { 1: last }], [1.5, 400, { 2: 11, 3: 10 }]);
    expect([after(55), after([55, 290])]).toEqual([[], [3]]);
  });

  test('no room is kept for a worker that is ending', () => {
    const beside = (first) => pausedAfter([1, 400, { 1: 280, 2: 45 }], [1.2, 400, { 1: first, 2: 45 }]);
    expect([beside(285), beside([0, 0])]).toEqual([[2], []]);
  });
});

test('where some must wait, no more run than keep the CPUs busy', () => {
  const build = { jobs: 16, cores: 2, limitMib: 1000 };
  const computing = paced({ ...build, tasks: times(60, (index) => ({ mib: 100, seconds: 2 + index / 100 })) });
  expect(computing.sharedSeconds / computing.seconds).toBeLessThan(0.25);

  const waits = (task, _, seconds) => ((seconds + task.pid / 37) % 0.1 > 0.025 ? 'sleep' : null);
  const waiting = { ...build, tasks: times(60, () => ({ mib: 100, seconds: 0.5, waits })) };
  expect(paced(waiting).seconds).toBeLessThan(simulate({ ...waiting, jobs: 5 }).seconds);
});

test('an even build is about as fast as with the best -j, and its cost and need are told', () => {
  const build = { tasks: builds.even(randomFrom(1)), jobs: 32, cores: 32, limitMib: 6000 };
  const { verdict, seconds, pacing } = paced(build);
  const free = simulate({ ...build, limitMib: Infinity });
  expect([verdict, simulate({ ...build, jobs: 16 }).verdict]).toEqual(['passed', 'out-of-memory']);
  expect(seconds / simulate({ ...build, jobs: 15, limitMib: Infinity }).seconds).toBeLessThan(1.15);
  expect(pacing.costSeconds / (seconds - free.seconds)).toBeCloseTo(1, 0);
  expect(pacing.unpacedBytes / MiB).toBeGreaterThan(free.peakMib);
  expect(pacing.unpacedBytes / MiB).toBeLessThan(1.5 * free.peakMib);
});

test('giants among small files take less than half the time of any -j that fits', () => {
  const build = { tasks: builds['giants among small files'](randomFrom(1)), jobs: 32, cores: 32, limitMib: 6400 };
  const { verdict, seconds } = paced(build);
  expect([verdict, simulate({ ...build, jobs: 3 }).verdict]).toEqual(['passed', 'out-of-memory']);
  expect(seconds).toBeLessThan(simulate({ ...build, jobs: 2 }).seconds / 2);
});

test('a giant that is short of room waits for the small workers that have stopped growing', () => {
  const small = (seconds) => ({ mib: 20, growSeconds: 0.01, seconds });
  const late = (_, __, seconds) => (seconds < 0.6 ? 'sleep' : null);
  const giant = { mib: 200, growSeconds: 0.15, seconds: 0.3, waits: late };
  const tasks = [giant, ...times(7, () => small(0.1)), ...times(14, () => small(1))];
  expect(paced({ tasks, cores: 8, limitMib: 320, lookSeconds: 0.01 }).verdict).toBe('passed');
});

test('the small workers, which finish first, are not taken for the measure of all', () => {
  const verdicts = times(10, (seed) => {
    const tasks = builds['spread over a factor of 10'](randomFrom(seed)).slice(0, 80);
    return paced({ tasks, jobs: 32, cores: 32, limitMib: 6917 }).verdict;
  });
  expect(verdicts).toEqual(Array(10).fill('passed'));
});

describe.each(['sleep', 'spin'])('workers that %s while they wait', (how) => {
  const isDone = (task) => task.done >= task.seconds;
  const fromHalfWay = (mustWait) => (task, all) => (task.done > task.seconds / 2 && mustWait(task, all) ? how : null);

  test('a pipeline flows', () => {
    const ahead = (task, all) => (all[task.pid] && task.done > all[task.pid].done + 0.02 ? how : null);
    const tasks = times(4, (index) => ({ name: `stage${index}`, mib: 100 - index, seconds: 5, waits: ahead }));
    const run = paced({ tasks, limitMib: 460 });
    expect([run.verdict, run.everPaused.size > 0]).toEqual(['passed', true]);
    expect(run.seconds).toBeLessThan(how === 'sleep' ? 10 : 30);
  });

  test('the largest gets a lock, or a job token, from the smallest', () => {
    const waits = fromHalfWay((_, all) => !isDone(all.at(-1)));
    const run = paced({ tasks: [...times(3, () => ({ ...compiler, waits })), { mib: 40, seconds: 4 }], limitMib: 360 });
    expect([run.verdict, run.everPaused.has(4)]).toEqual(['passed', true]);
    expect(run.seconds).toBeLessThan(30);
  });

  test('a barrier that cannot fit ends in an OOM kill, not a hang', () => {
    const waits = fromHalfWay((_, all) => all.some((task) => task.done < task.seconds / 2));
    const run = paced({ tasks: times(4, () => ({ ...compiler, waits })), limitMib: 150 });
    expect(run.verdict).toBe('out-of-memory');
  });
});

test.each([60, 20])('a server of %i MiB is left alone, idle or busy', (mib) => {
  const waits = (_, __, seconds) => (seconds > 0.2 && seconds % 4 < 3 ? 'sleep' : null);
  const server = { name: 'db', mib, growSeconds: 0.1, seconds: Infinity, background: true, waits };
  const later = { ...compiler, waits: (_, __, seconds) => (seconds < 2 ? 'sleep' : null) };
  const run = paced({ tasks: [server, ...times(16, () => later)], limitMib: 400 });
  expect([run.verdict, run.everPaused.has(1), run.everPaused.size > 4]).toEqual(['passed', false, true]);
});

test('a worker that never ends does not starve the rest', () => {
  const busy = { name: 'watcher', mib: 120, growSeconds: 0.1, seconds: Infinity, background: true };
  const run = paced({ tasks: [busy, ...times(24, () => compiler)], limitMib: 400 });
  expect(run.verdict).toBe('passed');
  expect(run.seconds).toBeLessThan(40);
});

test('workers that sleep on their memory are waited for', () => {
  const waits = (task, _, seconds) => {
    if (task.done < 0.3) task.wakesAt = seconds + 2;
    return task.done > 0.3 && seconds < task.wakesAt ? 'sleep' : null;
  };
  const tasks = times(16, () => ({ mib: 100, growSeconds: 0.25, seconds: 0.35, waits }));
  expect(paced({ tasks, limitMib: 400 }).verdict).toBe('passed');
});

test('one that must not be paused never is', () => {
  const tasks = times(8, (index) => ({ ...compiler, mayPause: index < 7 }));
  const run = paced({ tasks, limitMib: 400 });
  expect([run.verdict, run.everPaused.has(8)]).toEqual(['passed', false]);
});

test('a worker that cannot fit is named', () => {
  const { verdict, pacing } = paced({ tasks: [compiler, { name: 'ld', mib: 500, seconds: 4 }], limitMib: 400 });
  expect([verdict, pacing.alone.name]).toEqual(['out-of-memory', 'ld']);
  expect(pacing.alone.bytes / MiB).toBeGreaterThan(290);
});
