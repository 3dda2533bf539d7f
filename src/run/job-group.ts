import { countMemoryEvents } from '../cgroup/blame';
import { readPeaks } from '../cgroup/counters';
import { has } from '../cgroup/files';
import { findChange } from '../cgroup/group';
import { joinScope } from '../lease/scope';
import type { JobObservations } from '../report/job-verdict';
import type { Preparation } from './prepare';

/** Brings this process to where it may start a step in the job's group. */
export async function joinJob({ plan, site }: Preparation): Promise<Preparation> {
  if (site?.place.scope) await joinScope(site.place.scope);
  // The job action has told these. That there are no limits is told again.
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
