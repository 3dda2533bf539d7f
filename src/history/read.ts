import { closeSync, constants, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { namesIn } from '../files/folder-names';
import { KiB } from '../plan/units';
import { errorCode, errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { historyRoot, historyVersion, homeHistory, hourIn, hourMilliseconds, hourOf } from './layout';
import { type Entry, entrySchema } from './schema';

const longestLine = 64 * KiB;
const longestJob = 35 * 24 * 3600;

export interface Reader {
  /** `folder` is the user's. */
  entry(entry: Entry, folder: string): void;
  /** A sentence that names what was skipped, and why. */
  skipped(problem: string): void;
}

/** The users' folders at `given`, which may be one itself, or else in the usual places. */
export function historyFolders(given: string | undefined): string[] {
  if (given !== undefined && existsSync(`${given}/jobs`)) return [given];
  const root = given ?? historyRoot;
  const home = given === undefined ? homeHistory() : undefined;
  const users = namesIn(root).filter((name) => /^\d+$/.test(name));
  return [...users.map((name) => `${root}/${name}`), ...(home ? [home] : [])];
}

/** Passes on each entry of a job that ended from `since` to `now`. Holds one line in memory at a time. */
export function readHistory(folders: string[], since: number, now: number, reader: Reader): void {
  const attempt = (path: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (errorCode(error) === 'EACCES') reader.skipped(`${quote(path)} is another user's. Use \`sudo\` to read it.`);
      else if (errorCode(error) !== 'ENOENT') reader.skipped(`${quote(path)} can't be read: ${errorMessage(error)}.`);
    }
  };
  const first = hourOf(since);
  for (const folder of folders) {
    attempt(folder, () => {
      const names = namesIn(`${folder}/jobs`).filter((name) => (hourIn(name) ?? '') >= first);
      for (const path of names.sort().map((name) => `${folder}/jobs/${name}`)) {
        attempt(path, () =>
          eachLine(path, (line, number) => {
            const entry = parseEntry(line, now);
            if (typeof entry === 'string') reader.skipped(`${quote(`${path}:${number}`)} ${entry}.`);
            else if (entry.endedAt >= since) reader.entry(entry, folder);
          }),
        );
      }
    });
  }
}

/** The entry, or what is wrong with it. */
export function parseEntry(line: string, now: number): Entry | string {
  let data: Partial<Entry> | null;
  try {
    data = JSON.parse(line);
  } catch {
    return 'is not valid JSON, and may have been cut short by a full disk';
  }
  if (Number(data?.historyVersion) > historyVersion) return 'is of a newer format; upgrade limit-action';
  const { data: entry, error } = entrySchema.safeParse(data);
  if (!entry) return `is damaged: ${quote(error?.issues[0]?.path.join('.') || 'the entry')} is missing or wrong`;
  if (entry.seconds < 0 || entry.seconds > longestJob) return 'is damaged: `seconds` is out of range';
  return entry.endedAt > now + hourMilliseconds ? 'is dated in the future' : entry;
}

const chunk = Buffer.allocUnsafe(longestLine);

/** Leaves out blank lines. A line that is too long is passed on cut. */
function eachLine(path: string, use: (line: string, number: number) => void): void {
  // Root reads what jobs can write, so a link is not followed, and a pipe is not waited for.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    if (!fstatSync(descriptor).isFile()) throw new Error('it is not a regular file');
    let number = 1;
    let isInLongLine = false;
    for (let position = 0; ; ) {
      const bytes = chunk.subarray(0, readSync(descriptor, chunk, 0, chunk.length, position));
      if (bytes.length === 0) return;
      const lastBreak = bytes.lastIndexOf('\n');
      const lines = bytes.toString('utf8', 0, lastBreak < 0 ? bytes.length : lastBreak).split('\n');
      for (const [index, line] of lines.entries()) {
        if (line.trim() !== '' && !(isInLongLine && index === 0)) use(line, number + index);
      }
      isInLongLine = lastBreak < 0;
      if (!isInLongLine) number += lines.length;
      position += isInLongLine ? bytes.length : lastBreak + 1;
    }
  } finally {
    closeSync(descriptor);
  }
}
