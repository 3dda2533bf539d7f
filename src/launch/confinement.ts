import type { Cgroup } from '../cgroup/cgroup';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import { sealPrefix } from './seal';

/** How a command is to be held. It survives JSON. */
export interface Confinement {
  /** The group's folder. */
  group: string;
  nofile: number | undefined;
  oomScore: number;
  /** A prefix for the command line. */
  seal: string[];
  graceSeconds: number;
  /** More shell lines for when the supervisor has died. */
  afterDeath?: string[];
}

export function confinementOf(group: Cgroup, plan: Plan, options: RunOptions): Confinement {
  return {
    group: group.folder,
    nofile: plan.limits.nofile?.value,
    oomScore: plan.oomScore,
    seal: options.seal ? sealPrefix(group.tree) : [],
    graceSeconds: options.grace,
  };
}
