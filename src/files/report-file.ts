import { accessSync, constants, mkdirSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../report/schema';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';

/**
 * Finds out before the command starts that the report can be written, and returns problems.
 * Empties an earlier report, which would pass for this run's if the supervisor were killed.
 */
export function claimReportPath(path: string): string[] {
  if (path === '') return [];
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path.endsWith('/'))
      return [`\`report-path\`: ${quote(path)} is a folder. Name a file in it.`];
    let target = path;
    while (!statSync(target, { throwIfNoEntry: false })) target = dirname(target);
    accessSync(target, constants.W_OK);
    if (existing?.isFile()) truncateSync(path);
    return [];
  } catch (error) {
    return [`\`report-path\` can't be written: ${quote(errorMessage(error))}. Choose another place.`];
  }
}

export function writeReport(path: string, report: Report): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(report, null, 2)}\n`);
}

/** For a file that another process may read, or write, at the same time. */
export function replaceReport(path: string, report: Report): void {
  // A device such as /dev/null must not be replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isCharacterDevice()) {
    writeReport(path, report);
    return;
  }
  const draft = `${path}.${process.pid}.draft`;
  try {
    writeReport(draft, report);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    // The last one may say that all is well.
    rmSync(path, { force: true });
    throw error;
  }
}
