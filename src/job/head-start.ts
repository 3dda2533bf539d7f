import type { Cgroup } from '../cgroup/cgroup';
import { readMemoryStat } from '../cgroup/memory';
import { MiB } from '../plan/units';
import { readUsage } from '../proc/usage';

const worthCounting = 2 * MiB;

const residentIn = (group: Cgroup): number => readMemoryStat(group)?.resident ?? 0;

/**
 * Memory that a step took before it was moved, which the kernel goes on counting where the step was born.
 * Returns a function that tells how much of it is still held.
 */
export function measureHeadStart(pids: number[], leaf: Cgroup, birthplace: Cgroup): () => number {
  const held = pids.reduce((sum, pid) => sum + (readUsage(pid)?.residentBytes ?? 0), 0);
  if (held < worthCounting) return () => 0;
  const thereAtFirst = residentIn(birthplace);
  const atFirst = Math.min(held - residentIn(leaf), thereAtFirst);
  let left = atFirst;
  return () => {
    if (left >= worthCounting) left = Math.min(left, atFirst - (thereAtFirst - residentIn(birthplace)));
    return left < worthCounting ? 0 : left;
  };
}
