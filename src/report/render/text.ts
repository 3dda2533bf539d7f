import type { Advice } from '../../plan/refusal';
import { columns } from '../../text/columns';
import type { Report } from '../schema';
import { countersLine, hasFigures, needsAction, resourceHeadings, resourceRows } from './figures';
import { runHeadings, runRow } from './runs';

/** Lines to paste are not indented: a here-document's last line must not be. */
export function adviceLines(advice: Advice[]): string[] {
  return advice.flatMap(({ text, snippet }) => [
    `  ${text}`,
    ...(snippet ? ['', ...snippet.code.split('\n'), ''] : []),
  ]);
}

/** The diagnosis that follows the headline. Warnings are the sink's to tell. */
export function diagnosisLines(report: Report): string[] {
  const { steps = [], details, advice } = report;
  const table =
    steps.length > 0
      ? [['Step', ...runHeadings], ...steps.map((step) => runRow(step))]
      : [resourceHeadings, ...resourceRows(report)];
  const lines = [...(hasFigures(report) ? [...columns(table), countersLine(report)] : []), ...details];
  const heading = advice.length > 0 && needsAction(report) ? ['What to do:'] : [];
  return [...lines.map((line) => `  ${line}`), ...heading, ...adviceLines(advice)];
}
