import { basename } from 'node:path';
import { countMemoryEvents } from '../cgroup/blame';
import { ownershipOf } from '../cgroup/names';
import { destroyGroups, findOurGroups, sweep } from '../cgroup/sweep';
import { locate } from '../host/locate';
import { enclosingRun } from '../host/routes';
import { isAlive } from '../proc/identity';

/** Removes the group of a run that has ended, and all abandoned ones. Returns warnings. */
export async function cleanUpAfter(groupName: string): Promise<string[]> {
  const location = locate();
  const groups = findOurGroups(enclosingRun(location) ?? location.tree.mountPoint);
  // The command could have written the name, so it only picks among groups that we find ourselves.
  const own = groups.filter((group) => {
    const ownership = ownershipOf(group);
    return basename(group) === groupName && ownership?.kind === 'run' && !isAlive(ownership.supervisor);
  });
  const wasOomKilled = own.some((group) => countMemoryEvents(location.tree, group, 'oom_kill') > 0);
  return [
    ...(wasOomKilled ? ["The kernel killed some of this step's processes for lack of memory. Raise `memory`."] : []),
    ...(await destroyGroups(own)),
    ...(await sweep(groups.filter((group) => !own.includes(group)))),
  ];
}
