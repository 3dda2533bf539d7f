import type { Forecast } from './forecast';
import type { Member } from './roster';

/** Kept for the largest worker until one of its size has finished, since pausing frees nothing. */
const strangerShare = 0.6;
/** What the largest may take before it is seen again. With less left, it waits for those that will give memory back. */
const brakingShare = 0.1;

export interface Space {
  limit: number;
  /** Kept for the programs' code. */
  code: number;
  /** What workers may still take. */
  free: number;
  cpus: number;
  /** The most that may run. */
  slots: number;
}

/**
 * The workers that may run, of `workers`, which come largest first. As in the banker's algorithm, the largest keeps
 * room for the worst that it may need, so that one can always finish. The others share the rest by their likely needs.
 */
export function admit(workers: Member[], forecast: Forecast, space: Space): Set<Member> {
  const { limit, code, free, cpus, slots } = space;
  const [leader, ...others] = workers;
  const admitted = new Set<Member>();
  if (!leader) return admitted;

  const strangerBytes = Math.max(strangerShare * limit - code, 1.25 * leader.peakBytes);
  const worstOf = (worker: Member): number => {
    const known = forecast.expect(worker.name, worker.peakBytes);
    if (!known) return worker === leader ? strangerBytes : 0;
    const doubted = known.worst + forecast.doubt(worker.name, workers.length);
    return Math.max(known.worst, Math.min(doubted, strangerBytes));
  };
  const reserved = Math.max(...workers.map(worstOf)) - leader.bytes;
  const largest = new Map([[leader.name, leader.peakBytes]]);
  let left = free;
  let isDraining = false;
  for (const worker of others) {
    const { name, bytes, peakBytes } = worker;
    if (!largest.has(name)) largest.set(name, peakBytes);
    const mustRun = !worker.mayPause || worker.pass !== null;
    if (admitted.size + 1 >= slots && !mustRun) continue;
    const known = forecast.expect(name, peakBytes);
    // One that would only share a CPU takes memory and gains no time, so it needs room to spare.
    const isSurplus = admitted.size + 1 >= cpus;
    const claim = known
      ? (isSurplus ? 1 : known.fill) * (known.likely - bytes)
      : (isSurplus ? 4 : 1.25) * (largest.get(name) as number) - bytes;
    const most = worstOf(worker) - bytes;
    // With the largest short of room, one that is under way and sure to finish gives back more than it takes.
    const isSure = most <= left || !(worker.isPaused || worker.hasGrown);
    const mayDrain = known !== undefined && free < reserved && bytes > known.likely / 8 && isSure;
    isDraining ||= mayDrain;
    if (mayDrain) left -= most;
    else if (claim <= left - reserved || mustRun) left -= claim;
    else continue;
    admitted.add(worker);
  }
  const margin = isDraining && !leader.pass ? Math.min(reserved, brakingShare * limit) : 0;
  if (left > margin || admitted.size === 0) admitted.add(leader);
  return admitted;
}
