import { Cgroup } from '../cgroup/cgroup';
import { parseMounts } from '../cgroup/tree';
import { cgroupPathOf, readProcessFile } from '../proc/read';
import { cgroupV1, notLinux, notMounted } from './unsupported';

export function chooseGroup(mountinfo: string, memberships: string, ownPath: string | undefined): Cgroup {
  const trees = parseMounts(mountinfo);
  if (/^[1-9]\d*:([^:]*,)?(memory|pids|cpu)[,:]/m.test(memberships)) throw cgroupV1(trees.length > 0);
  const candidates = trees.flatMap((tree) => Cgroup.at(tree, ownPath) ?? []);
  const group = candidates.find(({ tree }) => !tree.isReadOnly) ?? candidates[0];
  if (!group) throw notMounted();
  return group;
}

/** The group that this process is in. */
export function ownGroup(): Cgroup {
  if (process.platform !== 'linux') throw notLinux(process.platform);
  return chooseGroup(
    readProcessFile('self', 'mountinfo') ?? '',
    readProcessFile('self', 'cgroup') ?? '',
    cgroupPathOf('self'),
  );
}
