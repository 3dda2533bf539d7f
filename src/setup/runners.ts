import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Cgroup } from '../cgroup/cgroup';
import type { Tree } from '../cgroup/tree';
import { textAt } from '../install/root-files';
import { dropInFolder, dropIns, shownProperty, unitFolder } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';

/** A runner's service, as systemd has loaded it. */
export interface RunnerUnit {
  name: string;
  exists: boolean;
  needsReload: boolean;
  isDelegated: boolean;
  killMode: string;
  execStart: string;
  slice: string;
  user: string;
  userGroup: string;
  nofileHardLimit: number;
  /** The program that it starts. */
  program: string;
  workingDirectory: string;
  /** Its unit file and drop-ins, in the order in which they apply. */
  files: string[];
  /** Undefined while it is not running. */
  group: Cgroup | undefined;
}

export const hasSystemd = (): boolean => existsSync('/run/systemd/system');
export const isActionsRunner = (name: string): boolean => name.startsWith('actions.runner.');

export async function findRunnerUnits(): Promise<string[]> {
  const pattern = 'actions.runner.*.service';
  const listings = await Promise.all([
    // It exits with 1 when nothing matches.
    systemctl('list-unit-files', '--no-legend', pattern).catch(() => ''),
    systemctl('list-units', '--plain', '--no-legend', pattern),
  ]);
  return [...new Set(listings.join('\n').match(/^actions\.runner\.\S+[^@]\.service/gm))].sort();
}

export const dropInPath = (unit: string, kind: keyof typeof dropIns): string =>
  `${dropInFolder(unit)}/${dropIns[kind]}`;
export const hasDropIn = (unit: string, kind: keyof typeof dropIns): boolean => existsSync(dropInPath(unit, kind));

/** The units that have one of these drop-ins. Some may have been uninstalled since. */
export function unitsWith(...kinds: (keyof typeof dropIns)[]): string[] {
  return (existsSync(unitFolder) ? readdirSync(unitFolder) : [])
    .flatMap((name) => (name.endsWith('.service.d') ? name.slice(0, -'.d'.length) : []))
    .filter((unit) => kinds.some((kind) => hasDropIn(unit, kind)));
}

const properties =
  'LoadState,NeedDaemonReload,MainPID,Delegate,KillMode,ExecStart,Slice,User,Group,LimitNOFILE,WorkingDirectory,FragmentPath,DropInPaths,ControlGroup';

export async function inspectUnit(tree: Tree, name: string): Promise<RunnerUnit> {
  const shown = await systemctl('show', `--property=${properties}`, '--', name);
  const property = (key: string): string => shownProperty(shown, key);
  // A stopped service can still have a group, which holds what it left behind.
  const isRunning = Number(property('MainPID')) > 0;
  return {
    name,
    exists: property('LoadState') === 'loaded',
    needsReload: property('NeedDaemonReload') === 'yes',
    isDelegated: property('Delegate') === 'yes',
    killMode: property('KillMode'),
    execStart: property('ExecStart'),
    slice: property('Slice'),
    user: property('User'),
    userGroup: property('Group'),
    nofileHardLimit: Number(property('LimitNOFILE')) || Infinity,
    program: property('ExecStart').match(/path=(.*?) ; argv/)?.[1] ?? '',
    workingDirectory: property('WorkingDirectory').replace(/^!/, ''),
    // A name with a backslash is shown in quotes.
    files: [property('FragmentPath'), ...property('DropInPaths').split(' ')]
      .filter(Boolean)
      .map((path) => (path.startsWith('"') ? path.slice(1, -1).replaceAll('\\\\', '\\') : path)),
    group: isRunning ? Cgroup.at(tree, property('ControlGroup') || undefined) : undefined,
  };
}

export const inspectUnits = (tree: Tree, names: string[]): Promise<RunnerUnit[]> =>
  Promise.all(names.map((name) => inspectUnit(tree, name)));

/** What `KillMode=` would be without our drop-in, which an earlier version wrote whatever the unit had. */
export function ownKillMode({ files }: RunnerUnit): string {
  const texts = files.filter((path) => basename(path) !== dropIns.delegation).map(textAt);
  return [...texts.join('\n').matchAll(/^[ \t]*KillMode[ \t]*=[ \t]*(\S*)/gm)].at(-1)?.[1] ?? '';
}

/** Where the runner is unpacked, and reads its `.env`. */
export function runnerFolder({ program, workingDirectory }: RunnerUnit): string | undefined {
  const found = [dirname(program), workingDirectory, dirname(dirname(program))].find(
    (folder) => folder.startsWith('/') && existsSync(`${folder}/externals`),
  );
  return found && resolve(found);
}

export const missingControllers = (group: Cgroup) =>
  (['memory', 'pids'] as const).filter((name) => !group.offeredControllers().includes(name));
