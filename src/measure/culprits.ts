import { MiB } from '../plan/units';

export interface ProcessUsage {
  pid: number;
  name: string;
  threads: number;
  /** Both without mapped files, which are cache. */
  residentBytes: number;
  peakResidentBytes: number;
  mappedFileBytes: number;
  /** The size of its executable and libraries, in memory or not. */
  codeBytes: number;
  hugeTlbBytes: number;
}

/** Processes of one name, when together they were largest. */
export interface ProcessFamily {
  name: string;
  count: number;
  threads: number;
  totalBytes: number;
  /** The most that any one of them ever held. */
  largestBytes: number;
}

const mostRemembered = 64;
const mostShown = 8;
const knownDrivers = ['make', 'gmake', 'ninja', 'cargo', 'go', 'xargs'];
const bySize = (a: ProcessFamily, b: ProcessFamily): number => b.totalBytes - a.totalBytes;

/** Remembers what stood out in each look at the group's processes. */
export class Culprits {
  largestMappedBytes = 0;
  hugeTlbBytes = 0;
  /** The look that had the most threads. */
  busiest = { processes: 0, threads: 0 };
  /** Of the latest look: the program that held the most, and the largest code. */
  latest: { holder: string | undefined; codeBytes: number } = { holder: undefined, codeBytes: 0 };
  /** The build tools seen whose flag for the number of jobs we know. */
  readonly drivers = new Set<string>();
  private readonly finished = new Map<string, number>();
  private families = new Map<string, ProcessFamily>();
  private recentLooks: ProcessUsage[][] = [];
  private suspects: ProcessUsage[] = [];

  /** `mayLackVictim` says that the kernel has killed a process since the look before. */
  add(processes: ProcessUsage[], mayLackVictim = false): void {
    this.suspects = mayLackVictim ? [...(this.recentLooks[0] ?? []), ...processes] : processes;
    if (processes.length === 0) return;
    const seen = new Map<string, ProcessFamily>();
    let threads = 0;
    this.noteFinished();
    this.recentLooks = [processes, ...this.recentLooks.slice(0, 1)];
    for (const { name, residentBytes, ...usage } of processes) {
      const family = seen.get(name) ?? { name, count: 0, threads: 0, totalBytes: 0, largestBytes: 0 };
      family.count += 1;
      family.threads += usage.threads;
      family.totalBytes += residentBytes;
      family.largestBytes = Math.max(family.largestBytes, usage.peakResidentBytes);
      seen.set(name, family);
      threads += usage.threads;
      if (knownDrivers.includes(name)) this.drivers.add(name);
      this.largestMappedBytes = Math.max(this.largestMappedBytes, usage.mappedFileBytes);
      this.hugeTlbBytes = Math.max(this.hugeTlbBytes, usage.hugeTlbBytes);
    }
    this.latest = {
      holder: [...seen.values()].sort(bySize)[0]?.name,
      codeBytes: processes.reduce((most, { codeBytes }) => Math.max(most, codeBytes), 0),
    };
    if (threads > this.busiest.threads) this.busiest = { processes: processes.length, threads };
    for (const family of seen.values()) this.remember(family);
    if (this.families.size > mostRemembered) {
      this.families = new Map(this.largest(mostRemembered / 2).map((family) => [family.name, family]));
    }
  }

  /**
   * For the moment after a kill: the largest process of the last look before it. A small one, such as the shell, was only
   * there beside a victim that no look caught.
   */
  likelyVictim(): ProcessUsage | undefined {
    const seen = this.suspects.filter(({ residentBytes }) => residentBytes >= 2 * MiB);
    return seen.sort((a, b) => b.residentBytes - a.residentBytes)[0];
  }

  largest(most = mostShown): ProcessFamily[] {
    return [...this.families.values()].sort(bySize).slice(0, most);
  }

  /** For each of the largest programs, the most that a process held which then ended by itself. */
  finishedBytes(): { name: string; bytes: number }[] {
    return this.largest().map(({ name }) => ({ name, bytes: this.finished.get(name) ?? 0 }));
  }

  /** One look late, since those that the last look misses may have been killed. */
  private noteFinished(): void {
    const [last = [], earlier = []] = this.recentLooks;
    const living = new Set(last.map(({ pid }) => pid));
    for (const { pid, name, peakResidentBytes } of earlier) {
      if (!living.has(pid)) this.finished.set(name, Math.max(this.finished.get(name) ?? 0, peakResidentBytes));
    }
    for (const name of this.finished.keys()) if (!this.families.has(name)) this.finished.delete(name);
  }

  private remember(family: ProcessFamily): void {
    const known = this.families.get(family.name) ?? family;
    const largestBytes = Math.max(known.largestBytes, family.largestBytes);
    this.families.set(family.name, { ...(family.totalBytes > known.totalBytes ? family : known), largestBytes });
  }
}
