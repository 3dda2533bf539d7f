import type { Refusal } from '../plan/refusal';
import { LineWriter } from '../proc/line-writer';
import { adviceLines } from '../report/render/text';
import type { Sink } from '../report/sink';
import { inertJson } from '../text/json';
import { inert } from '../text/quote';

const [stdout, stderr] = [new LineWriter(1), new LineWriter(2)];

export const print = (lines: string[]): void => stdout.write(lines.map(inert));
export const printJson = (value: unknown): void => print(inertJson(value, 2).split('\n'));
export const printDiagnosis = (lines: string[]): void => stderr.write(lines.map(inert));

export const stderrSink = {
  info: (text) => printDiagnosis([`limit-action: ${text}`]),
  notice: (text) => printDiagnosis([`limit-action: ${text}`]),
  warning: (text) => printDiagnosis([`limit-action: warning: ${text}`]),
  launching: () => stderr.drained,
} satisfies Sink;

export const allPrinted = (): Promise<unknown> => Promise.all([stdout.drained, stderr.drained]);

export function printRefusal({ problems, fixes }: Refusal): void {
  printDiagnosis([...problems.map((problem) => `limit-action: ${problem}`), ...adviceLines(fixes)]);
}
