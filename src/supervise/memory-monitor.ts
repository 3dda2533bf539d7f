import type { Cgroup } from '../cgroup/cgroup';
import { readCpu, readPeaks } from '../cgroup/counters';
import { readMemoryStat } from '../cgroup/memory';
import type { Findings } from '../judge/findings';
import { emptySample, neededBetween } from '../measure/need';
import { Timeline } from '../measure/timeline';
import { nearLimitWarning } from '../report/live';
import type { Moment, Monitor } from './parts';
import type { Supervision } from './supervision';

const nearLimitPatience = 3;

/** Keeps the figures of one group up to date. */
export class MemoryMonitor implements Monitor {
  readonly subject = 'needed memory';
  /** Null until it has been seen. */
  needed: number | null = null;
  /** What the job's other steps hold now. */
  alongside = 0;
  private together = 0;
  private highestPeak = 0;
  private mappedFiles = 0;
  private peakTmpfs: number | null = null;
  private peakSwap: number | null = null;
  private latest = emptySample;
  private hasWarned = false;
  private nearSince: number | undefined;
  private readonly timeline = new Timeline();

  /** `shared` holds the group and the job's other steps. */
  constructor(
    private readonly supervision: Supervision,
    private readonly shared?: Cgroup,
  ) {}

  sample({ seconds, memory, isOver }: Moment): void {
    // Without the kernel's peak, a command that has ended leaves nothing to go by.
    if (!memory || (isOver && memory.recentPeak === null && this.needed === null)) return;
    const needed = neededBetween(this.latest, memory);
    const before = this.alongside;
    this.alongside = Math.max(0, ((this.shared && readMemoryStat(this.shared)?.resident) ?? 0) - memory.resident);
    // A spike fell somewhere in the interval, so only what was there all through it surely came on top.
    const withSpike = needed + (this.needed === null ? this.alongside : Math.min(before, this.alongside));
    this.together = Math.max(this.together, withSpike, memory.resident + this.alongside);
    this.latest = memory;
    this.highestPeak = Math.max(this.highestPeak, memory.recentPeak ?? 0, memory.resident);
    this.needed = Math.max(this.needed ?? 0, needed);
    this.mappedFiles = Math.max(this.mappedFiles, memory.mappedFiles);
    this.peakTmpfs = Math.max(this.peakTmpfs ?? 0, memory.tmpfs);
    this.peakSwap = Math.max(this.peakSwap ?? 0, memory.swap);
    this.timeline.add(seconds, needed);
  }

  /** Soon, so that it is in the log even if the runner is lost, but not on the way to an OOM kill. */
  warnNearLimit({ seconds, isOver }: Moment): void {
    const { plan, warn } = this.supervision.charge;
    const warning = !this.hasWarned && !this.supervision.stopper.stop && nearLimitWarning(this.together, plan);
    if (!warning) return;
    this.nearSince ??= seconds;
    if (!isOver && seconds - this.nearSince < nearLimitPatience) return;
    this.hasWarned = true;
    warn(warning);
  }

  findings(): Partial<Findings> {
    const { group } = this.supervision.charge;
    const peaks = readPeaks(group);
    return {
      // The kernel's own figure lacks what was held outside the group.
      peakMemory: peaks.memory && Math.max(peaks.memory, this.highestPeak),
      peakProcesses: peaks.processes,
      peakSwap: peaks.swap ?? this.peakSwap,
      cpu: readCpu(group),
      neededMemory: this.needed,
      neededAlongside: Math.max(0, this.together - (this.needed ?? 0)),
      mappedFiles: this.mappedFiles,
      peakTmpfs: this.peakTmpfs,
      tmpfsLeft: this.peakTmpfs && !group.isPopulated() ? (readMemoryStat(group)?.tmpfs ?? null) : null,
      timeline: this.needed === null ? null : this.timeline.data(),
    };
  }

  /** Where pages of program code were read in by others, the group's own figure of mapped files misses them. */
  noteLook(mappedBytes: number, holder: string | undefined): void {
    this.mappedFiles = Math.max(this.mappedFiles, mappedBytes);
    if (holder !== undefined) this.timeline.attribute({ name: holder, bytes: this.latest.resident });
  }
}
