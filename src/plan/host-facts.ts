import type { PerLimit } from './limits';

/** The tightest limit of its kind among some groups. */
export interface Cap {
  value: number;
  group: string;
}

export interface HostFacts {
  totalMemory: number;
  hasSwap: boolean;
  cpuCount: number;
  /** Only read when a run sets `nofile`. */
  nofileHardLimit?: number | undefined;
  /** Of the groups above the new one. For `memory-reservation`, the least that any of them grants. */
  enclosing: PerLimit<Cap>;
  /** Of the groups left behind for a new scope. */
  carried: PerLimit<Cap>;
}

/** What `100%` stands for. */
export function availableMemory({ totalMemory, enclosing, carried }: HostFacts): number {
  return Math.min(totalMemory, enclosing.memory?.value ?? Infinity, carried.memory?.value ?? Infinity);
}
