import type { Cap } from '../plan/host-facts';
import { limitEntries, type PerLimit } from '../plan/limits';
import type { Cgroup } from './cgroup';

/** For each limit, the lowest value that any of `groups` sets. */
export function tightestCaps(groups: Cgroup[]): PerLimit<Cap> {
  const caps: PerLimit<Cap> = {};
  for (const [name, cap] of groups.flatMap((group) => limitEntries(group.caps()))) {
    if (cap.value < (caps[name]?.value ?? Infinity)) caps[name] = cap;
  }
  // A throttle above the hard limit never binds. Our copies of enclosing caps have one.
  if ((caps['memory-high']?.value ?? 0) > (caps.memory?.value ?? Infinity)) delete caps['memory-high'];
  return caps;
}

/** Where the memory controller has yet to arrive, nothing speaks against it. */
export const canLimitSwap = (group: Cgroup): boolean => group.limit('swap') !== null || group.limit('memory') === null;
