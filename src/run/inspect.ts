import { readCpu, readCurrentUse, readPeaks } from '../cgroup/counters';
import { readsAs } from '../cgroup/group';
import { readCaps } from '../cgroup/limit-files';
import { processesBelow } from '../cgroup/members';
import { readMemoryStat } from '../cgroup/memory';
import { ownershipOf } from '../cgroup/names';
import { findOurGroups } from '../cgroup/sweep';
import { cgroupPathAt, groupAt, lineage, type Tree } from '../cgroup/tree';
import { type Marker, markerVariable, parseMarker } from '../launch/marker';
import { type Limits, limitEntries } from '../plan/limits';
import { locate } from '../probe/locate';
import { enclosingRun } from '../probe/routes';
import { isAlive } from '../proc/identity';
import { variableOf } from '../proc/read';
import { quote } from '../text/quote';

export interface LiveRun {
  group: string;
  label: string | null;
  /** Null once only kept processes remain. */
  supervisorPid: number | null;
  /** As the kernel has them now, enclosing groups' included. */
  limits: Limits;
  use: {
    memoryBytes: number | null;
    neededMemoryBytes: number | null;
    peakMemoryBytes: number | null;
    processes: number | null;
    cpuSeconds: number | null;
  };
}

/** The run that this process is part of. */
export function currentRun(): LiveRun | undefined {
  const location = locate();
  const group = enclosingRun(location);
  return group === undefined ? undefined : describeRun(location.tree, group);
}

export function liveRuns(): LiveRun[] {
  const { tree } = locate();
  const below = (group: string): string[] => findOurGroups(group).flatMap((found) => [found, ...below(found)]);
  return below(tree.mountPoint)
    .filter((group) => ownershipOf(group)?.kind === 'run' && processesBelow(group).length > 0)
    .map((group) => describeRun(tree, group));
}

function findMarker(group: string): Marker | undefined {
  const texts = [
    process.env[markerVariable],
    ...processesBelow(group)
      .slice(0, 16)
      .map((pid) => variableOf(pid, markerVariable)),
  ];
  return texts.map(parseMarker).find((marker) => marker?.group === group);
}

function describeRun(tree: Tree, group: string): LiveRun {
  const marker = findMarker(group);
  const supervisor = ownershipOf(group)?.supervisor;
  const stat = readMemoryStat(group);
  const current = readCurrentUse(group);
  return {
    group: cgroupPathAt(tree, group),
    label: marker?.label ?? null,
    supervisorPid: supervisor && isAlive(supervisor) ? supervisor.pid : null,
    limits: limitsInForce(tree, group, marker?.limits ?? {}),
    use: {
      memoryBytes: current.memory,
      neededMemoryBytes: stat ? stat.resident + stat.swap : null,
      peakMemoryBytes: readPeaks(group).memory,
      processes: current.processes,
      cpuSeconds: readCpu(group).seconds,
    },
  };
}

/** Values come from the kernel. Only their sources, and `nofile`, come from the plan. */
function limitsInForce(tree: Tree, group: string, planned: Limits): Limits {
  const limits: Limits = {};
  for (const [name, { value, group: holder }] of limitEntries(readCaps(tree, lineage(tree, group)))) {
    if (name === 'memory-reservation' && value === 0) continue;
    const own = planned[name];
    const isOwn = groupAt(tree, holder) === group && own && readsAs(own.value, value);
    limits[name] = { value, source: isOwn ? own.source : `limit of ${quote(holder)}` };
  }
  return planned.nofile ? { ...limits, nofile: planned.nofile } : limits;
}
