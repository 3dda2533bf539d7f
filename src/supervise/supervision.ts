import type { Cgroup } from '../cgroup/cgroup';
import { groupTarget } from '../cgroup/target';
import { type Exit, type Findings, nothingFound, type Stop } from '../judge/findings';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import type { Identity } from '../proc/identity';
import { waitUntil } from '../proc/waiting';
import { errorMessage } from '../text/errors';
import { MemorySampler } from './memory-sampler';
import type { Control, Moment, Monitor } from './parts';
import { Stopper } from './stopper';

/** A job's plan and options change when the job action speaks, so its parts read them afresh. */
export interface Charge {
  group: Cgroup;
  plan: Plan;
  options: RunOptions;
  /** Whether the runner will kill us soon after it cancels. */
  isUnderRunner: boolean;
  warn(text: string): void;
}

// Time for a `tee` behind `exec > >(...)` to write its last lines.
const leftoverSeconds = 0.5;
const patrolSeconds = 1;

/** Watches over a command, a step or a job, from its start until its group is empty or kept. */
export class Supervision {
  readonly monitors: Monitor[] = [];
  readonly controls: Control[] = [];
  readonly stopper: Stopper;
  /** Undefined for a job. */
  first: Identity | undefined;
  private readonly faults = new Map<string, string>();
  private readonly sampler: MemorySampler | undefined;
  private startedAt = process.uptime();
  private durationSeconds: number | undefined;
  private lastPatrol = 0;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(readonly charge: Charge) {
    this.sampler = this.attempt('memory figures', () => new MemorySampler(charge.group, charge.plan.maySwap));
    this.stopper = new Stopper(charge, () => {
      for (const control of this.controls) this.attempt(control.subject, () => control.stopping?.());
      return groupTarget(charge.group, this.first);
    });
  }

  seconds(): number {
    return process.uptime() - this.startedAt;
  }

  start(first?: Identity): void {
    this.first = first;
    this.startedAt = process.uptime();
    this.stopper.arm();
    this.schedule();
  }

  /** Shows every monitor and control this moment. */
  look(isPatrol = false): void {
    if (this.isClosed) return;
    const release = this.holdStill();
    const seconds = this.seconds();
    const outside = this.controls.map((control) => this.attempt(control.subject, () => control.heldOutside?.()) ?? 0);
    const heldOutside = outside.reduce((sum, bytes) => sum + bytes, 0);
    const moment: Moment = {
      seconds,
      memory: this.attempt('memory figures', () => this.sampler?.sample(seconds, heldOutside)),
      isPatrol: isPatrol || seconds - this.lastPatrol >= patrolSeconds,
      isOver: this.durationSeconds !== undefined,
    };
    if (moment.isPatrol) this.lastPatrol = seconds;
    for (const monitor of this.monitors) {
      if (!this.faults.has(monitor.subject)) this.attempt(monitor.subject, () => monitor.sample(moment));
    }
    for (const control of this.controls) this.attempt(control.subject, () => control.act?.(moment));
    release();
  }

  /** For before work that keeps this process busy for a while. Returns what to call after it. */
  holdStill(): () => void {
    const releases = this.controls.map((control) => this.attempt(control.subject, () => control.holdStill?.()));
    return () => {
      for (const release of releases) if (release) this.attempt('letting the build go on', release);
    };
  }

  /** A limit that was hit just now comes first. */
  cancel(stop: Stop): void {
    this.look(true);
    this.stopper.begin(stop);
  }

  /** For when the first process has ended. Ends what it left, unless that is to be kept. */
  async finish(exit: Exit | null, leftovers: RunOptions['leftovers']): Promise<Findings> {
    const { group } = this.charge;
    this.durationSeconds = this.seconds();
    this.stopper.noteEnd();
    const hasLeftovers = (): boolean => !this.stopper.stop && group.isPopulated();
    if (leftovers === 'kill' && this.first) await waitUntil(() => !hasLeftovers(), leftoverSeconds);
    this.look(true);
    const count = hasLeftovers() ? group.processesBelow().length : 0;
    const kept = leftovers === 'keep' && count > 0;
    if (!kept) await this.stopper.clear();
    for (const control of this.controls) {
      await control
        .end?.(leftovers === 'keep' && !this.stopper.stop)
        .catch((error) => this.noteFault(control.subject, error));
    }
    const findings = { ...this.findings(), exit, leftovers: { count, kept } };
    this.close();
    return findings;
  }

  /** So far. */
  findings(): Findings {
    const found = [...this.monitors, ...this.controls].map((part) =>
      this.attempt(part.subject, () => part.findings?.()),
    );
    return Object.assign({ ...nothingFound }, ...found, {
      stop: this.stopper.stop,
      durationSeconds: this.durationSeconds ?? this.seconds(),
      faults: [...this.faults].map(([subject, cause]) => ({ subject, cause })),
    });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    this.sampler?.close();
    for (const part of [...this.monitors, ...this.controls]) this.attempt(part.subject, () => part.close?.());
  }

  /** No fault of a monitor or a control may end the build. For their own callbacks too. */
  attempt<T>(subject: string, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.noteFault(subject, error);
      return undefined;
    }
  }

  noteFault(subject: string, error: unknown): void {
    if (!this.faults.has(subject)) this.faults.set(subject, errorMessage(error));
  }

  private schedule(): void {
    const wishes = [...this.monitors, ...this.controls].map((part) => part.pause?.() ?? Infinity);
    this.timer = setTimeout(
      () => {
        this.look();
        if (!this.isClosed) this.schedule();
      },
      Math.min(this.sampler?.pause(this.seconds()) ?? 100, ...wishes),
    );
  }
}
