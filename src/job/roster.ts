import { type Bystander, type LimitOwner, nothingFound } from '../judge/findings';
import type { RunnerLog } from '../judge/runner-log';
import type { Watched } from '../judge/steps';
import type { JobAccount } from '../report/job';
import { Step } from './step';

/** A job's steps, past and present. */
export class Roster {
  /** Those that run, or have left processes. */
  readonly live = new Set<Step>();
  /** The pids of our own steps, which the report leaves out. */
  readonly hidden = new Set<number>();
  private readonly seen: (Step | Watched)[] = [];
  /** For each kill among leftovers, the pids of the steps that were running. */
  private readonly backgroundKills: JobAccount['backgroundKills'] = [];

  add(step: Step): void {
    this.live.add(step);
    this.seen.push(step);
  }

  running(): Step[] {
    return [...this.live].filter(({ findings }) => !findings);
  }

  /** Those that have ended, and have no process left. */
  spent(): Step[] {
    return [...this.live].filter(({ findings, leaf }) => findings && !leaf.isPopulated());
  }

  /** Keeps only what the report needs. */
  retire(step: Step): void {
    this.live.delete(step);
    this.seen[this.seen.lastIndexOf(step)] = step.watched();
  }

  /** Finds the step that lost a process, and tells the others. */
  assignKill(kill: Omit<Bystander, 'step'>, log: RunnerLog, mayBeContainers: boolean): void {
    const hit = [...this.live].filter((step) => step.hasNewKills());
    const witnesses = this.running().filter((step) => !hit.includes(step));
    if (hit.length === 0 && !mayBeContainers) this.seen.push(killedUnseen(log.latestPid(), kill.owner));
    for (const step of hit) {
      const isLeftover = step.findings !== undefined;
      const bystander = { ...kill, step: log.stepOf(step.identity.pid)?.name ?? null };
      for (const witness of witnesses) witness.witness(bystander, isLeftover);
      if (!isLeftover) continue;
      this.backgroundKills.push(witnesses.map(({ identity }) => identity.pid));
      if (step.supervision.charge.options['on-oom'] !== 'continue') void step.endLeftovers();
    }
  }

  /** For a container that no running step has started. */
  noteBackgroundKill(bystander: Bystander): void {
    for (const witness of this.running()) witness.witness(bystander, true);
    this.backgroundKills.push(this.running().map(({ identity }) => identity.pid));
  }

  account(): Pick<JobAccount, 'watched' | 'backgroundKills'> {
    const watched = this.seen.map((one) => (one instanceof Step ? one.watched() : one));
    return {
      watched: watched.filter(({ pid }) => pid === undefined || !this.hidden.has(pid)),
      backgroundKills: this.backgroundKills,
    };
  }
}

/** A step that was killed before it could be moved. */
function killedUnseen(pid: number | undefined, owner: LimitOwner): Watched {
  const findings = { ...nothingFound, oom: { kills: 1, groupKills: null, owner } };
  return { pid, id: null, action: null, startedAt: new Date(), findings, wasTold: false, hasFailed: false };
}
