import { chmodSync, mkdirSync } from 'node:fs';
import { namesIn } from '../files/folder-names';
import { errorCode } from '../text/errors';

// Each user writes only their own folder, and reads everyone's. Nothing in them names a repository.

export const queueRoot = '/var/lib/limit-action/queue';

export const ownFolder = (root: string): string => `${root}/${process.getuid?.()}`;

/** The paths in every user's `part`. A folder that is closed to us is passed over. */
export function everyonesFiles(root: string, part: string): { folder: string; name: string }[] {
  return namesIn(root).flatMap((user) => {
    const folder = `${root}/${user}/${part}`;
    try {
      return namesIn(folder).map((name) => ({ folder, name }));
    } catch (error) {
      if (errorCode(error) === 'EACCES') return [];
      throw error;
    }
  });
}

/** For all to read, whatever the umask. Returns whether it is new. */
export function makeOpenFolder(path: string): boolean {
  try {
    mkdirSync(path);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
  chmodSync(path, 0o755);
  return true;
}
