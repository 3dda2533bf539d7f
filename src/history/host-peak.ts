import { MiB } from '../plan/units';
import type { Entry } from './schema';

export interface HostPeak {
  /** A little high, since each job counts with its most in each part of its timeline. */
  neededBytes: number;
  at: string;
  jobs: number;
}

const pageSeconds = 4096;

/** How the need and the number of jobs change in each second of one stretch of time. */
type Page = { mebibytes: Int32Array; jobs: Int16Array };

/** Finds the most that jobs needed at one time, in memory that does not grow with their number. */
export class PeakFinder {
  private readonly pages = new Map<number, Page>();

  add({ endedAt, seconds, timelineMiB }: Entry): void {
    const end = Math.round(endedAt / 1000);
    const start = Math.min(end - 1, Math.round(endedAt / 1000 - seconds));
    let [level, from, most] = [0, start, 0];
    for (const [index, mebibytes] of timelineMiB.entries()) {
      // Parts shorter than a second are joined.
      most = Math.max(most, mebibytes);
      const to = start + Math.floor(((index + 1) * (end - start)) / timelineMiB.length);
      if (to === from) continue;
      this.change(from, most - level, Number(from === start));
      [level, from, most] = [most, to, 0];
    }
    if (from === end) this.change(end, -level, -1);
  }

  peak(): HostPeak | null {
    let peak = { mebibytes: 0, second: 0, jobs: 0 };
    let [mebibytes, jobs] = [0, 0];
    for (const [number, page] of [...this.pages].sort(([a], [b]) => a - b)) {
      for (let offset = 0; offset < pageSeconds; offset++) {
        mebibytes += page.mebibytes[offset] ?? 0;
        jobs += page.jobs[offset] ?? 0;
        if (mebibytes > peak.mebibytes) peak = { mebibytes, second: number * pageSeconds + offset, jobs };
      }
    }
    if (peak.mebibytes === 0) return null;
    return { neededBytes: peak.mebibytes * MiB, at: new Date(peak.second * 1000).toISOString(), jobs: peak.jobs };
  }

  private change(second: number, mebibytes: number, jobs: number): void {
    const number = Math.floor(second / pageSeconds);
    let page = this.pages.get(number);
    if (!page) {
      page = { mebibytes: new Int32Array(pageSeconds), jobs: new Int16Array(pageSeconds) };
      this.pages.set(number, page);
    }
    const offset = second - number * pageSeconds;
    page.mebibytes[offset] = (page.mebibytes[offset] ?? 0) + mebibytes;
    page.jobs[offset] = (page.jobs[offset] ?? 0) + jobs;
  }
}
