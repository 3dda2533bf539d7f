import type { Tampering } from '../judge/findings';
import type { Limits } from '../plan/limits';
import type { Cgroup } from './cgroup';
import { type KernelLimit, kernelLimits, limitFiles } from './formats';

const killsTogetherFile = 'memory.oom.group';
const unset = (name: KernelLimit): number => (name === 'memory-reservation' ? 0 : Infinity);

/** A group, and what we have set in it. */
export class LimitedGroup {
  /** What each file read once it was set. */
  private readonly settings = new Map<string, string>();

  constructor(readonly group: Cgroup) {}

  /** Sets these limits, and takes away any others of ours. */
  apply(limits: Limits): void {
    for (const name of kernelLimits) this.set(name, limits[name]?.value);
  }

  set(name: KernelLimit, value: number | undefined): void {
    const file = limitFiles[name];
    if (value === undefined) {
      if (this.settings.delete(file)) this.group.setLimit(name, unset(name));
      return;
    }
    // A kernel without swap accounting is only accepted on a host without swap.
    if (name === 'swap' && !this.group.has(file)) return;
    this.group.setLimit(name, value);
    this.settings.set(file, this.group.read(file) ?? '');
  }

  /** Has the kernel end the whole group when it kills one process for memory. */
  killTogether(): void {
    if (!this.group.has(killsTogetherFile)) return;
    this.group.write(killsTogetherFile, 1);
    this.settings.set(killsTogetherFile, '1');
  }

  /** How the group differs from what we set, if it does. */
  findChange(): Tampering | undefined {
    for (const [file, from] of this.settings) {
      const to = this.group.read(file);
      if (to === from) continue;
      if (to !== undefined) return { kind: 'setting', file, from, to };
      if (!this.group.exists()) return { kind: 'removal' };
      return { kind: 'controller', name: file.replace(/\..*/, '') };
    }
    return undefined;
  }

  restore(): void {
    const { parent } = this.group;
    parent.switchControllers('+', parent.offeredControllers());
    for (const [file, text] of this.settings) if (this.group.read(file) !== text) this.group.write(file, text);
  }

  /** Calls back when a limit may have changed. Returns how to stop. */
  watch(listener: () => void): () => void {
    const stops = [
      ...[...this.settings.keys()].map((file) => this.group.watch(file, listener)),
      // Switching a controller off and on again resets our limit, and only the parent's file tells.
      this.group.parent.watch('cgroup.subtree_control', listener),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }
}
