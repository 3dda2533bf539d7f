import { Cgroup } from '../cgroup/cgroup';
import { limitEntries, limitKinds } from '../plan/limits';
import { formatDuration, formatSize } from '../plan/units';
import { currentRun, type LiveRun, liveRuns } from '../probe/live-runs';
import { ownGroup } from '../probe/locate';
import { type CapOverview, overviewOfCap } from '../queue/overview';
import { numberOrUnknown, sizeOrUnknown } from '../report/render/figures';
import { columns } from '../text/columns';
import { quote } from '../text/quote';
import { print, printJson } from './output';

export function status({ json }: { json: boolean }): number {
  const current = currentRun();
  const runs = current ? [current] : liveRuns();
  const sharedCap = overviewOfCap(Cgroup.top(ownGroup().tree));
  if (json) printJson({ insideRun: current !== undefined, runs, sharedCap });
  else print([...(runs.length > 0 ? runs.flatMap(describe) : ['No runs are live.']), ...describeCap(sharedCap)]);
  return 0;
}

function describe({ group, label, supervisorPid, limits, use }: LiveRun): string[] {
  const rows = limitEntries(limits).map(([name, { value, source }]) => [name, limitKinds[name].format(value), source]);
  const cpu = use.cpuSeconds === null ? 'unknown' : formatDuration(use.cpuSeconds);
  return [
    `${label === null ? 'A run' : quote(label)} in ${group}${supervisorPid === null ? ' (kept processes only)' : ''}`,
    ...columns([['Limit', 'Value', 'From'], ...rows]).map((line) => `  ${line}`),
    `  Now: ${sizeOrUnknown(use.neededMemoryBytes)} needed, ${sizeOrUnknown(use.memoryBytes)} with file cache. Processes and threads: ${numberOrUnknown(use.processes)}. CPU time: ${cpu}.`,
  ];
}

function describeCap(cap: CapOverview | null): string[] {
  if (!cap) return [];
  const rows = cap.users.map(({ unit, neededBytes, job }) => [
    job ? (job.isRunning ? 'running' : `waiting ${formatDuration(job.secondsSinceArrival)}`) : '-',
    formatSize(neededBytes),
    job ? formatSize(job.reservedBytes) : '-',
    quote(unit),
  ]);
  return [
    `Shared cap: ${formatSize(cap.capBytes)} on ${cap.group}. Now ${formatSize(cap.neededBytes)} needed, and ${formatSize(cap.reservedBytes)} reserved.`,
    ...columns([['Job', 'Needed', 'Reserved', 'Runner or container'], ...rows]).map((line) => `  ${line}`),
  ];
}
