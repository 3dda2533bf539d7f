import type { Cgroup } from '../cgroup/cgroup';
import { readMemoryStat } from '../cgroup/memory';
import { MiB } from '../plan/units';
import { readUsage } from '../proc/usage';

const worthCounting = 2 * MiB;

const residentIn = (group: Cgroup): number => readMemoryStat(group)?.resident ?? 0;

/** Memory that a step took before it was moved, which the kernel goes on counting where the step was born. */
export class HeadStart {
  private left = 0;
  /** What else is counted there. */
  private others = 0;

  constructor(private readonly birthplace: Cgroup) {}

  /** For just after these have been moved to `leaf`. */
  add(pids: number[], leaf: Cgroup): void {
    const held = pids.reduce((sum, pid) => sum + (readUsage(pid)?.residentBytes ?? 0), 0);
    if (held < worthCounting) return;
    const there = residentIn(this.birthplace);
    this.left = Math.min(this.bytes() + Math.max(0, held - residentIn(leaf)), there);
    this.others = there - this.left;
  }

  /** How much of it is still held. */
  bytes(): number {
    if (this.left >= worthCounting) this.left = Math.min(this.left, residentIn(this.birthplace) - this.others);
    return this.left < worthCounting ? 0 : this.left;
  }
}
