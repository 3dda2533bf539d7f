import { MiB } from '../plan/units';

export interface MemorySample {
  /** In memory and not reclaimable: anonymous, tmpfs and kernel memory. */
  resident: number;
  swap: number;
  /** What the kernel can drop, `givenUp` included. */
  cache: number;
  /** Anonymous memory that its program has let go of with MADV_FREE. */
  givenUp: number;
  tmpfs: number;
  mappedFiles: number;
  /** The highest total since the last sample, where the kernel can tell. */
  recentPeak: number | null;
  /** Running totals. */
  faultedBytes: number;
  reclaimedBytes: number;
  majorFaults: number;
  refaultedBytes: number;
}

export const emptySample: MemorySample = {
  resident: 0,
  swap: 0,
  cache: 0,
  givenUp: 0,
  tmpfs: 0,
  mappedFiles: 0,
  recentPeak: null,
  faultedBytes: 0,
  reclaimedBytes: 0,
  majorFaults: 0,
  refaultedBytes: 0,
};

/** From this share of the limit, memory is near it. */
export const nearLimitShare = 0.9;

const steadyCache = 4 * MiB;

/** The most memory that was needed between two samples. The kernel's peak shows spikes that fell between them. */
export function neededBetween(before: MemorySample, after: MemorySample): number {
  const now = after.resident + after.swap;
  if (after.recentPeak === null) return now;

  // Cache that the spike itself pushed out was no part of the peak.
  const reclaimed = after.reclaimedBytes - before.reclaimedBytes;
  const spike = after.recentPeak - Math.max(after.cache, before.cache - reclaimed);
  if (reclaimed === 0 && Math.abs(after.cache - before.cache) < steadyCache) return Math.max(now, spike);

  // With files coming and going, the peak may be cache that is gone again. A real spike leaves page faults.
  const faulted = after.faultedBytes - before.faultedBytes;
  return Math.max(now, Math.min(spike, before.resident + faulted));
}
