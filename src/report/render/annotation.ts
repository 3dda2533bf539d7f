import type { Report } from '../schema';
import { hasFigures, keyFigures } from './figures';

/** One that explains has the details, and the first thing to do. */
export function annotationLines(report: Report, explains: boolean): string[] {
  const { headline, details, advice } = report;
  const [first] = advice;
  const next = first ? [first.text, ...(first.snippet?.code.split('\n') ?? [])] : [];
  const figures = hasFigures(report) ? [keyFigures(report)] : [];
  return [headline, ...figures, ...(explains ? [...details, ...next] : [])];
}
