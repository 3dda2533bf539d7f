import { Cgroup } from '../cgroup/cgroup';
import { countMemoryEvents } from '../cgroup/counters';
import { ownershipOf, workerName } from '../cgroup/names';
import { moveAll, withRoom } from '../cgroup/room';
import { ownGroup } from '../probe/locate';
import { isAlive, jobProcess, pidNamespace, signalProcess } from '../proc/identity';
import { readStat } from '../proc/read';
import { waitUntil } from '../proc/waiting';
import { restoreSightOfLimits } from './lease';
import { destroy, sweep } from './sweep';

// What post steps do about a group that its supervisor did not remove. Each returns warnings.

/** The command could have written the folder, so it counts only if its name shows it to be this job's. */
function ownGroupAt(folder: string): Cgroup | undefined {
  const { tree } = ownGroup();
  const group = new Cgroup(tree, folder);
  const owner = ownershipOf(folder);
  if (!owner || owner.pidNamespace !== pidNamespace() || folder.split('/').includes('..')) return undefined;
  const isOurs = isAlive(owner.supervisor)
    ? readStat(owner.supervisor.pid)?.parent === process.ppid
    : typeof owner.keeper !== 'object' || owner.keeper.pid === jobProcess();
  return isOurs && Cgroup.top(tree).contains(group) ? group : undefined;
}

export async function cleanUpAfterRun(folder: string): Promise<string[]> {
  const group = ownGroupAt(folder);
  const supervisor = ownershipOf(folder)?.supervisor;
  if (!group || !supervisor) return [];
  // In a job's container, the runner's cancel reaches only the `docker exec` client.
  if (isAlive(supervisor)) {
    signalProcess(supervisor.pid, 'SIGINT');
    await waitUntil(() => !isAlive(supervisor), 15);
  }
  const wasOomKilled = countMemoryEvents(group, 'oom_kill') > 0;
  return [
    ...(wasOomKilled ? ["The kernel killed some of this step's processes for lack of memory. Raise `memory`."] : []),
    ...(await remove(group)),
  ];
}

/** For a job whose supervisor has died. This process and the runner's worker may be inside. */
export function cleanUpAfterJob(group: Cgroup): Promise<string[]> {
  moveAll(group.child(workerName), withRoom(group.parent));
  return remove(group);
}

export async function cleanUpAfterJobAt(folder: string): Promise<string[]> {
  const group = ownGroupAt(folder);
  return group ? cleanUpAfterJob(group) : [];
}

async function remove(group: Cgroup): Promise<string[]> {
  const wasPopulated = group.isPopulated();
  const warnings = await destroy(group);
  // Of an empty group that stays, its own run has told.
  const all = [...(wasPopulated ? warnings : []), ...(await sweep(group.parent.children()))];
  restoreSightOfLimits(group.parent);
  return all;
}
