import type { Target } from '../proc/ending';
import { type Identity, isAlive, signalProcess } from '../proc/identity';
import type { Cgroup } from './cgroup';
import { ownershipOf } from './names';

/** A nested run's supervisor passes a signal on, and a second one would cut make's clean-up short. */
function unsupervised(group: Cgroup): number[] {
  const below = group.children().filter((child) => {
    const supervisor = ownershipOf(child.name)?.supervisor;
    return !supervisor || supervisor.pid === process.pid || !isAlive(supervisor);
  });
  return [...group.processes(), ...below.flatMap(unsupervised)];
}

/** The first process counts even if it has left the group. */
export function groupTarget(group: Cgroup, first?: Identity): Target {
  const firstPids = (): number[] => (first && isAlive(first) ? [first.pid] : []);
  return {
    send(signal) {
      // The kernel lists parents first, so make hears of it before it sees its children fail.
      const members = signal === 'SIGCONT' ? group.processesBelow() : unsupervised(group);
      for (const pid of new Set([...firstPids(), ...members])) signalProcess(pid, signal);
    },
    kill() {
      group.kill();
      for (const pid of firstPids()) signalProcess(pid, 'SIGKILL');
    },
    isGone: () => !group.isPopulated() && firstPids().length === 0,
  };
}
