import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { frontLines } from '../install/front';
import { inDist } from '../install/this-copy';
import { errorMessage } from '../text/errors';
import { quote, shellWord } from '../text/quote';

/** A private folder, filled by `fill`. It goes elsewhere when the runner's temp folder is full or read-only. */
export function makeScratch(fill: (folder: string) => void, problems: string[]): string | undefined {
  let failure: unknown;
  for (const base of new Set([process.env.RUNNER_TEMP || tmpdir(), tmpdir()])) {
    let folder: string | undefined;
    try {
      folder = mkdtempSync(join(base, 'limit-action-'));
      fill(folder);
      return folder;
    } catch (error) {
      failure ??= error;
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }
  problems.push(`No temp folder can be written: ${quote(errorMessage(failure))}. Free some space there.`);
  return undefined;
}

/** The default name is unique, so that reports survive being merged into one folder. */
export function reportPathFor(given: string, scratch: string | undefined): string | undefined {
  return given ? resolve(given) : scratch && join(scratch, `${basename(scratch)}.json`);
}

export const binFolder = (scratch: string): string => join(scratch, 'bin');

/** Makes a `limit-action` command that runs on this Node, which is not on PATH. Only that sees the `variables`. */
export function writeShim(scratch: string, variables: Record<string, string> = {}): void {
  if (process.platform === 'win32') return;
  const exports = Object.entries(variables).map(([name, value]) => `export ${name}=${shellWord(value)}\n`);
  const script = `#!/bin/sh\n${exports.join('')}${frontLines(process.execPath, shellWord(inDist('cli.js')))}`;
  mkdirSync(binFolder(scratch), { recursive: true });
  writeFileSync(join(binFolder(scratch), 'limit-action'), script, { mode: 0o755 });
}
