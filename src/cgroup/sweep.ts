import { isAlive, pidNamespace } from '../proc/identity';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { childGroups, isWritable } from './files';
import { emptyGroup, isPopulated, removeGroup } from './members';
import { ownershipOf } from './names';

/** Our outermost groups below `group`. */
export function findOurGroups(group: string): string[] {
  return childGroups(group).flatMap((child) => (ownershipOf(child) ? child : findOurGroups(child)));
}

function isAbandoned(group: string): boolean {
  const ownership = ownershipOf(group);
  // A pid from another namespace tells us nothing.
  if (!ownership || ownership.pidNamespace !== pidNamespace() || isAlive(ownership.supervisor)) return false;
  const { keeper } = ownership;
  if (keeper === 'itself') return !isPopulated(group);
  return !keeper || !isAlive(keeper);
}

export function cleanUpFailure(error: unknown): string {
  return `A group could not be removed: ${quote(errorMessage(error))}. A later run will try again.`;
}

/** Returns warnings. */
export async function destroyGroups(groups: string[]): Promise<string[]> {
  const results = await Promise.allSettled(
    groups.map(async (group) => {
      await emptyGroup(group);
      removeGroup(group);
    }),
  );
  return results.flatMap((result) => (result.status === 'rejected' ? cleanUpFailure(result.reason) : []));
}

/** Destroys those of `groups` that are ours and that nobody holds any more. Returns warnings. */
export function sweep(groups: string[]): Promise<string[]> {
  return destroyGroups(groups.filter((group) => isAbandoned(group) && isWritable(group)));
}
