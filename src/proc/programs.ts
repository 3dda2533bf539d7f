import { accessSync, constants, statSync } from 'node:fs';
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
