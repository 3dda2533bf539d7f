import { readdirSync } from 'node:fs';
import { errorCode } from '../text/errors';

/** None where there is no such folder, as when another process has just removed it. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw error;
  }
}
