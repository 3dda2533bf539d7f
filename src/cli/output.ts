import { writeSync } from 'node:fs';
import type { Refusal } from '../plan/refusal';
import { adviceLines } from '../report/render/text';
import type { Sink } from '../run/request';
import { errorCode } from '../text/errors';
import { inert } from '../text/quote';

/** Not through `process.stdout`, which would change the mode of a pipe that the command shares. */
function writeLines(descriptor: number, lines: string[]): void {
  const bytes = Buffer.from(lines.map((line) => `${inert(line)}\n`).join(''));
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // With nobody reading, the exit code still tells the result.
      if (errorCode(error) !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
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
