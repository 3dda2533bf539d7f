import { MiB } from '../plan/units';
import type { Report } from '../report/schema';
import { historyVersion } from './layout';
import type { Entry } from './schema';

export interface FinishedJob {
  repository: string | null;
  workflow: string | null;
  job: string | null;
  commit: string | null;
  branch: string | null;
  runner: string | null;
  report: Report;
}

/** Longer names are cut, and end in `…`. */
export const longestName = 256;
const mostPoints = 24;

const shortened = (name: string | null): string | null =>
  name !== null && name.length > longestName ? `${name.slice(0, longestName)}…` : name;

export function entryOf({ report, ...names }: FinishedJob, endedAt: number, reportFile: string): Entry {
  const limit = report.measured.memory ?? report.limits.memory;
  return {
    historyVersion,
    endedAt,
    repository: shortened(names.repository),
    workflow: shortened(names.workflow),
    job: shortened(names.job),
    commit: shortened(names.commit),
    branch: shortened(names.branch),
    runner: shortened(names.runner),
    verdict: report.verdict,
    killedBy: killerOf(report),
    seconds: report.durationSeconds ?? 0,
    neededBytes: report.memory.neededBytes,
    neededIsLowerBound: report.memory.neededIsLowerBound,
    limitBytes: limit?.value ?? null,
    limitSource: shortened(limit?.source ?? null),
    suggestedBytes: report.suggested.memoryBytes,
    suggestedProcesses: report.suggested.maxProcesses,
    waitedSeconds: report.queue?.waitedSeconds ?? null,
    timelineMiB: coarsen(report.timeline?.neededBytes ?? [report.memory.neededBytes ?? 0]),
    report: reportFile,
  };
}

function killerOf({ verdict, memory }: Report): Entry['killedBy'] {
  if (verdict === 'process-limit') return 'processes';
  // In measure mode a kill does not decide the verdict.
  const lostProcess = Boolean(memory.oomKills) && memory.oomOwner?.kind !== 'nested';
  if (verdict !== 'out-of-memory' && verdict !== 'stalled' && !lostProcess) return null;
  return memory.oomOwner?.kind === 'enclosing' || memory.oomOwner?.kind === 'host' ? 'shared-memory' : 'memory';
}

function coarsen(bytes: number[]): number[] {
  const parts = Math.min(mostPoints, bytes.length);
  return Array.from({ length: parts }, (_, part) => {
    const span = bytes.slice(Math.floor((part * bytes.length) / parts), Math.ceil(((part + 1) * bytes.length) / parts));
    return Math.round(Math.max(...span) / MiB);
  });
}
