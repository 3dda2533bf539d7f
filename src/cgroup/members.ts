import { rmdirSync } from 'node:fs';
import { signalProcess } from '../proc/identity';
import { has, isAbsence, readField, readWords, subtree, write } from './files';

export function processesIn(group: string): number[] {
  return readWords(group, 'cgroup.procs').map(Number).filter(Boolean);
}

export function processesBelow(group: string): number[] {
  return subtree(group).flatMap(processesIn);
}

/** Unlike `pids.current`, this leaves out zombies. */
export function isPopulated(group: string): boolean {
  return readField(group, 'cgroup.events', 'populated') === 1;
}

export function killAll(group: string): void {
  try {
    if (has(group, 'cgroup.kill')) {
      write(group, 'cgroup.kill', 1);
      return;
    }
    // Frozen processes can't fork faster than we kill, and still die of SIGKILL.
    if (has(group, 'cgroup.freeze')) write(group, 'cgroup.freeze', 1);
    for (const pid of processesBelow(group)) signalProcess(pid, 'SIGKILL');
  } catch (error) {
    if (!isAbsence(error)) throw error;
  }
}

/** Whether the group emptied in time. */
export async function waitUntilEmpty(group: string, milliseconds: number, meanwhile?: () => void): Promise<boolean> {
  const deadline = process.uptime() + milliseconds / 1000;
  for (let pause = 1; isPopulated(group); pause = Math.min(2 * pause, 50)) {
    if (process.uptime() > deadline) return false;
    meanwhile?.();
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return true;
}

export async function emptyGroup(group: string, milliseconds = 10_000): Promise<void> {
  if (!(await waitUntilEmpty(group, milliseconds, () => killAll(group)))) {
    throw new Error(`processes in ${group} are still there after SIGKILL`);
  }
}

export function removeGroup(group: string): void {
  for (const member of subtree(group).reverse()) {
    try {
      rmdirSync(member);
    } catch (error) {
      // Another run's sweep got there first.
      if (!isAbsence(error)) throw error;
    }
  }
}
