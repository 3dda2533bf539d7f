import type { Cgroup } from '../cgroup/cgroup';
import { ownershipOf } from '../cgroup/names';
import { groupTarget } from '../cgroup/target';
import { usualGrace } from '../plan/options';
import { Ending } from '../proc/ending';
import { isAlive, pidNamespace } from '../proc/identity';
import { errorCode, errorMessage } from '../text/errors';
import { quote, shellWord } from '../text/quote';

function isAbandoned(group: Cgroup): boolean {
  const ownership = ownershipOf(group.name);
  // A pid from another namespace tells us nothing.
  if (!ownership || ownership.pidNamespace !== pidNamespace() || isAlive(ownership.supervisor)) return false;
  const { keeper } = ownership;
  if (keeper === 'itself') return !group.isPopulated();
  return !keeper || !isAlive(keeper);
}

/** Removes a group whose processes have been ended. Returns a warning if it stays. */
export function removeOrWarn(group: Cgroup): string[] {
  try {
    group.remove();
    return [];
  } catch (error) {
    if (group.isPopulated()) {
      return [`Processes in ${quote(group.path)} outlived SIGKILL, and stay limited. A later run will try again.`];
    }
    const isRoots = ['EACCES', 'EPERM', 'EBUSY'].includes(errorCode(error) ?? '');
    const cause = isRoots ? 'the build made groups in it as another user' : quote(errorMessage(error));
    const command = `sudo find ${shellWord(group.folder)} -depth -type d -delete`;
    return [`An empty group could not be removed: ${cause}. It does no harm. To remove it: ${quote(command)}`];
  }
}

/** Ends the group's processes and removes it. Returns warnings. */
export async function destroy(group: Cgroup): Promise<string[]> {
  await new Ending(groupTarget(group), 'SIGTERM', usualGrace).done.catch(() => false);
  return removeOrWarn(group);
}

/** Destroys those of `groups` that are ours and that nobody holds any more. Returns warnings. */
export async function sweep(groups: Cgroup[]): Promise<string[]> {
  const abandoned = groups.filter((group) => isAbandoned(group) && group.isWritable());
  const warnings = await Promise.all(abandoned.map(destroy));
  // Of an empty group that stays, its own run has told.
  return warnings.filter((_, index) => abandoned[index]?.isPopulated()).flat();
}
