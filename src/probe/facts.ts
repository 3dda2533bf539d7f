import { availableParallelism, totalmem } from 'node:os';
import { tightestCaps } from '../cgroup/caps';
import type { Cgroup } from '../cgroup/cgroup';
import { enclosingJob, kindOf, stepsName } from '../cgroup/names';
import type { HostFacts } from '../plan/host-facts';
import { hasSwap, readNofileHardLimit } from '../proc/system';

/** For a group below `parent`, by a process that leaves the groups `left` for it. With no parent, of the bare host. */
export function readHostFacts(parent?: Cgroup, left: Cgroup[] = []): HostFacts {
  const above = parent?.limitHolders() ?? [];
  const outermostRun = above.findLastIndex(kindOf);
  const enclosing = tightestCaps(above);
  const carried = { ...tightestCaps(left), 'memory-reservation': undefined };
  const beyondRuns = outermostRun < 0 ? enclosing : tightestCaps(above.slice(outermostRun + 1));
  return {
    totalMemory: totalmem(),
    runnerMemory: Math.min(totalmem(), beyondRuns.memory?.value ?? Infinity, carried.memory?.value ?? Infinity),
    hasSwap: hasSwap(),
    cpuCount: availableParallelism(),
    nofileHardLimit: readNofileHardLimit(),
    enclosing,
    carried,
    job: parent && enclosingJob(parent)?.child(stepsName).path,
  };
}
