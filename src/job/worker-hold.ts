import { dirname } from 'node:path';
import { Cgroup } from '../cgroup/cgroup';
import { type Identity, isAlive } from '../proc/identity';
import { HeldStep, type Holder } from './held-step';
import { Nursery } from './nursery';
import type { Opening } from './protocol';

interface Events {
  /** The worker is about to start a step, so the one before has ended. */
  onBoundary(): void;
  onWorkerMoved(to: Cgroup): void;
  onWorkerDeath(): void;
}

/** Holds the runner's worker: gives each step that it starts a supervision, and sees that step end. */
export class WorkerHold {
  readonly nursery: Nursery;
  private readonly steps = new Map<string, HeldStep>();
  private readonly group: Cgroup;

  constructor(
    private readonly job: Holder,
    private readonly worker: Identity,
    private readonly opening: Opening,
    private readonly events: Events,
  ) {
    this.group = job.groups.worker.group;
    const { GITHUB_STATE: stateFile } = opening.env;
    this.nursery = new Nursery(this.group, worker, stateFile && dirname(stateFile), {
      keyOf: (pid) => {
        const group = Cgroup.of(this.group.tree, pid);
        return [...this.steps].find(([, { step }]) => step.leaf.contains(group))?.[0];
      },
      isOurs: (argv) => this.isOurs(argv),
      take: (litter) => {
        const known = this.steps.get(litter.key);
        if (known && job.roster.live.has(known.step)) known.take(litter.pids);
        else this.steps.set(litter.key, new HeldStep(job, litter, worker.pid));
      },
      isPaced: () => job.plan.pace,
      onLook: (hasWorker) => this.onLook(hasWorker),
      onBoundary: events.onBoundary,
    });
  }

  close(): void {
    this.nursery.close();
    for (const step of this.steps.values()) step.finishNow();
  }

  private isOurs([, program = '', verb, ...rest]: string[]): boolean {
    const { request, env } = this.opening;
    if (program.endsWith('/dist/job-post/index.js')) return true;
    if (/\/(limit-action|dist\/cli\.js)$/.test(program)) return verb === 'shell' || verb === 'hook';
    return request.via === 'hook' && rest.length === 0 && (verb ?? program) === env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED;
  }

  private onLook(hasWorker: boolean): void {
    for (const [key, held] of this.steps) {
      held.checkEnd();
      if (!this.job.roster.live.has(held.step)) this.steps.delete(key);
    }
    if (hasWorker) return;
    const elsewhere = Cgroup.of(this.group.tree, this.worker.pid);
    if (!isAlive(this.worker)) this.events.onWorkerDeath();
    else if (elsewhere && !this.group.contains(elsewhere)) {
      this.events.onWorkerMoved(elsewhere);
      this.group.adopt(this.worker.pid);
    }
  }
}
