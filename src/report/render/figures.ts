import { formatDuration, formatSize } from '../../plan/units';
import type { Report } from '../schema';

const unknown = 'unknown';
export const sizeOrUnknown = (bytes: number | null): string => (bytes === null ? unknown : formatSize(bytes));
export const numberOrUnknown = (value: number | null): string => String(value ?? unknown);

export function neededText({ memory }: Report): string {
  return `${memory.neededIsLowerBound && memory.neededBytes !== null ? 'at least ' : ''}${sizeOrUnknown(memory.neededBytes)}`;
}

/** The limit that headroom is measured against: in measure mode, the one to compare with. */
export function memoryLimitOf({ limits, measured, memory }: Report): number | null {
  return measured.memory?.value ?? (limits.memory ? memory.boundBytes : null);
}

/** The share of the memory limit that was free at the worst moment. */
export function memoryHeadroom(report: Report): number | null {
  const { neededBytes, alongsideBytes, oomOwner } = report.memory;
  const limit = memoryLimitOf(report);
  if (limit !== null && (oomOwner?.kind === 'own' || oomOwner?.kind === 'job')) return 0;
  return headroom(neededBytes && neededBytes + alongsideBytes, limit);
}

function headroom(used: number | null, limit: number | null | undefined): number | null {
  return used === null || !limit ? null : Math.max(0, 1 - used / limit);
}

export function usageBar(headroomShare: number | null, width = 10): string {
  if (headroomShare === null) return '';
  const free = Math.round(headroomShare * width);
  return `${'█'.repeat(width - free)}${'░'.repeat(free)} ${Math.round(100 * (1 - headroomShare))}%`;
}

/** The kernel counts each process of a whole-group kill, and the first twice. */
export const oomKillsText = ({ memory }: Report): string =>
  memory.groupKills ? `${memory.groupKills} (whole group)` : numberOrUnknown(memory.oomKills);

/** A run that passed, with nothing to warn of, has nothing that must be done. */
export const needsAction = ({ verdict, warnings }: Report): boolean => verdict !== 'passed' || warnings.length > 0;

export function countersLine(report: Report): string {
  const { processes } = report;
  return `OOM kills: ${oomKillsText(report)}. Denied forks: ${numberOrUnknown(processes.deniedForks)}.`;
}

/** What every annotation carries. */
export function keyFigures(report: Report): string {
  return `Peak memory: ${sizeOrUnknown(report.memory.peakBytes)} (needed: ${neededText(report)}). ${countersLine(report)}`;
}

export const resourceHeadings = ['Resource', 'Limit', 'Used', 'Share of limit'];

export function resourceRows(report: Report): string[][] {
  const { limits, measured, memory, processes, cpu, durationSeconds, timeoutSeconds } = report;
  const memoryLimit = memoryLimitOf(report);
  const processLimit = measured['max-processes']?.value ?? (limits['max-processes'] && processes.bound);
  const swapLimit = (measured.swap ?? limits.swap)?.value;
  const cpuLimit = (measured.cpus ?? limits.cpus)?.value;
  const cpus = cpu.seconds !== null && durationSeconds ? cpu.seconds / durationSeconds : null;
  const throttled = cpu.throttledSeconds ? `, throttled ${formatDuration(cpu.throttledSeconds)}` : '';
  const row = (
    name: string,
    limit: string | number | null | undefined,
    used: string,
    free: number | null,
  ): string[] => [name, String(limit || 'none'), used, usageBar(free)];

  const rows = [
    row('Needed memory', memoryLimit && formatSize(memoryLimit), neededText(report), memoryHeadroom(report)),
    ['Peak with file cache', '', sizeOrUnknown(memory.peakBytes), ''],
  ];
  if (swapLimit || memory.peakSwapBytes || memory.oomKills) {
    const limit = swapLimit === undefined ? null : formatSize(swapLimit);
    rows.push(row('Swap', limit, sizeOrUnknown(memory.peakSwapBytes), headroom(memory.peakSwapBytes, swapLimit)));
  }
  rows.push(
    row('Processes and threads', processLimit, numberOrUnknown(processes.peak), headroom(processes.peak, processLimit)),
    row(
      'CPU',
      cpuLimit && `${cpuLimit} CPUs`,
      cpu.seconds === null ? unknown : formatDuration(cpu.seconds) + throttled,
      headroom(cpus, cpuLimit),
    ),
    row(
      'Time',
      timeoutSeconds && formatDuration(timeoutSeconds),
      durationSeconds === null ? unknown : formatDuration(durationSeconds),
      headroom(durationSeconds, timeoutSeconds),
    ),
  );
  return rows;
}

export const hasFigures = (report: Report): boolean => report.durationSeconds !== null;
