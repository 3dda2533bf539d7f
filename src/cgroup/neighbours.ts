import type { Cgroup } from './cgroup';
import { readMemoryStat } from './memory';
import { homeName, kindOf } from './names';

/** What holds memory under `top` beside `group`, the largest first. Groups of ours go by the unit that they are in. */
export function neighboursOf(group: Cgroup, top: Cgroup): { name: string; bytes: number }[] {
  const path = group.lineage().filter((one) => top.contains(one));
  const others = path.slice(1).flatMap((parent) => parent.children().filter((child) => !child.contains(group)));
  const nameOf = (other: Cgroup): string => {
    if (other.name === homeName) return other.parent.name;
    return kindOf(other) ? `another ${kindOf(other)} in ${other.parent.name}` : other.name;
  };
  return others
    .map((other) => ({ name: nameOf(other), bytes: readMemoryStat(other)?.resident ?? 0 }))
    .sort((a, b) => b.bytes - a.bytes);
}
