import type { Refusal } from '../plan/refusal';
import { writeWhole } from '../proc/stdio';
import { adviceLines } from '../report/render/text';
import type { Sink } from '../run/request';
import { inert } from '../text/quote';

function writeLines(descriptor: 1 | 2, lines: string[]): void {
  writeWhole(descriptor, lines.map((line) => `${inert(line)}\n`).join(''));
}

export const print = (lines: string[]): void => writeLines(1, lines);
export const printJson = (value: unknown): void => writeLines(1, JSON.stringify(value, null, 2).split('\n'));
export const printDiagnosis = (lines: string[]): void => writeLines(2, lines);

export const stderrSink: Sink = {
  info: (text) => printDiagnosis([`limit-action: ${text}`]),
  notice: (text) => printDiagnosis([`limit-action: ${text}`]),
  warning: (text) => printDiagnosis([`limit-action: warning: ${text}`]),
};

export function printRefusal({ problems, fixes }: Refusal): void {
  printDiagnosis([...problems.map((problem) => `limit-action: ${problem}`), ...adviceLines(fixes)]);
}
