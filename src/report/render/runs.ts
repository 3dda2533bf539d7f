import { formatExactSize, formatSize } from '../../plan/units';
import { quote } from '../../text/quote';
import type { Report } from '../schema';
import { memoryHeadroom, memoryLimitOf, neededText, numberOrUnknown, oomKillsText, usageBar } from './figures';

/** The columns of a table of many runs: a job's steps, or a matrix's legs. */
export const runHeadings = [
  'Verdict',
  'Limit',
  'Needed memory',
  'Share of limit',
  'OOM kills',
  'Denied forks',
  'Suggested limit',
];

export function markOf({ verdict, enforced, mode }: Report): string {
  if (verdict === 'passed') return enforced || mode === 'measure' ? '✅' : '⚠️';
  return verdict === 'cancelled' ? '⏹️' : '❌';
}

export function runRow(report: Report, name = quote(report.label), mark = markOf(report)): string[] {
  const { verdict, enforced, processes, suggested } = report;
  const limit = memoryLimitOf(report);
  return [
    name,
    `${mark} ${verdict}${enforced || verdict === 'refused' ? '' : ', not enforced'}`,
    limit === null ? 'none' : formatSize(limit),
    neededText(report),
    usageBar(memoryHeadroom(report), 5),
    oomKillsText(report),
    numberOrUnknown(processes.deniedForks),
    suggested.memoryBytes === null ? '' : formatExactSize(suggested.memoryBytes),
  ];
}
