import type { Cgroup } from '../cgroup/cgroup';
import { sealPrefix } from '../launch/seal';
import type { Plan } from '../plan/plan';
import { Refusal } from '../plan/refusal';
import { findProgram } from '../proc/programs';
import type { Opening } from './protocol';

/** Refuses now, rather than in every step. */
export function checkHoldable({ request, worker }: Opening, plan: Plan, near: Cgroup): void {
  if (request.options.seal) sealPrefix(near.tree);
  if (worker && plan.limits.nofile && !findProgram('prlimit')) {
    throw new Refusal(['`nofile` for a whole job needs `prlimit`. Install util-linux, or use `covers: shell`.']);
  }
}
