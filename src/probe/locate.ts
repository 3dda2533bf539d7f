import { Cgroup } from '../cgroup/cgroup';
import { groupAt, parseMounts, type Tree } from '../cgroup/tree';
import { cgroupPathOf, readProcessFile } from '../proc/read';
import { cgroupV1, notLinux, notMounted } from './unsupported';

export interface Location {
  tree: Tree;
  own: string;
}

export function chooseTree(mountinfo: string, memberships: string, ownPath: string | undefined): Location {
  const trees = parseMounts(mountinfo);
  if (/^[1-9]\d*:([^:]*,)?(memory|pids|cpu)[,:]/m.test(memberships)) throw cgroupV1(trees.length > 0);
  const candidates = trees.flatMap((tree) => {
    const own = groupAt(tree, ownPath);
    return own === undefined ? [] : { tree, own };
  });
  const location = candidates.find(({ tree }) => !tree.isReadOnly) ?? candidates[0];
  if (!location) throw notMounted();
  return location;
}

/** Only reads. */
export function locate(): Location {
  if (process.platform !== 'linux') throw notLinux(process.platform);
  return chooseTree(
    readProcessFile('self', 'mountinfo') ?? '',
    readProcessFile('self', 'cgroup') ?? '',
    cgroupPathOf('self'),
  );
}

/** The group that this process is in. */
export function ownGroup(): Cgroup {
  const { tree, own } = locate();
  return new Cgroup(tree, own);
}
