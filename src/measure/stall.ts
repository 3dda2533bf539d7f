/** Running totals at one moment. */
export interface Progress {
  seconds: number;
  /** Unreclaimable memory as a share of the limit that binds. */
  fullness: number;
  /** The same for the largest program's code, which is no use unless it is in memory. */
  codeShare: number;
  userSeconds: number;
  systemSeconds: number;
  /** Time in which every process waited for memory. Null on kernels without pressure figures. */
  blockedSeconds: number | null;
  /** How often `memory.high` slowed the group down. */
  throttlings: number;
  majorFaults: number;
  reclaimedBytes: number;
  refaultedBytes: number;
  /** Not a total: the file cache that there is room for. */
  cache: number;
}

export const thrashingFullness = 0.85;
const windowSeconds = 3;
/** A thrashing compiler gets a little done now and then. */
const briefReliefSeconds = 2.5;

/** Pressure alone can't tell: healthy file I/O shows as much of it as thrashing does. */
function isThrashing(before: Progress, after: Progress, cpuLimit: number): boolean {
  const rate = (key: Exclude<keyof Progress, 'blockedSeconds'>): number =>
    (after[key] - before[key]) / (after.seconds - before.seconds);
  const cpus = Math.min(1, cpuLimit);
  const isInKernel = rate('systemSeconds') > 0.5 * cpus && rate('userSeconds') < 0.15 * rate('systemSeconds');
  if (after.fullness + after.codeShare < thrashingFullness) return false;
  const isWorking = rate('userSeconds') >= 0.25 * cpus && !isInKernel;
  // Several processes that thrash side by side add up to more user time than one does.
  if (isWorking && rate('systemSeconds') < 2 * rate('userSeconds')) return false;
  // Nearly all that is dropped is wanted again, and the cache turns over each second. Reading a large file does neither.
  const rereading = rate('refaultedBytes');
  // Where reclaim itself takes all the CPU, that holds the rate down.
  const turnover = after.cache * (isInKernel ? 0.25 : isWorking ? 4 : 1);
  if (rate('majorFaults') > 20 && rereading > 0.5 * rate('reclaimedBytes') && rereading > turnover) return true;
  if (isWorking || after.fullness < thrashingFullness) return false;
  if (after.throttlings === before.throttlings && after.fullness < 0.97) return false;
  if (after.blockedSeconds === null || before.blockedSeconds === null) {
    return after.fullness > 1 && after.throttlings > before.throttlings;
  }
  return (after.blockedSeconds - before.blockedSeconds) / (after.seconds - before.seconds) > 0.8;
}

export class StallClock {
  /** Up to now, with no break but brief ones. */
  currentSeconds = 0;
  totalSeconds = 0;
  private window: Progress[] = [];
  private thrashedAt = 0;

  constructor(private readonly cpuLimit: number) {}

  /** For a moment with room to spare, which needs no further figures. */
  rest(): void {
    this.currentSeconds = 0;
    this.window = [];
  }

  add(now: Progress): void {
    const previous = this.window.at(-1);
    while (now.seconds - (this.window[1]?.seconds ?? Infinity) >= windowSeconds) this.window.shift();
    const start = this.window[0];
    this.window.push(now);
    if (!previous || !start) return;
    const elapsed = isThrashing(start, now, this.cpuLimit) ? now.seconds - previous.seconds : 0;
    if (elapsed > 0) this.thrashedAt = now.seconds;
    this.currentSeconds = now.seconds - this.thrashedAt < briefReliefSeconds ? this.currentSeconds + elapsed : 0;
    this.totalSeconds += elapsed;
  }
}
