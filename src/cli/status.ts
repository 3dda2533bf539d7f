import { limitEntries, limitKinds } from '../plan/limits';
import { formatDuration } from '../plan/units';
import { currentRun, type LiveRun, liveRuns } from '../probe/live-runs';
import { numberOrUnknown, sizeOrUnknown } from '../report/render/figures';
import { columns } from '../text/columns';
import { quote } from '../text/quote';
import { print, printJson } from './output';

export function status({ json }: { json: boolean }): number {
  const current = currentRun();
  const runs = current ? [current] : liveRuns();
  if (json) printJson({ insideRun: current !== undefined, runs });
  else print(runs.length > 0 ? runs.flatMap(describe) : ['No runs are live.']);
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
