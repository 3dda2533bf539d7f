import { countMemoryEvents } from '../cgroup/blame';
import { ownershipOf } from '../cgroup/names';
import { destroyGroups, findOurGroups, sweep } from '../cgroup/sweep';
import { locate } from '../probe/locate';
import { enclosingRun } from '../probe/routes';
import { isAlive, jobProcess } from '../proc/identity';

/** Removes the group of a run or job that has ended, and all abandoned ones. Returns warnings. */
export async function cleanUpAfter(path: string): Promise<string[]> {
  const location = locate();
  const groups = findOurGroups(enclosingRun(location) ?? location.tree.mountPoint);
  // The command could have written the path, so it only picks among groups that we find ourselves.
  const own = groups.filter((group) => group === path && isOfThisJob(group));
  // A job's kills are in its report.
  const wasOomKilled = own.some(
    (group) => ownershipOf(group)?.kind === 'run' && countMemoryEvents(location.tree, group, 'oom_kill') > 0,
  );
  return [
    ...(wasOomKilled ? ["The kernel killed some of this step's processes for lack of memory. Raise `memory`."] : []),
    ...(await destroyGroups(own)),
    ...(await sweep(groups.filter((group) => !own.includes(group)))),
  ];
}

function isOfThisJob(group: string): boolean {
  const { supervisor, keeper } = ownershipOf(group) ?? {};
  return (
    supervisor !== undefined && !isAlive(supervisor) && (typeof keeper !== 'object' || keeper.pid === jobProcess())
  );
}
