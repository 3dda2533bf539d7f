import type { Cgroup } from '../cgroup/cgroup';
import { MemoryGauge, readMemoryStat } from '../cgroup/memory';
import type { MemorySample } from '../measure/need';
import { MiB } from '../plan/units';
import { readGivenUp } from '../proc/usage';
import { errorCode } from '../text/errors';

const worthChecking = 8 * MiB;
const usualPause = 100;
// Where the kernel keeps each interval's peak, a long run loses nothing by fewer samples.
const relaxedPause = 250;
const relaxAfterSeconds = 5;
// Memory that is given up stays in the kernel's peak, so only samples show how much was in use at once.
const closePause = 25;

/** Reads a group's memory. */
export class MemorySampler {
  private gauge: MemoryGauge | undefined;
  private takenBack = 0;
  private heldOutside = 0;
  private nextCheck = 0;
  private givenUp = { bytes: 0, grewAt: -Infinity };

  constructor(
    private readonly group: Cgroup,
    maySwap: boolean,
  ) {
    this.gauge = MemoryGauge.open(group, maySwap);
  }

  pause(seconds: number): number {
    if (seconds - this.givenUp.grewAt < 2) return closePause;
    return this.gauge?.canResetPeak && seconds > relaxAfterSeconds ? relaxedPause : usualPause;
  }

  sample(seconds: number, heldOutside: number): MemorySample | undefined {
    const sample = this.read();
    if (!sample) return undefined;
    if (sample.givenUp > this.givenUp.bytes + worthChecking) this.givenUp = { bytes: sample.givenUp, grewAt: seconds };
    this.givenUp.bytes = Math.min(this.givenUp.bytes, sample.givenUp);
    if (sample.givenUp > worthChecking && seconds >= this.nextCheck) this.checkGivenUp(seconds, sample.givenUp);
    const takenBack = Math.min(this.takenBack, sample.givenUp);
    const outsideAtPeak = Math.max(heldOutside, this.heldOutside);
    this.heldOutside = heldOutside;
    return {
      ...sample,
      resident: sample.resident + takenBack + heldOutside,
      cache: sample.cache - takenBack,
      recentPeak: sample.recentPeak && sample.recentPeak + outsideAtPeak,
    };
  }

  close(): void {
    this.gauge?.close();
    this.gauge = undefined;
  }

  /** A page that is written again after MADV_FREE is needed again, and only the page tables know. */
  private checkGivenUp(seconds: number, before: number): void {
    const start = process.uptime();
    const still = this.group.processesBelow().reduce((sum, pid) => sum + readGivenUp(pid), 0);
    const after = readMemoryStat(this.group)?.givenUp ?? 0;
    this.takenBack = Math.max(0, Math.min(before, after) - still);
    this.nextCheck = seconds + Math.max(0.25, 50 * (process.uptime() - start));
  }

  private read(): MemorySample | undefined {
    try {
      return this.gauge?.sample();
    } catch (error) {
      this.close();
      // The controller was switched off, which the guard reports.
      if (errorCode(error) === 'ENODEV') return undefined;
      throw error;
    }
  }
}
