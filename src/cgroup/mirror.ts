import { KiB } from '../plan/units';
import type { Cgroup } from './cgroup';
import { limitFiles } from './formats';

export const mirrored = ['memory', 'cpus'] as const;
export type Mirrored = (typeof mirrored)[number];

// Wider than any charge that can cause an OOM kill, so the original is always the one that is hit.
const slack = { memory: 512 * KiB, cpus: 0 };

/**
 * Node, Go, Ninja and JVMs read limits from their own group alone. This shows the limits around `parent` in children
 * that have none of their own. A copy follows its original, and goes when nobody is left to keep it up to date.
 */
export class CapMirror {
  private readonly copies = new Map<Cgroup, readonly Mirrored[]>();
  private readonly above: Cgroup[];
  private readonly watches = new Map<string, (() => void) | undefined>();

  constructor(parent: Cgroup) {
    this.above = parent.lineage();
  }

  show(group: Cgroup, names: readonly Mirrored[] = mirrored): void {
    this.copies.set(group, names);
    this.refresh();
  }

  hide(group: Cgroup): void {
    for (const name of this.copies.get(group) ?? []) put(group, name, Infinity);
    this.copies.delete(group);
  }

  /** For a group that is about to be removed. */
  forget(group: Cgroup): void {
    this.copies.delete(group);
  }

  refresh(): void {
    for (const name of mirrored) {
      const groups = [...this.copies].flatMap(([group, names]) => (names.includes(name) ? group : []));
      if (groups.length === 0) continue;
      const value = Math.min(...this.above.map((outer) => this.follow(outer, name))) + slack[name];
      for (const group of groups) put(group, name, value);
    }
  }

  close(): void {
    for (const stop of this.watches.values()) stop?.();
    for (const group of this.copies.keys()) this.hide(group);
  }

  private follow(outer: Cgroup, name: Mirrored): number {
    const value = outer.limit(name) ?? Infinity;
    const key = `${outer.folder}/${name}`;
    if (Number.isFinite(value) && !this.watches.has(key)) {
      this.watches.set(
        key,
        outer.watch(limitFiles[name], () => this.refresh()),
      );
    }
    return value;
  }
}

function put(group: Cgroup, name: Mirrored, value: number): void {
  try {
    if ((group.limit(name) ?? value) !== value) group.setLimit(name, value);
  } catch {
    // The group has gone, or a run under sudo made it. The original holds either way.
  }
}
