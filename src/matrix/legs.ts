import type { Origin, Report } from '../report/schema';

const matrixKey = ({ matrix }: Origin): unknown => Object.entries(matrix ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));

/** Reports of one key are attempts at the same thing. Without a job or a label, nothing says that they are. */
function attemptKey({ origin, id }: Report): string {
  return JSON.stringify([origin.workflow, origin.job, matrixKey(origin), origin.label ?? (origin.job ? null : id)]);
}

/** Pairs a report with its counterpart in a baseline, which another workflow may have made. */
export function baselineKey({ origin }: Report): string {
  return JSON.stringify([origin.job, matrixKey(origin), origin.label, origin.label === null ? origin.step : null]);
}

/** Outside GitHub there are no attempts, and the later run is the newer. */
function compareAttempts(a: Report, b: Report): number {
  if (a.origin.runId === null && b.origin.runId === null) return Date.parse(a.startedAt) - Date.parse(b.startedAt);
  return (a.origin.runId ?? 0) - (b.origin.runId ?? 0) || (a.origin.attempt ?? 0) - (b.origin.attempt ?? 0);
}

/** All reports of each leg's newest attempt, each once. */
export function newestAttempts(reports: Report[]): Report[] {
  const newest = new Map<string, Map<string, Report>>();
  for (const report of reports) {
    const key = attemptKey(report);
    const kept = newest.get(key);
    const [rival] = kept?.values() ?? [];
    const order = rival ? compareAttempts(report, rival) : 1;
    if (order > 0) newest.set(key, new Map([[report.id, report]]));
    else if (order === 0) kept?.set(report.id, report);
  }
  return [...newest.values()].flatMap((attempt) => [...attempt.values()]);
}

/** The steps of one matrix leg are one leg, whatever their labels. */
export function countLegs(reports: Report[]): number {
  const legKey = (report: Report): string => {
    const { origin } = report;
    const hasMatrix = Object.keys(origin.matrix ?? {}).length > 0;
    return attemptKey(hasMatrix ? { ...report, origin: { ...origin, label: '' } } : report);
  };
  return new Set(reports.map(legKey)).size;
}
