import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from '../text/errors';

export const textAt = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

/** Makes a folder and its missing parents, open to all whatever root's umask is. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
  chmodSync(path, 0o755);
}

/** A script that is running keeps its old text, and a link at `path` is replaced, not followed. */
export function replaceWith(path: string, make: (draft: string) => void): void {
  const draft = `${path}.${process.pid}.draft`;
  makeFolder(dirname(path));
  try {
    make(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export function writeFile(path: string, content: string | Buffer, mode = 0o644): void {
  replaceWith(path, (draft) => {
    writeFileSync(draft, content, { mode });
    chmodSync(draft, mode);
  });
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch (error) {
    if (!['ENOENT', 'ENOTEMPTY', 'EBUSY', 'ENOTDIR'].includes(errorCode(error) ?? '')) throw error;
  }
}
