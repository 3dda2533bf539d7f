import type { Cgroup } from '../cgroup/cgroup';
import { countMemoryEvents } from '../cgroup/counters';
import { LimitedGroup } from '../cgroup/limited-group';
import { ownershipOf } from '../cgroup/names';
import { groupTarget } from '../cgroup/target';
import type { Bystander, Exit, Findings, Tampering } from '../judge/findings';
import type { Watched } from '../judge/steps';
import type { RunOptions } from '../plan/options';
import { Ending } from '../proc/ending';
import { equipForCommand } from '../supervise/command-parts';
import type { LimitWatch } from '../supervise/limit-watch';
import { type Charge, Supervision } from '../supervise/supervision';

/** One process of the worker's and all that it starts, in a leaf of the job. What it leaves may outlive it there. */
export class Step {
  readonly supervision: Supervision;
  readonly limits: LimitWatch;
  readonly leaf: Cgroup;
  /** Set once it has ended. */
  findings: Findings | undefined;
  wasTold = false;
  hasFailed = false;
  headStart = (): number => 0;
  private readonly startedAt = new Date();
  private readonly fromJob: Partial<Findings> = {};
  private kills = 0;

  constructor(
    charge: Charge,
    readonly identity: Pick<Watched, 'pid' | 'id' | 'action'>,
    /** Says in its log that a process of another step was killed. */
    readonly tellOf: (bystander: Bystander, isOnlyWitness: boolean) => void,
  ) {
    this.leaf = charge.group;
    if (charge.options['on-oom'] === 'kill') new LimitedGroup(this.leaf).killTogether();
    this.supervision = new Supervision(charge);
    this.supervision.controls.push({
      subject: 'the job',
      heldOutside: () => this.headStart(),
      findings: () => this.fromJob,
    });
    this.limits = equipForCommand(this.supervision, {
      shared: this.leaf.parent,
      hasOwnSupervisor: () => this.hasOwnSupervisor(),
      hasWitnessedKill: () => this.fromJob.bystander !== undefined,
    }).limits;
  }

  /** Whether the step is limit-action's own, which stops its command and tells the verdict itself. */
  hasOwnSupervisor(): boolean {
    this.wasTold ||= this.leaf.children().some(({ name }) => ownershipOf(name)?.supervisor.pid === this.identity.pid);
    return this.wasTold;
  }

  /** Whether the kernel has killed a process here since the last time of asking. */
  hasNewKills(): boolean {
    const before = this.kills;
    this.kills = countMemoryEvents(this.leaf, 'oom_kill');
    return this.kills > before;
  }

  witness(bystander: Bystander, isOnlyWitness: boolean): void {
    if (this.fromJob.bystander) return;
    this.fromJob.bystander = bystander;
    this.tellOf(bystander, isOnlyWitness);
  }

  stopFor(tampering: Tampering, holdsAgain: boolean): void {
    this.fromJob.tampering ??= tampering;
    this.supervision.stopper.begin({ reason: 'tampered' });
    if (!holdsAgain) this.supervision.stopper.killNow();
  }

  async finish(exit: Exit | null, leftovers: RunOptions['leftovers']): Promise<Findings> {
    this.findings = await this.supervision.finish(exit, leftovers);
    return this.findings;
  }

  /** For when it has ended itself. */
  async endLeftovers(): Promise<void> {
    await new Ending(groupTarget(this.leaf), 'SIGTERM', this.supervision.charge.options.grace).done;
  }

  watched(): Watched {
    const { identity, startedAt, wasTold, hasFailed } = this;
    return { ...identity, startedAt, wasTold, hasFailed, findings: this.findings ?? this.supervision.findings() };
  }
}
