import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { inDist, savedNodeOptions } from '../install/this-copy';
import { canEnvSplit, envProgram } from '../proc/programs';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';

const longestShebang = 255;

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

/** Makes a `limit-action` command that runs on this Node, which is not on PATH. */
export function writeShim(scratch: string, isForJob: boolean): void {
  if (process.platform === 'win32') return;
  // The build's NODE_OPTIONS are meant for its own Node, and could break ours.
  const node = `'${process.execPath.replace(/['\\]/g, '\\$&')}'`;
  const shielded = `#!${envProgram} -S ${savedNodeOptions}=\${NODE_OPTIONS} NODE_OPTIONS= ${node}`;
  const shebang = canEnvSplit() && Buffer.byteLength(shielded) < longestShebang ? shielded : `#!${process.execPath}`;
  const load = (file: string): string => `require(${JSON.stringify(inDist(file))})`;
  const isStep = "process.argv[2] === 'shell' && !process.argv.includes('--help')";
  const call = `${isForJob ? `if (${isStep}) ${load('job-step/index.js')}.shell(__dirname);\nelse ` : ''}${load('cli.js')};`;
  // The ending keeps it CommonJS under any package.json.
  writeFileSync(join(scratch, 'shim.cjs'), `${shebang}\n${call}\n`, { mode: 0o755 });
  mkdirSync(binFolder(scratch));
  symlinkSync('../shim.cjs', join(binFolder(scratch), 'limit-action'));
}
