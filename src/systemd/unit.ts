import { existsSync } from 'node:fs';
import type { Cgroup } from '../cgroup/cgroup';

export interface Unit {
  name: string;
  group: Cgroup;
  /** The user whose own manager runs it; undefined for a system unit. */
  managerUid: number | undefined;
}

/** The systemd unit around a group. Undefined where no systemd is in reach, as in most containers. */
export function unitAround(inner: Cgroup): Unit | undefined {
  const group = inner.lineage().find(({ name }) => /\.(service|scope)$/.test(name));
  if (!group || !existsSync('/run/systemd/system')) return undefined;
  const managerUid = group.parent.folder.match(/\/user@(\d+)\.service(\/|$)/)?.[1];
  return {
    // systemd puts `_` before a name that could clash with a kernel file.
    name: group.name.replace(/^_/, ''),
    group,
    managerUid: managerUid === undefined ? undefined : Number(managerUid),
  };
}

export const isService = (unit: Unit): boolean => unit.name.endsWith('.service');
