import { Blame } from '../cgroup/blame';
import { readCpu, readPeaks } from '../cgroup/counters';
import type { LimitedGroup } from '../cgroup/group';
import { readMemoryStat } from '../cgroup/memory';
import type { Observations } from '../judge/findings';
import type { Child } from '../launch/child';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import { toolsServedOutside } from '../proc/daemons';
import { nearLimitWarning, thrashingWarning } from '../report/live';
import { Census } from './census';
import { holdFootprint } from './footprint';
import { Guard } from './guard';
import { MemoryWatch } from './memory-watch';
import type { Site } from './prepare';
import type { Stopper } from './stopper';

export interface Watched {
  leaf: LimitedGroup;
  site: Site;
  plan: Plan;
  options: RunOptions;
  stopper: Stopper;
  warn(text: string): void;
}

const samplePause = 100;
// Where the kernel keeps each interval's peak, a long run loses nothing by fewer samples.
const relaxedSamplePause = 250;
const relaxAfterSeconds = 5;
const patrolSeconds = 1;

/** Watches a group from before its command starts until it is empty. */
export class Observer {
  private readonly blame: Blame;
  private readonly guard: Guard;
  private readonly census: Census;
  private readonly memory: MemoryWatch;
  private readonly warned = { nearLimit: false, thrashing: false };
  private timer: NodeJS.Timeout | undefined;
  private releaseFootprint: (() => void) | undefined;
  private startedAt = 0;
  private lastPatrol = 0;
  private outsideDaemons: string[] = [];

  constructor(private readonly run: Watched) {
    const { leaf, site, plan, stopper } = run;
    this.blame = new Blame(site.place.tree, leaf.path);
    this.memory = new MemoryWatch(leaf.path, site, plan);
    this.guard = new Guard(site, leaf, () => stopper.kill());
    this.census = new Census(leaf.path, (pid) => this.guard.checkDescendant(pid));
  }

  start(child: Child): void {
    this.startedAt = process.uptime();
    this.guard.follow(child);
    this.sampleEvery(samplePause);
    this.releaseFootprint = holdFootprint();
  }

  /** For when the command's first process has ended. */
  stop(): void {
    this.memory.sample(this.seconds(), false);
    this.memory.measureAlongside();
    this.guard.finish();
    this.close();
    this.outsideDaemons = toolsServedOutside(this.census.clients, (pid) => this.guard.isInside(pid));
    if (!this.blame.oomKills()?.kills) this.warnNearLimit();
  }

  close(): void {
    clearInterval(this.timer);
    this.releaseFootprint?.();
    this.memory.close();
    this.guard.close();
  }

  /** Whether the kernel or the guard has ended the run, so that nothing of it may live on. */
  isDoomed(): boolean {
    const oom = this.run.options['on-oom'] === 'fail' ? this.blame.oomKills() : null;
    return this.guard.tampering !== null || (oom?.owner != null && oom.owner.kind !== 'nested');
  }

  observations(isEmpty: boolean): Observations {
    const { memory, guard } = this;
    const { culprits } = this.census;
    const group = this.run.leaf.path;
    const peaks = readPeaks(group);
    return {
      peakMemory: peaks.memory,
      neededMemory: memory.needed,
      neededAlongside: memory.neededAlongside,
      mappedFiles: Math.max(memory.mappedFiles, culprits.largestMappedBytes),
      peakSwap: peaks.swap ?? memory.peakSwap,
      peakTmpfs: memory.peakTmpfs,
      tmpfsLeft: isEmpty && memory.peakTmpfs ? (readMemoryStat(group)?.tmpfs ?? null) : null,
      thrashSeconds: memory.stall.totalSeconds,
      oom: this.blame.oomKills(),
      forks: this.blame.forkDenials(),
      peakProcesses: peaks.processes,
      cpu: readCpu(group),
      timeline: memory.needed === null ? null : memory.timeline.data(),
      largest: culprits.largest(),
      likelyVictim: culprits.likelyVictim,
      busiest: culprits.busiest,
      movedOut: [...guard.movedOut],
      outsideDaemons: this.outsideDaemons,
      tampering: guard.tampering,
    };
  }

  private seconds(): number {
    return process.uptime() - this.startedAt;
  }

  private sampleEvery(pause: number): void {
    clearInterval(this.timer);
    this.timer = setInterval(() => {
      this.tick();
      const mayRelax = this.memory.seesEverySpike && this.seconds() > relaxAfterSeconds;
      if (mayRelax && pause !== relaxedSamplePause) this.sampleEvery(relaxedSamplePause);
    }, pause);
  }

  private tick(): void {
    const seconds = this.seconds();
    this.memory.sample(seconds, true);
    this.census.takeIfDue(seconds, this.memory.latest.resident);
    this.warnNearLimit();
    if (seconds - this.lastPatrol < patrolSeconds) return;
    this.lastPatrol = seconds;
    this.guard.patrol();
    this.blame.forkDenials();
    // A process that is immune to the OOM killer survives even a whole-group kill.
    if (this.isDoomed()) this.run.stopper.kill();
    this.memory.measureAlongside();
    this.memory.checkProgress(seconds);
    this.checkStall();
  }

  private warnNearLimit(): void {
    const needed = (this.memory.needed ?? 0) + this.memory.neededAlongside;
    const warning = !this.warned.nearLimit && nearLimitWarning(needed, this.run.plan);
    if (!warning) return;
    this.warned.nearLimit = true;
    this.run.warn(warning);
  }

  private checkStall(): void {
    const { options, stopper, warn } = this.run;
    const patience = options.mode === 'enforce' ? options['stall-timeout'] : undefined;
    const stalledFor = this.memory.stall.currentSeconds;
    if (!this.warned.thrashing && stalledFor >= Math.min(10, (patience ?? Infinity) / 2)) {
      this.warned.thrashing = true;
      warn(thrashingWarning(patience));
    } else if (patience !== undefined && stalledFor >= patience) {
      // It has no memory in which to handle a gentler signal.
      stopper.begin({ reason: 'stalled' }, 'SIGKILL');
    }
  }
}
