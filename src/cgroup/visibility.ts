import type { Cap } from '../plan/host-facts';
import type { PerLimit } from '../plan/limits';
import { KiB } from '../plan/units';

// Wider than any charge that can cause an OOM kill, so the enclosing limit is always the one that is hit.
const slack = 512 * KiB;

/**
 * Node, Go, Ninja and JVMs read limits from their own group alone. These values, put on a group
 * that has no such limit itself, show them the enclosing ones.
 */
export function visibleCopies(enclosing: PerLimit<Cap>): { memory: number; cpus: number } {
  return { memory: (enclosing.memory?.value ?? Infinity) + slack, cpus: enclosing.cpus?.value ?? Infinity };
}
