import { spawn } from 'node:child_process';
import { enableControllers } from '../cgroup/controllers';
import { createGroup } from '../cgroup/group';
import { newGroupName } from '../cgroup/names';
import { sealPrefix } from '../launch/seal';
import { jobProcess } from '../proc/identity';
import { type Preparation, prepare } from './prepare';
import type { Request } from './request';

/** Makes the group that holds all steps of a job. */
export async function openJob(request: Request): Promise<Preparation> {
  const { plan, site } = await prepare(request);
  if (!site) return { plan };
  // Refuses now, rather than in every step.
  if (request.options.seal) sealPrefix(site.place.tree);
  const path = `${site.place.parent}/${newGroupName('job', request.keeper)}`;
  // An OOM kill takes one step's processes, and spares the servers of the others.
  const job = createGroup(path, { limits: plan.limits, enclosing: site.enclosing, killsTogether: false });
  enableControllers(path);
  if (site.place.scope) holdScopeOpen(path);
  return { plan, site: { ...site, job } };
}

/** systemd removes a scope with no process in it. This one stays as long as the job's group and its runner do. */
function holdScopeOpen(group: string): void {
  const script = 'while [ -d "$1" ] && [ -d "/proc/$2" ]; do sleep 1; done; echo 1 >"$1/cgroup.kill"';
  spawn('/bin/sh', ['-c', script, 'limit-action', group, String(jobProcess())], {
    cwd: '/',
    detached: true,
    stdio: 'ignore',
  }).unref();
}
