import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The file that `name` would run. */
export function findProgram(name: string, searchPath = process.env.PATH ?? '', cwd = '.'): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  const folders = name.includes('/') ? [''] : searchPath.split(delimiter);
  for (const folder of folders) {
    const found = endings.map((ending) => resolve(cwd, folder, name + ending)).find(isExecutable);
    if (found) return found;
  }
  return undefined;
}

function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const envProgram = '/usr/bin/env';

/** Whether `env` has `-S`. BusyBox's has not. */
export function canEnvSplit(): boolean {
  return existsSync(envProgram) && !realpathSync.native(envProgram).endsWith('/busybox');
}
