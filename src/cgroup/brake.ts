import { closeSync, readSync } from 'node:fs';
import type { Cgroup } from './cgroup';

/** The cheapest sign of a group's growth that file cache does not blur: the first line of its `memory.stat`. */
export class AnonymousGauge {
  private readonly buffer = Buffer.allocUnsafe(32);

  static open(group: Cgroup): AnonymousGauge | undefined {
    const descriptor = group.open('memory.stat');
    return descriptor === undefined ? undefined : new AnonymousGauge(descriptor);
  }

  private constructor(private readonly descriptor: number) {}

  bytes(): number {
    const length = readSync(this.descriptor, this.buffer, 0, this.buffer.length, 0);
    return Number.parseInt(this.buffer.toString('latin1', 'anon '.length, length), 10);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** Holds the whole group still for the length of `action`. No process can tell, as a parent can of SIGSTOP. */
export function whileFrozen(group: Cgroup, action: () => void): void {
  group.write('cgroup.freeze', 1);
  try {
    action();
  } finally {
    group.write('cgroup.freeze', 0);
  }
}
