import { tightestCaps } from '../cgroup/caps';
import { Cgroup } from '../cgroup/cgroup';
import { readCpu, readMemoryInUse, readPeaks, readTasksInUse } from '../cgroup/counters';
import { type KernelLimit, readsAs } from '../cgroup/formats';
import { readMemoryStat } from '../cgroup/memory';
import { enclosingRun, findOurGroups, kindOf, ownershipOf, stepsName } from '../cgroup/names';
import { type Limits, limitEntries } from '../plan/limits';
import { isAlive } from '../proc/identity';
import { type Marker, markerVariable, parseMarker } from '../proc/marker';
import { variablesOf } from '../proc/read';
import { quote } from '../text/quote';
import { ownGroup } from './locate';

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

/** The run or job that this process is part of. */
export function currentRun(): LiveRun | undefined {
  const group = enclosingRun(ownGroup());
  if (!group) return undefined;
  return describeRun(kindOf(group) === 'step' ? group.parent.parent : group);
}

export function liveRuns(): LiveRun[] {
  const below = (group: Cgroup): Cgroup[] => findOurGroups(group).flatMap((found) => [found, ...below(found)]);
  return below(Cgroup.top(ownGroup().tree))
    .filter((group) => kindOf(group) !== 'step' && group.isPopulated())
    .map(describeRun);
}

function findMarker(group: Cgroup): Marker | undefined {
  const texts = [
    process.env[markerVariable],
    ...group
      .processesBelow()
      .slice(0, 16)
      .map((pid) => variablesOf(pid)(markerVariable)),
  ];
  return texts.map(parseMarker).find((marker) => marker?.group === group.folder);
}

function describeRun(group: Cgroup): LiveRun {
  const marker = findMarker(group);
  const supervisor = ownershipOf(group.name)?.supervisor;
  const holder = kindOf(group) === 'job' ? group.child(stepsName) : group;
  const stat = readMemoryStat(holder);
  return {
    group: group.path,
    label: marker?.label ?? null,
    supervisorPid: supervisor && isAlive(supervisor) ? supervisor.pid : null,
    limits: limitsInForce(holder, marker?.limits ?? {}),
    use: {
      memoryBytes: readMemoryInUse(holder),
      neededMemoryBytes: stat ? stat.resident + stat.swap : null,
      peakMemoryBytes: readPeaks(holder).memory,
      processes: readTasksInUse(holder),
      cpuSeconds: readCpu(holder).seconds,
    },
  };
}

/** Values come from the kernel. Only their sources, and `nofile`, come from the plan. */
function limitsInForce(group: Cgroup, planned: Limits): Limits {
  const limits: Limits = {};
  for (const [name, { value, group: holder }] of limitEntries(tightestCaps(group.limitHolders()))) {
    if (name === 'memory-reservation' && value === 0) continue;
    const own = planned[name];
    const isOwn = holder === group.path && own && readsAs(name as KernelLimit, own.value, value);
    const isJobs = holder === group.path && group.name === stepsName;
    limits[name] = { value, source: isOwn ? own.source : isJobs ? 'the job' : `limit of ${quote(holder)}` };
  }
  return planned.nofile ? { ...limits, nofile: planned.nofile } : limits;
}
