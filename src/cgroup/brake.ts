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

/** By folder, since one hold may begin inside another. */
const holds = new Map<string, number>();

/** Holds the whole group still. No process can tell, as a parent can of SIGSTOP. Returns how to let it go on. */
export function freeze(group: Cgroup): () => void {
  const { folder } = group;
  if (!holds.has(folder)) group.write('cgroup.freeze', 1);
  holds.set(folder, (holds.get(folder) ?? 0) + 1);
  return () => {
    const left = (holds.get(folder) ?? 0) - 1;
    if (left > 0) return void holds.set(folder, left);
    holds.delete(folder);
    if (group.exists()) group.write('cgroup.freeze', 0);
  };
}
