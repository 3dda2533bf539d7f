import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { version } from '../../package.json';
import { Refusal } from '../plan/refusal';
import { readProcessFile, readProcessLink } from '../proc/read';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { frontScript } from './front';
import { hookScripts } from './hook-scripts';
import { commandPath, copyFolder, currentVersion, versionsFolder } from './places';
import { replaceWith, textAt, writeFile } from './root-files';
import { inDist } from './this-copy';

const filesOf = (dist: string): string[] =>
  readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(`${dist}/${name}`).isFile())
    .sort();

/** A version's folder is named after what it holds, so it never has to change under a running job. */
function fingerprint(dist: string, node: { linkTo: string } | { size: number }): string {
  const hash = createHash('sha256').update(JSON.stringify(node));
  for (const name of filesOf(dist)) hash.update(`\0${name}\0`).update(readFileSync(`${dist}/${name}`));
  return hash.digest('hex').slice(0, 12);
}

function isOnlyRoots(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.uid === 0 && (stats.mode & 0o022) === 0;
}

function isWhole(folder: string): boolean {
  try {
    const stats = lstatSync(`${folder}/node`);
    const node = stats.isSymbolicLink() ? { linkTo: readlinkSync(`${folder}/node`) } : { size: stats.size };
    const names = ['', ...readdirSync(folder, { recursive: true })].filter((name) => name !== 'node' || 'size' in node);
    return (
      names.every((name) => isOnlyRoots(`${folder}/${name}`)) &&
      folder.endsWith(`-${fingerprint(`${folder}/dist`, node)}`)
    );
  } catch {
    return false;
  }
}

/** A distribution's Node leans on libraries that change with it, so a copy would break at their next upgrade. */
export const isNodeLinked = (): boolean =>
  Object.entries(process.config.variables).some(([name, value]) => name.startsWith('node_shared') && value === true);

function folderForThisVersion(): string {
  const node = isNodeLinked() ? { linkTo: process.execPath } : { size: statSync(process.execPath).size };
  return `${versionsFolder}/${version}-${fingerprint(inDist(''), node)}`;
}

export const installedVersion = (): string | undefined =>
  existsSync(currentVersion) ? realpathSync(currentVersion) : undefined;

const staleScripts = (): [string, string][] =>
  Object.entries(hookScripts()).filter(([path, text]) => textAt(path) !== text || !isOnlyRoots(path));

/** Whether the copy is this very version, undamaged. */
export function isCopyCurrent(): boolean {
  const folder = folderForThisVersion();
  return installedVersion() === folder && isWhole(folder) && staleScripts().length === 0;
}

/** Whether `install` put the command on PATH. Otherwise the copy is there only for the hooks. */
export const hasCommand = (): boolean =>
  lstatSync(commandPath, { throwIfNoEntry: false })?.isFile() === true &&
  textAt(commandPath)?.includes(`${versionsFolder}/`) === true;

const askVersion = (folder: string): string =>
  execFileSync(`${folder}/node`, [`${folder}/dist/cli.js`, '--version'], { encoding: 'utf8', env: {}, stdio: 'pipe' });

function fill(folder: string): void {
  // Closed until all in it is root's: copying a file can keep its owner.
  mkdirSync(folder, 0o700);
  const node = `${folder}/node`;
  if (isNodeLinked()) symlinkSync(process.execPath, node);
  // From the version before, or from where `install.sh` checked it.
  else if (process.execPath.startsWith(copyFolder) && isOnlyRoots(process.execPath)) linkSync(process.execPath, node);
  else {
    copyFileSync(process.execPath, node);
    chownSync(node, 0, 0);
    chmodSync(node, 0o755);
  }
  for (const name of filesOf(inDist(''))) {
    writeFile(`${folder}/dist/${name}`, readFileSync(inDist(name)), name === 'cli.js' ? 0o755 : 0o644);
  }
  askVersion(folder);
  chmodSync(folder, 0o755);
}

/** Copies the running version and its Node, and makes that the current one. Returns its folder. */
export function installCopy(withCommand: boolean): string {
  const [folder, previous] = [folderForThisVersion(), installedVersion()];
  try {
    if (!isWhole(folder)) {
      replaceWith(folder, (draft) => {
        fill(draft);
        rmSync(folder, { recursive: true, force: true });
      });
    }
    for (const [path, text] of staleScripts()) writeFile(path, text, 0o755);
    if (previous !== folder) replaceWith(currentVersion, (draft) => symlinkSync(`versions/${basename(folder)}`, draft));
    if (withCommand) writeFile(commandPath, frontScript(`${folder}/node`, `${folder}/dist/cli.js`), 0o755);
  } catch (error) {
    throw new Refusal([
      `Installing in ${quote(copyFolder)} failed: ${quote(errorMessage(error))}. It needs 150 MiB there, on a file system that lets programs run.`,
    ]);
  }
  // A hook may have just chosen the previous version, and not have started it yet.
  if (previous !== folder) removeUnusedVersions([folder, previous]);
  return folder;
}

function removeUnusedVersions(kept: (string | undefined)[]): void {
  const running = readdirSync('/proc')
    .filter((name) => Number(name) > 0)
    .map((pid) => `${readProcessFile(Number(pid), 'cmdline')}\0${readProcessLink(Number(pid), 'exe')}`);
  for (const name of readdirSync(versionsFolder)) {
    const folder = `${versionsFolder}/${name}`;
    if (kept.includes(folder) || running.some((words) => words.includes(`${folder}/`))) continue;
    rmSync(folder, { recursive: true, force: true });
  }
}

export function removeCopy(): void {
  if (hasCommand()) rmSync(commandPath);
  rmSync(copyFolder, { recursive: true, force: true });
}

/** Returns the copy's version and the paths that hooks run, or throws what is wrong with it. */
export function examineCopy(): { version: string; paths: string[] } {
  const folder = installedVersion();
  if (!folder) throw new Error(`${quote(currentVersion)} is missing.`);
  if (!isWhole(folder)) throw new Error(`The files in ${quote(folder)} have changed since they were installed.`);
  const scripts = Object.keys(hookScripts());
  // Another version's scripts may rightly differ from ours.
  const [bad] = folder === folderForThisVersion() ? (staleScripts()[0] ?? []) : scripts.filter((at) => !existsSync(at));
  if (bad) throw new Error(`${quote(bad)} is missing, or has changed.`);
  try {
    const files = filesOf(`${folder}/dist`).map((name) => `${folder}/dist/${name}`);
    return { version: askVersion(folder).trim(), paths: [`${folder}/node`, ...scripts, ...files] };
  } catch (error) {
    throw new Error(`${quote(`${folder}/node`)} does not run it: ${quote(errorMessage(error))}.`);
  }
}

/** The Node and the files that a new copy would be made from. */
export const sourcePaths = (): string[] => [process.execPath, dirname(inDist('cli.js'))];
