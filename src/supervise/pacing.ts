import { AnonymousGauge, freeze } from '../cgroup/brake';
import type { Cgroup } from '../cgroup/cgroup';
import { readCpu } from '../cgroup/counters';
import { readMemoryStat } from '../cgroup/memory';
import type { Findings } from '../judge/findings';
import { Cadence, type Leeway } from '../pace/cadence';
import { Pacer } from '../pace/pacer';
import { signalProcess } from '../proc/identity';
import { Sightings } from '../proc/sightings';
import type { Control, Moment } from './parts';
import type { Supervision } from './supervision';

/** Pauses the workers that the pacer names. It keeps its own time, since a whole moment costs too much to take so often. */
export class PacingControl implements Control {
  readonly subject = 'pacing';
  private readonly pacer: Pacer;
  private readonly cadence: Cadence;
  private readonly sightings = new Sightings();
  /** The groups above that have a memory limit, which others use too. */
  private readonly shared: Cgroup[];
  private readonly startedAt = process.uptime();
  private gauge: AnonymousGauge | undefined;
  private paused = new Set<number>();
  private limit: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly supervision: Supervision) {
    const { group, plan } = supervision.charge;
    this.pacer = new Pacer(plan.cpus);
    this.cadence = new Cadence(plan.cpus);
    this.shared = group.parent.limitHolders().filter((above) => Number.isFinite(above.limit('memory')));
    this.limit = plan.memoryBound;
    this.gauge = AnonymousGauge.open(group);
    this.schedule();
  }

  act({ isOver }: Moment): void {
    if (isOver) this.close();
  }

  holdStill(): (() => void) | undefined {
    return this.gauge && this.cadence.isCritical(this.limit) ? freeze(this.supervision.charge.group) : undefined;
  }

  stopping(): void {
    // The stop sends SIGCONT after its own signal, so that the paused take no more memory before they end.
    this.halt();
  }

  findings(): Partial<Findings> {
    return { pacing: { ...this.pacer.pacing } };
  }

  close(): void {
    this.halt();
    for (const pid of this.paused) signalProcess(pid, 'SIGCONT');
    this.paused.clear();
  }

  private halt(): void {
    clearTimeout(this.timer);
    this.gauge?.close();
    this.gauge = undefined;
    this.sightings.close();
  }

  private schedule(): void {
    if (!this.gauge) return;
    this.timer = setTimeout(() => {
      if (this.supervision.attempt(this.subject, () => this.glance())) this.schedule();
      else this.close();
    }, 1000 * this.cadence.glanceSeconds(this.limit));
  }

  private glance(): true {
    const start = process.uptime();
    const bytes = this.gauge?.bytes() ?? 0;
    const urgency = this.cadence.judge(start - this.startedAt, bytes, this.limit, process.uptime() - start);
    if (urgency === 'calm') return true;
    const thaw = urgency === 'burst' ? freeze(this.supervision.charge.group) : this.holdStill();
    try {
      this.cadence.looked(this.look(thaw !== undefined), process.uptime() - start);
    } finally {
      thaw?.();
    }
    return true;
  }

  private look(isFrozen: boolean): Leeway {
    const { group, plan } = this.supervision.charge;
    const { resident: used = 0, mappedFiles = 0 } = readMemoryStat(group) ?? {};
    const shares = this.shared.map(
      (above) => (above.limit('memory') ?? Infinity) - Math.max(0, (readMemoryStat(above)?.resident ?? 0) - used),
    );
    this.limit = Math.max(used, Math.min(plan.memoryBound, plan.throttles.memory ?? Infinity, ...shares));

    const processes = this.sightings.take(group.processesBelow());
    for (const one of processes) {
      // One that another has stopped, as a nested run may, is not ours to resume.
      one.mayPause &&= !one.isStopped || this.paused.has(one.pid);
      // A sleeper wakes up to be frozen.
      one.isRunnable &&= !isFrozen;
    }
    const seconds = process.uptime() - this.startedAt;
    const cpuSeconds = (): number => readCpu(group).seconds ?? 0;
    const { paused, leeway } = this.pacer.decide({
      seconds,
      limit: this.limit,
      used,
      mappedFiles,
      cpuSeconds,
      processes,
    });

    const before = this.paused;
    this.paused = paused;
    // Again if it runs: `fg` at a terminal resumes them all.
    for (const { pid, isStopped } of processes) if (paused.has(pid) && !isStopped) signalProcess(pid, 'SIGSTOP');
    for (const pid of before) if (!paused.has(pid)) signalProcess(pid, 'SIGCONT');
    return leeway;
  }
}
