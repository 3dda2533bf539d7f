import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../files/text-file';
import { MiB } from '../plan/units';
import { errorMessage } from '../text/errors';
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
    if (!isFolder) return [parseReportFile(path, readTextFile(path, largestReport))];
    if (depth > deepestFolder) throw new Error(`it is more than ${deepestFolder} folders deep`);
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || /\.json$/i.test(entry.name))
      .flatMap((entry) => readEntry(join(path, entry.name), entry.isDirectory(), depth + 1));
  } catch (error) {
    return [{ path, damage: quote(errorMessage(error)) }];
  }
}
