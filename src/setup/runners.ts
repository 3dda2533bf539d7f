import { Cgroup } from '../cgroup/cgroup';
import { ownershipOf } from '../cgroup/names';
import type { Tree } from '../cgroup/tree';
import { readUsage } from '../proc/usage';
import { systemctl } from '../systemd/manager';

export interface RunnerUnit {
  name: string;
  exists: boolean;
  isDelegated: boolean;
  killMode: string;
  slice: string;
  user: string;
  /** Undefined while it is not running. */
  group: Cgroup | undefined;
}

export async function findRunnerUnits(): Promise<string[]> {
  const pattern = 'actions.runner.*.service';
  const listings = await Promise.all([
    // It exits with 1 when nothing matches.
    systemctl('list-unit-files', '--no-legend', pattern).catch(() => ''),
    systemctl('list-units', '--plain', '--no-legend', pattern),
  ]);
  return [...new Set(listings.join('\n').match(/^actions\.runner\.\S+[^@]\.service/gm))].sort();
}

export async function inspectUnit(tree: Tree, name: string): Promise<RunnerUnit> {
  const shown = await systemctl('show', '--property=LoadState,Delegate,KillMode,Slice,User,ControlGroup', '--', name);
  const property = (key: string): string => shown.match(new RegExp(`^${key}=(.*)$`, 'm'))?.[1] ?? '';
  const group = Cgroup.at(tree, property('ControlGroup') || undefined);
  return {
    name,
    exists: property('LoadState') === 'loaded',
    isDelegated: property('Delegate') === 'yes',
    killMode: property('KillMode'),
    slice: property('Slice'),
    user: property('User'),
    group: group?.isPopulated() ? group : undefined,
  };
}

/** The runner starts one worker for each job. Of another service we can only tell that a run of ours is under way. */
export function isRunningJob({ group }: RunnerUnit): boolean {
  if (group === undefined) return false;
  return (
    group.subtree().some((inner) => ownershipOf(inner.name) && inner.isPopulated()) ||
    group.processesBelow().some((pid) => readUsage(pid)?.name === 'Runner.Worker')
  );
}

/** systemd hands a group over, and puts a unit in its slice, only when the unit starts. */
export function awaitsRestart({ group, isDelegated, slice, user }: RunnerUnit): boolean {
  if (group === undefined) return false;
  const isHandedOver = group.ownerUid() !== 0;
  const needsHandOver = isDelegated && !['', 'root', '0'].includes(user);
  return isHandedOver !== needsHandOver || group.parent.name !== slice;
}
