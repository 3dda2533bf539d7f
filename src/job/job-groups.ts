import type { Cgroup } from '../cgroup/cgroup';
import { countDenialsWithin, readTasksInUse } from '../cgroup/counters';
import { LimitedGroup } from '../cgroup/limited-group';
import { readMemoryStat } from '../cgroup/memory';
import { CapMirror } from '../cgroup/mirror';
import { newGroupName, stepsName, workerName } from '../cgroup/names';
import { makeRoom, moveAll, withRoom } from '../cgroup/room';
import type { Lease } from '../lease/lease';
import type { Limit, Limits } from '../plan/limits';
import type { Plan } from '../plan/plan';
import { MiB } from '../plan/units';
import type { Route } from '../probe/routes';
import type { Identity } from '../proc/identity';
import { readUsage } from '../proc/usage';

/** For one of our own short steps, which run beside the worker. */
const memoryPerClient = 16 * MiB;
const mostNewbornFiles = 256 * MiB;
/** The worker dies if it can't make a thread, so a newborn step must not be able to fill their group before it is moved. */
const newbornTasks = 4096;
const runnersTasks = 256;
export const reliefMemory = 64 * MiB;

const plus = (limit: Limit | undefined, more: number): Limit | undefined =>
  limit && { ...limit, value: limit.value + more };

/**
 * job/          the limits and the worker's share, so that a step is held from its first instruction
 * ├── worker/   the runner's worker. Each step is born here
 * └── steps/    the limits. The worker is not below them, so it is never their victim
 *     └── STEP/
 */
export class JobGroups {
  readonly job: Cgroup;
  readonly worker: LimitedGroup;
  readonly steps: LimitedGroup;
  /** How many `limit-action shell` are running. */
  wrappers = 0;
  private readonly leafMirror: CapMirror;
  private readonly workerMirror: CapMirror;
  private readonly workerAtStart: number;
  private workerGrowth = 0;
  private relief = 0;
  private leaves = 0;
  private claimedDenials = 0;
  private applied = '';

  constructor(
    readonly lease: Lease,
    readonly route: Route,
    readonly held: Identity | undefined,
  ) {
    this.job = lease.group;
    this.worker = new LimitedGroup(this.job.child(workerName));
    this.steps = new LimitedGroup(this.job.child(stepsName));
    this.leafMirror = new CapMirror(this.steps.group);
    this.workerMirror = new CapMirror(this.job);
    this.workerAtStart = this.workerMemory();
  }

  get limited(): LimitedGroup[] {
    return [this.lease.limited, this.steps, this.worker];
  }

  async build(plan: Plan): Promise<void> {
    for (const { group } of [this.worker, this.steps]) group.create();
    await makeRoom(this.job);
    await makeRoom(this.steps.group);
    this.fit(plan);
    if (!this.held) return;
    this.workerMirror.show(this.worker.group, ['memory', 'memory-high']);
    await this.lease.welcome(this.held.pid);
    this.worker.group.adopt(this.held.pid);
  }

  /** Sets the limits, or brings them up to date with the worker's size and the enclosing groups. */
  fit({ limits }: Plan): void {
    const ofSteps: Limits = {
      ...limits,
      memory: plus(limits.memory, this.relief),
      'max-processes': this.taskLimit(limits),
    };
    const ofJob: Limits = { 'memory-reservation': limits['memory-reservation'] };
    if (this.held) {
      ofJob.memory = plus(ofSteps.memory, this.workersShare());
      ofJob.swap = limits.swap;
      ofJob.cpus = plus(limits.cpus, 1);
    }
    const ofWorker = this.held && plus(ofSteps['max-processes'], newbornTasks)?.value;
    const wanted = JSON.stringify([ofSteps, ofJob, ofWorker]);
    if (wanted === this.applied) return;
    this.lease.limited.apply(ofJob);
    this.steps.apply(ofSteps);
    this.worker.set('max-processes', ofWorker);
    this.applied = wanted;
    this.refreshCopies();
  }

  refreshCopies(): void {
    this.leafMirror.refresh();
    this.workerMirror.refresh();
  }

  /**
   * Files in RAM outlive the step that filled the job with them. Later steps then get a little more than the limit, so
   * that they can delete them and upload logs. Returns whether that has begun just now.
   */
  relieve(plan: Plan): boolean {
    const limit = plan.limits.memory?.value;
    const stat = limit === undefined ? undefined : readMemoryStat(this.steps.group);
    if (limit === undefined || !stat) return false;
    const before = this.relief;
    if (stat.tmpfs > limit / 2 && stat.resident > 0.9 * limit) this.relief = reliefMemory;
    else if (stat.resident < limit / 2) this.relief = 0;
    if (this.relief !== before) this.fit(plan);
    return this.relief > before;
  }

  /** Whether a later step would find few processes to be had. */
  isFullOfTasks(): boolean {
    const { group } = this.steps;
    return (readTasksInUse(group) ?? 0) >= 0.75 * (group.limit('max-processes') ?? Infinity);
  }

  tasksOverLimit(leaf: Cgroup): number {
    return Math.max(0, (readTasksInUse(leaf) ?? 0) - (this.steps.group.limit('max-processes') ?? Infinity));
  }

  /** The forks denied beside the worker since the last time of asking. On a busy host, a step can get that far there. */
  claimNewbornDenials(): number {
    const before = this.claimedDenials;
    this.claimedDenials = countDenialsWithin(this.worker.group);
    return this.claimedDenials - before;
  }

  newLeaf(): Cgroup {
    const leaf = this.steps.group.child(newGroupName(`step-${++this.leaves}`)).create();
    this.leafMirror.show(leaf);
    return leaf;
  }

  /** For an empty leaf. One that stays is told of when the job's group does. */
  removeLeaf(leaf: Cgroup): void {
    this.leafMirror.forget(leaf);
    try {
      leaf.remove();
    } catch {}
  }

  /** Lets the worker go. The groups stay if they still hold processes that are kept. Returns warnings. */
  dissolve(keepsLeftovers = false): string[] {
    this.leafMirror.close();
    this.workerMirror.close();
    moveAll(this.worker.group, withRoom(this.job.parent));
    return keepsLeftovers ? [] : this.lease.release();
  }

  /** The worker must be able to make a thread even when the steps have used up the unit's tasks. */
  private taskLimit(limits: Limits): Limit | undefined {
    const own = limits['max-processes'];
    const around = Math.min(...this.job.parent.limitHolders().map((outer) => outer.limit('max-processes') ?? Infinity));
    const spare = around - Math.min(runnersTasks, Math.floor(around / 2));
    return this.held && spare < (own?.value ?? Infinity) ? { value: spare, source: 'the unit' } : own;
  }

  /** No OOM kill frees files in RAM, so those of newborn steps must not take the room that the worker needs. */
  private workersShare(): number {
    const files = Math.min(readMemoryStat(this.worker.group)?.tmpfs ?? 0, mostNewbornFiles);
    this.workerGrowth = Math.max(this.workerGrowth, this.workerMemory() - this.workerAtStart);
    return Math.ceil((this.workerGrowth + files) / (2 * MiB)) * 2 * MiB + (1 + this.wrappers) * memoryPerClient;
  }

  private workerMemory(): number {
    return (this.held && readUsage(this.held.pid)?.residentBytes) ?? 0;
  }
}
