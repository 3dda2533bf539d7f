import type { PerLimit } from './limits';

/** The tightest limit of its kind among some groups. */
export interface Cap {
  value: number;
  group: string;
}

export interface HostFacts {
  totalMemory: number;
  /** What the host and the runner's unit allow, whichever of our runs are around this one. The policy's `100%`. */
  runnerMemory: number;
  hasSwap: boolean;
  cpuCount: number;
  nofileHardLimit?: number | undefined;
  /** Of the groups above the new one. For `memory-reservation`, the least that any of them grants. */
  enclosing: PerLimit<Cap>;
  /** Of the groups left behind for a new scope. */
  carried: PerLimit<Cap>;
  /** Inside a job of ours, the group that holds its limits. */
  job?: string | undefined;
}

/** What a workflow's `100%` stands for. */
export function availableMemory({ totalMemory, enclosing, carried }: HostFacts): number {
  return Math.min(totalMemory, enclosing.memory?.value ?? Infinity, carried.memory?.value ?? Infinity);
}

/** Holds all runners of a host, under the cap that they share. */
export const sharedSlice = 'limitaction.slice';
