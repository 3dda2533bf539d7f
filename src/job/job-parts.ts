import { variablesOf } from '../proc/read';
import { Census } from '../supervise/census';
import { Guard } from '../supervise/guard';
import { LimitWatch } from '../supervise/limit-watch';
import { MemoryMonitor } from '../supervise/memory-monitor';
import type { Supervision } from '../supervise/supervision';
import { JobContainers } from './job-containers';
import type { JobGroups } from './job-groups';
import type { Opening } from './protocol';
import type { Roster } from './roster';
import type { WorkerLog } from './worker-log';

const trackingVariable = 'RUNNER_TRACKING_ID';

interface Setting {
  opening: Opening;
  groups: JobGroups;
  roster: Roster;
  log: WorkerLog;
  lookForSteps(): void;
}

/** Gives the supervision of a whole job its monitors and controls. */
export function equipForJob(supervision: Supervision, setting: Setting) {
  const { opening, groups, roster, log } = setting;
  const { charge } = supervision;
  // Where the operator only measures, nothing that a job does is tampering.
  const isOnlyMeasured = opening.request.via === 'hook' && opening.request.options.mode === 'measure';
  const guard = isOnlyMeasured ? undefined : newGuard(supervision, setting);
  const memory = new MemoryMonitor(supervision);
  const census = new Census(charge.group, {
    inside: groups.job,
    onChildElsewhere: (pid) => guard?.checkDescendant(pid),
    memory,
    stopper: supervision.stopper,
  });
  const limits = new LimitWatch(supervision, {
    holders: [groups.job, charge.group, groups.worker.group],
    hasMemoryLimit: () => charge.plan.limits.memory !== undefined,
    onKill(owner) {
      if (owner.kind === 'nested') return;
      const name = census.noteKill() ?? null;
      // The last sample may be older than the growth that filled the limit.
      const atLeast = owner.kind === 'own' ? (charge.plan.limits.memory?.value ?? null) : memory.needed;
      roster.assignKill({ name, owner, jobNeededBytes: atLeast }, log.catchUp(), containers.mayExplainKill());
    },
  });
  supervision.monitors.push(memory, census);
  supervision.controls.push(limits, ...(guard ? [guard] : []), {
    subject: "the job's groups",
    heldOutside: () => [...roster.live].reduce((sum, { headStart }) => sum + headStart(), 0),
    act({ isPatrol, isOver }) {
      if (!isPatrol || isOver) return;
      groups.fit(charge.plan);
      groups.refreshCopies();
    },
  });
  const containers: JobContainers = new JobContainers(supervision, limits, setting);
  return { limits, guard, containers };
}

function newGuard(supervision: Supervision, { opening, groups, roster }: Setting): Guard {
  const tracking = opening.request.via === 'hook' ? opening.env[trackingVariable] : undefined;
  return new Guard(supervision, {
    top: groups.lease.top,
    inside: groups.job,
    limited: groups.limited,
    token: tracking ? { name: trackingVariable, value: tracking } : undefined,
    refuge: () => roster.running().at(-1)?.leaf ?? groups.steps.group,
    onTampering(tampering, holdsAgain) {
      for (const step of roster.running()) step.stopFor(tampering, holdsAgain);
    },
  });
}

/** Workflows clear the runner's tracking variable to keep a daemon between jobs. The operator's limits don't undo that. */
export function keepsDaemons({ request, env }: Opening, groups: JobGroups): boolean {
  const isUntracked = (pid: number): boolean => variablesOf(pid)(trackingVariable) !== env[trackingVariable];
  return request.via === 'hook' && groups.steps.group.processesBelow().some(isUntracked);
}
