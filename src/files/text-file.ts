import { readFileSync, statSync } from 'node:fs';
import { formatSize } from '../plan/units';

/** Reads UTF-8, with or without a byte-order mark. Throws an error whose message is the cause alone. */
export function readTextFile(path: string, largest: number): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > largest) throw new Error(`it is larger than ${formatSize(largest)}`);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text; save it as UTF-8');
  }
}
