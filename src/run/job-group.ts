import { spawn } from 'node:child_process';
import { countMemoryEvents } from '../cgroup/blame';
import { enableControllers } from '../cgroup/controllers';
import { readPeaks } from '../cgroup/counters';
import { has } from '../cgroup/files';
import { createGroup, findChange } from '../cgroup/group';
import { newGroupName, ownershipOf } from '../cgroup/names';
import { destroyGroups } from '../cgroup/sweep';
import type { JobObservations } from '../report/job';
import { type Preparation, prepare } from './prepare';
import type { Request } from './request';
import { sealPrefix } from './seal';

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
  spawn('/bin/sh', ['-c', script, 'limit-action', group, String(process.ppid)], {
    cwd: '/',
    detached: true,
    stdio: 'ignore',
  }).unref();
}

/** Brings this process to where it may start a step in the job's group. */
export async function joinJob({ plan, site }: Preparation): Promise<Preparation> {
  if (site?.place.scope) {
    const { joinScope } = await import(/* webpackChunkName: "systemd" */ '../host/scope');
    await joinScope(site.place.scope);
  }
  // The job's first step has told these.
  const quietPlan = { ...plan, notices: [], warnings: site ? [] : plan.warnings };
  return site ? { plan: quietPlan, site } : { plan: quietPlan };
}

export function observeJob({ site }: Preparation): JobObservations {
  if (!site?.job) return { peakMemory: null, peakProcesses: null, oomKills: null, tampering: null };
  const { path } = site.job;
  const peaks = readPeaks(path);
  return {
    peakMemory: peaks.memory,
    peakProcesses: peaks.processes,
    oomKills: has(path, 'memory.events') ? countMemoryEvents(site.place.tree, path, 'oom_kill') : null,
    tampering: findChange(site.job) ?? null,
  };
}

/** Returns warnings. */
export function closeJob({ site }: Preparation): Promise<string[]> {
  // The path comes from a file that the steps could write.
  return destroyGroups(site?.job && ownershipOf(site.job.path)?.kind === 'job' ? [site.job.path] : []);
}
