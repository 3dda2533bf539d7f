import type { Cap } from '../plan/host-facts';
import { type LimitName, limitEntries, type PerLimit } from '../plan/limits';
import { has, read } from './files';
import { cgroupPathAt, type Tree } from './tree';

export const limitFiles = {
  memory: 'memory.max',
  swap: 'memory.swap.max',
  'memory-high': 'memory.high',
  'memory-reservation': 'memory.low',
  'max-processes': 'pids.max',
  cpus: 'cpu.max',
} satisfies PerLimit<string>;

const cpuPeriod = 100_000;

export function encodeLimit(name: LimitName, value: number): string {
  if (name !== 'cpus') return Number.isFinite(value) ? String(value) : 'max';
  // The kernel's least quota is 1 ms.
  return `${Number.isFinite(value) ? Math.max(1000, Math.round(value * cpuPeriod)) : 'max'} ${cpuPeriod}`;
}

export function decodeLimit(text: string): number {
  const [amount, period = 1] = text.split(' ');
  return amount === 'max' ? Infinity : Number(amount) / Number(period);
}

export function tightest(candidates: PerLimit<Cap>[]): PerLimit<Cap> {
  const caps: PerLimit<Cap> = {};
  for (const [name, cap] of candidates.flatMap((candidate) => limitEntries(candidate))) {
    if (cap.value < (caps[name]?.value ?? Infinity)) caps[name] = cap;
  }
  return caps;
}

/** For each limit, the lowest value that any of `groups` sets. */
export function readCaps(tree: Tree, groups: string[]): PerLimit<Cap> {
  const readOne = (group: string): PerLimit<Cap> =>
    Object.fromEntries(
      limitEntries<string>(limitFiles).map(([name, file]) => [
        name,
        { value: decodeLimit(read(group, file) ?? 'max'), group: cgroupPathAt(tree, group) },
      ]),
    );
  return tightest(groups.filter((group) => !isHostRoot(group)).map(readOne));
}

/** Limits of other kinds, which a move to another group would shed. */
export function readOtherLimits(group: string): string[] {
  return ['cpuset.cpus', 'cpuset.mems', 'io.max'].filter((file) => read(group, file));
}

/** The top of the real tree, not of a container's view: it has no limits, and may hold both processes and children. */
export function isHostRoot(group: string): boolean {
  return !has(group, 'cgroup.type');
}
