import { shellWord } from '../text/quote';

// In the bundle, `__dirname` is `dist/`.
const inBundle = (file: string): string => [__dirname, file].join('/');

export const bundleScript = inBundle('index.js');

/** The command line of this very copy. */
export const thisCopy = (): string => [process.execPath, inBundle('cli.js')].map(shellWord).join(' ');

/** Where the actions' `limit-action` command parks NODE_OPTIONS while our Node starts. */
export const savedNodeOptions = 'LIMIT_ACTION_NODE_OPTIONS';

export function restoreNodeOptions(): void {
  const saved = process.env[savedNodeOptions];
  if (saved === undefined) return;
  delete process.env[savedNodeOptions];
  if (saved) process.env.NODE_OPTIONS = saved;
  else delete process.env.NODE_OPTIONS;
}
