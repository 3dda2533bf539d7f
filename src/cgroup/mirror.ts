import { KiB } from '../plan/units';
import type { Cgroup } from './cgroup';
import { limitFiles } from './formats';
import { enclosingRun } from './names';

export const mirrored = ['memory', 'memory-high', 'cpus'] as const;
export type Mirrored = (typeof mirrored)[number];

// Wider than any charge that can cause an OOM kill, so the original is always the one that is hit.
const slack = 512 * KiB;
const brakingSeconds = 10;

/**
 * How far past `memory.high` a process gets in that time. For each 256 KiB, the kernel has it sleep for 64 s times the
 * square of the share by which it is over.
 */
const brakingDistance = (bytes: number): number => bytes * Math.cbrt((3 * brakingSeconds * 256 * KiB) / (64 * bytes));

/**
 * Node, Go, Ninja and JVMs read limits from their own group alone. This shows the limits around `parent` in children
 * that have none of their own. A copy follows its original, and goes when nobody is left to keep it up to date.
 */
export class CapMirror {
  private readonly copies = new Map<Cgroup, readonly Mirrored[]>();
  private readonly above: Cgroup[];
  private readonly watches = new Map<string, (() => void) | undefined>();
  private values: Record<Mirrored, number> | undefined;

  constructor(parent: Cgroup) {
    this.above = parent.limitHolders();
  }

  show(group: Cgroup, names: readonly Mirrored[] = mirrored): void {
    this.copies.set(group, names);
    this.values ??= this.read();
    for (const name of names) put(group, name, this.values[name]);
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
    this.values = undefined;
    for (const [group, names] of this.copies) this.show(group, names);
  }

  close(): void {
    for (const stop of this.watches.values()) stop?.();
    for (const group of this.copies.keys()) this.hide(group);
  }

  private read(): Record<Mirrored, number> {
    return { ...this.memoryCopies(), cpus: Math.min(...this.follow('cpus')) };
  }

  /** An operator may raise a cap at any time. Until we have seen that, the build must wait at the old one, not die. */
  private memoryCopies(): Record<'memory' | 'memory-high', number> {
    const caps = this.follow('memory');
    const cap = Math.min(...caps);
    const holder = this.above[caps.indexOf(cap)];
    if (cap === Infinity || (holder && enclosingRun(holder))) return { memory: cap + slack, 'memory-high': Infinity };
    return { memory: roundedUp(cap + slack + brakingDistance(cap)), 'memory-high': cap + slack };
  }

  /** The limit of each group above, which is watched from now on. */
  private follow(name: Mirrored): number[] {
    const refresh = (): void => this.refresh();
    return this.above.map((outer) => {
      const value = outer.limit(name) ?? Infinity;
      const key = `${outer.folder}/${name}`;
      if (value < Infinity && !this.watches.has(key)) this.watches.set(key, outer.watch(limitFiles[name], refresh));
      return value;
    });
  }
}

/** To a size that the kernel keeps as it is written, whatever its pages are. */
const roundedUp = (bytes: number): number => Math.ceil(bytes / slack) * slack;

function put(group: Cgroup, name: Mirrored, value: number): void {
  try {
    if ((group.limit(name) ?? value) !== value) group.setLimit(name, value);
  } catch {
    // The group has gone, or a run under sudo made it. The original holds either way.
  }
}
