import { readProgress } from '../cgroup/counters';
import { isAbsence } from '../cgroup/files';
import { MemoryGauge, readMemoryStat } from '../cgroup/memory';
import { emptySample, neededBetween } from '../measure/need';
import { StallClock, thrashingFullness } from '../measure/stall';
import { Timeline } from '../measure/timeline';
import type { Plan } from '../plan/plan';
import type { Site } from './prepare';

/** Keeps the memory figures of one group up to date. */
export class MemoryWatch {
  /** Null until it has been seen. */
  needed: number | null = null;
  neededAlongside = 0;
  mappedFiles = 0;
  peakTmpfs: number | null = null;
  peakSwap: number | null = null;
  latest = emptySample;
  readonly timeline = new Timeline();
  readonly stall: StallClock;
  private gauge: MemoryGauge | undefined;
  private alongside = 0;

  constructor(
    private readonly group: string,
    private readonly site: Site,
    private readonly plan: Plan,
  ) {
    this.gauge = MemoryGauge.open(group, site.hasSwap && plan.limits.swap?.value !== 0);
    this.stall = new StallClock(Math.min(plan.limits.cpus?.value ?? 1, site.enclosing.cpus?.value ?? 1));
  }

  get seesEverySpike(): boolean {
    return this.gauge?.canResetPeak ?? false;
  }

  sample(seconds: number, isRunning: boolean): void {
    const sample = this.read();
    // Without the kernel's peak, a command that has ended leaves nothing to go by.
    if (!sample || (!isRunning && sample.recentPeak === null && this.needed === null)) return;
    const needed = neededBetween(this.latest, sample);
    this.latest = sample;
    this.needed = Math.max(this.needed ?? 0, needed);
    this.mappedFiles = Math.max(this.mappedFiles, sample.mappedFiles);
    this.peakTmpfs = Math.max(this.peakTmpfs ?? 0, sample.tmpfs);
    this.peakSwap = Math.max(this.peakSwap ?? 0, sample.swap);
    this.timeline.add(seconds, needed);
  }

  /** In job mode, what the other steps left running shares the limit. */
  measureAlongside(): void {
    const job = this.site.job && readMemoryStat(this.site.job.path);
    const own = job && readMemoryStat(this.group);
    if (!job || !own) return;
    this.alongside = Math.max(0, job.resident - own.resident);
    this.neededAlongside = Math.max(this.neededAlongside, this.alongside);
  }

  checkProgress(seconds: number): void {
    const high = Math.min(
      this.plan.limits['memory-high']?.value ?? Infinity,
      this.site.enclosing['memory-high']?.value ?? Infinity,
    );
    const { resident, majorFaults, refaults } = this.latest;
    const fullness = (resident + this.alongside) / Math.min(high, this.plan.memoryBound);
    if (fullness < thrashingFullness) this.stall.rest();
    else this.stall.add({ seconds, fullness, majorFaults, refaults, ...readProgress(this.group) });
  }

  close(): void {
    this.gauge?.close();
    this.gauge = undefined;
  }

  private read() {
    try {
      return this.gauge?.sample();
    } catch (error) {
      // The controller was switched off, which the guard reports.
      if (!isAbsence(error)) throw error;
      this.close();
      return undefined;
    }
  }
}
