import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../files/text-file';
import { KiB, MiB } from '../plan/units';
import { errorCode, errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { parseReportFile, type ReportFile } from './parse';

const largestReport = 16 * MiB;
const deepestFolder = 32;

/** A folder that is not there holds no reports: download-artifact makes none when it finds no artifact. */
export function readReports(path: string): ReportFile[] {
  return existsSync(path) ? readEntry(path, statSync(path).isDirectory(), 0) : [];
}

function readEntry(path: string, isFolder: boolean, depth: number): ReportFile[] {
  try {
    if (!isFolder) return [readFile(path)];
    if (depth > deepestFolder) throw new Error(`it is more than ${deepestFolder} folders deep`);
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || /\.json$/i.test(entry.name))
      .flatMap((entry) => readEntry(join(path, entry.name), entry.isDirectory(), depth + 1));
  } catch (error) {
    return [{ path, damage: errorCode(error) ? quote(errorMessage(error)) : errorMessage(error) }];
  }
}

/** Coverage data and traces are often larger than any report. */
function readFile(path: string): ReportFile {
  if (statSync(path).size > largestReport && !beginsLikeAReport(path)) return { path, isForeign: true };
  return parseReportFile(path, readTextFile(path, largestReport));
}

function beginsLikeAReport(path: string): boolean {
  const head = Buffer.alloc(64 * KiB);
  const descriptor = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(descriptor, head)).includes('"formatVersion"');
  } finally {
    closeSync(descriptor);
  }
}
