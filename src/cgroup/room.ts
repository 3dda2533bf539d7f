import { setTimeout as sleep } from 'node:timers/promises';
import type { Controller } from '../plan/limits';
import { isAlive, pidNamespace } from '../proc/identity';
import { errorCode } from '../text/errors';
import type { Cgroup } from './cgroup';
import { homeName, newGroupName, ownershipOf } from './names';

// A group holds processes or gives controllers to children, not both. So its processes make room.
// One run may do that while another gives the room back. Each first makes a child group and then looks for the other's,
// so at least one of them sees the other.

const mostAttempts = 1000;

/** Lets the children of `group` use every controller it is offered. The child that needs them must exist already. */
export async function makeRoom(group: Cgroup): Promise<void> {
  for (let attempt = 0; attempt < mostAttempts && group.children().some(isClosing); attempt++) await sleep(5);
  const enabled = group.enabledControllers();
  for (const controller of group.offeredControllers().filter((offered) => !enabled.includes(offered))) {
    try {
      await enable(group, controller);
    } catch (error) {
      // Real-time processes block `cpu`. A run that needs it is refused when it finds it missing.
      if (controller !== 'cpu' || errorCode(error) !== 'EINVAL') throw error;
    }
  }
}

function isClosing(group: Cgroup): boolean {
  const owner = ownershipOf(group.name);
  return owner?.kind === 'closing' && (owner.pidNamespace !== pidNamespace() || isAlive(owner.supervisor));
}

async function enable(group: Cgroup, controller: Controller): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    // Always first: `+pids` succeeds on a group with processes, and leaves its children unusable.
    if (!group.isHostRoot()) for (const pid of group.processes()) group.child(homeName).create().adopt(pid);
    try {
      group.switchControllers('+', [controller]);
      return;
    } catch (error) {
      // A process forked, or is still exiting, since we looked.
      if (errorCode(error) !== 'EBUSY' || attempt === mostAttempts) throw error;
      await sleep(5);
    }
  }
}

/** Where a process that belongs in `group` can go now. */
export const withRoom = (group: Cgroup): Cgroup =>
  group.enabledControllers().length > 0 && !group.isHostRoot() ? group.child(homeName).create() : group;

/** Whether processes that made room lost sight of a limit by it. */
export const hidesLimits = (group: Cgroup): boolean =>
  [group.limit('memory'), group.limit('cpus')].some(Number.isFinite);

/** Moves the processes back, unless another child of `group` needs the room. */
export function giveRoomBack(group: Cgroup): void {
  const home = group.child(homeName);
  const sign = group.child(newGroupName('closing')).create();
  try {
    const others = group.children().filter((child) => !child.is(sign) && !isClosing(child));
    if (others.length !== 1 || !home.is(others[0]) || home.children().length > 0) return;
    group.switchControllers('-', group.enabledControllers());
    moveAll(home, group);
    if (!home.isPopulated()) home.remove();
  } finally {
    sign.remove();
  }
}

/** Also those that are forked meanwhile. A process that is exiting stays listed, and can't be moved. */
export function moveAll(from: Cgroup, to: Cgroup): void {
  const moved = new Set<number>();
  for (let pids = from.processes(); pids.length > 0; pids = from.processes().filter((pid) => !moved.has(pid))) {
    for (const pid of pids) {
      to.adopt(pid);
      moved.add(pid);
    }
  }
}
