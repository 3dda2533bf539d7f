// A machine that runs a parallel build in steps of 5 ms, with or without the pacer.
const { Cadence } = require('../src/pace/cadence');
const { Pacer } = require('../src/pace/pacer');

const MiB = 1024 * 1024;
const tick = 0.005;

/** The same numbers for the same seed. */
function randomFrom(seed) {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * A task has `name`, `mib`, `seconds` of CPU work, and `growSeconds` of them in which it grows evenly to its size.
 * `waits(task, all)` may return 'sleep' or 'spin', for a task that can't go on yet. `all` is every task, with `done`.
 * Tasks that are `background` take no job slot, and the build does not wait for them. `lookSeconds` is what the pacer is
 * told that a look costs.
 */
function simulate({ tasks, jobs, cores, limitMib, pace = false, mostSeconds = 4000, lookSeconds = 0.002 }) {
  const [pacer, cadence] = pace ? [new Pacer(cores), new Cadence(cores)] : [];
  const limit = limitMib * MiB;
  const all = tasks.map((task, index) => ({ name: 'cc', ...task, pid: index + 1, done: 0, cpu: 0, bytes: 0 }));
  const queue = all.filter((task) => !task.background);
  let live = all.filter((task) => task.background);
  const slots = jobs + live.length;
  const everPaused = new Set();
  let sharedSeconds = 0;
  let [paused, nextGlance, peak, seconds, cpuSeconds] = [new Set(), 0, 0, 0, 0];
  const result = (verdict) => ({
    verdict,
    seconds,
    peakMib: peak / MiB,
    everPaused,
    sharedSeconds,
    pacing: pacer?.pacing,
  });

  for (; seconds < mostSeconds; seconds += tick) {
    while (live.length < slots && queue.length > 0) live.push(queue.shift());
    if (live.every((task) => task.background)) return result('passed');
    for (const task of live)
      task.state = paused.has(task.pid) ? 'paused' : (task.waits?.(task, all, seconds) ?? 'work');
    const runnable = live.filter(({ state }) => state === 'work' || state === 'spin');
    const share = tick * Math.min(1, cores / runnable.length);
    if (runnable.length > cores) sharedSeconds += tick;
    for (const task of runnable) {
      task.cpu += share;
      cpuSeconds += share;
      if (task.state === 'work') task.done += share;
      task.bytes = task.mib * MiB * Math.min(1, task.done / (task.growSeconds ?? task.seconds));
    }
    const used = live.reduce((total, task) => total + task.bytes, 0);
    peak = Math.max(peak, used);
    if (used > limit) return result('out-of-memory');

    const glances = pace && seconds >= nextGlance;
    if (glances) nextGlance = seconds + cadence.glanceSeconds(limit);
    if (glances && cadence.judge(seconds, used, limit, lookSeconds / 50) !== 'calm') {
      const processes = live.map(({ pid, name, bytes, cpu, state, mayPause = true }) => ({
        ...{ pid, name, bytes, peakBytes: bytes, mayPause, codeBytes: 0, hasChildren: false },
        cpuSeconds: Math.floor(cpu * 100) / 100,
        isRunnable: state === 'work' || state === 'spin',
      }));
      const look = { seconds, limit, used, mappedFiles: 0, cpuSeconds: () => cpuSeconds, processes };
      const decision = pacer.decide(look);
      paused = decision.paused;
      cadence.looked(decision.leeway, lookSeconds);
      for (const pid of paused) everPaused.add(pid);
    }
    live = live.filter((task) => task.done < task.seconds);
  }
  return result('hung');
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Builds for 32 cores, each from a source of random numbers. */
const builds = {
  even: (random) => times(320, () => ({ mib: 450 + 50 * random(), seconds: 3 + 2 * random() })),
  'even, growing at 2 GiB/s': (random) => times(320, () => ({ mib: 500, growSeconds: 0.25, seconds: 1 + random() })),
  'spread over a factor of 10': (random) =>
    times(400, () => {
      const size = 10 ** random();
      return { mib: 100 * size, seconds: size * (0.7 + 0.6 * random()) };
    }),
  'giants among small files': (random) =>
    times(1000, (index) =>
      index % 250 >= 100 && index % 250 < 104
        ? { mib: 2500 + 500 * random(), seconds: 8 + 4 * random() }
        : { mib: 100 + 100 * random(), seconds: 2 + 2 * random() },
    ),
};

module.exports = { builds, randomFrom, simulate, times };
