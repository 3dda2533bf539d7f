import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { lineage, type Tree } from '../cgroup/tree';

export interface Unit {
  name: string;
  group: string;
  slice: string;
  /** The user whose own manager runs it; undefined for a system unit. */
  managerUid: number | undefined;
}

/** The systemd unit around a group. Undefined where no systemd is in reach, as in most containers. */
export function unitAround(tree: Tree, group: string): Unit | undefined {
  const unitGroup = lineage(tree, group).find((candidate) => /\.(service|scope)$/.test(candidate));
  if (!unitGroup || !existsSync('/run/systemd/system')) return undefined;
  const managerUid = dirname(unitGroup).match(/\/user@(\d+)\.service(\/|$)/)?.[1];
  return {
    // systemd puts `_` before a name that could clash with a kernel file.
    name: basename(unitGroup).replace(/^_/, ''),
    group: unitGroup,
    slice: basename(dirname(unitGroup)),
    managerUid: managerUid === undefined ? undefined : Number(managerUid),
  };
}

export const isService = (unit: Unit): boolean => unit.name.endsWith('.service');
