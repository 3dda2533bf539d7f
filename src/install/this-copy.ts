import { dirname } from 'node:path';
import { shellWord } from '../text/quote';

/** A file of this copy's `dist/`, where each bundle has a folder. */
export const inDist = (file: string): string => [dirname(__dirname), file].join('/');

/** The command line of this very copy. */
export const thisCopy = (): string => [process.execPath, inDist('cli.js')].map(shellWord).join(' ');

/** Where the actions' `limit-action` command parks NODE_OPTIONS while our Node starts. */
export const savedNodeOptions = 'LIMIT_ACTION_NODE_OPTIONS';

export function restoreNodeOptions(): void {
  const saved = process.env[savedNodeOptions];
  if (saved === undefined) return;
  delete process.env[savedNodeOptions];
  if (saved) process.env.NODE_OPTIONS = saved;
  else delete process.env.NODE_OPTIONS;
}
