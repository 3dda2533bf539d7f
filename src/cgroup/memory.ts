import { closeSync, readSync, writeSync } from 'node:fs';
import type { MemorySample } from '../measure/need';
import { readPageSize } from '../proc/system';
import type { Cgroup } from './cgroup';
import { field } from './formats';

const hugePage = 2 * 1024 * 1024;

type StatFigures = Omit<MemorySample, 'recentPeak'>;

export function parseMemoryStat(stat: string, swap: number, pageSize: number): StatFigures {
  const get = (key: string): number => field(stat, key) ?? 0;
  // `kernel` came with Linux 5.18.
  const kernel = field(stat, 'kernel') ?? get('kernel_stack') + get('pagetables') + get('percpu') + get('slab');
  const [anonymous, tmpfs, reclaimableSlab] = [get('anon'), get('shmem'), get('slab_reclaimable')];
  const files = get('file') - tmpfs;
  // What the kernel can drop is on its file lists. Pages given up with MADV_FREE are, and locked files are not.
  const surplus = get('active_file') + get('inactive_file') - files;
  const givenUp = Math.min(Math.max(0, surplus), anonymous);
  const locked = Math.min(Math.max(0, -surplus), get('unevictable'));
  // Pages on their way to swap are no longer mapped, so only the anonymous lists show them.
  const unmapped = get('active_anon') + get('inactive_anon') - (anonymous - givenUp) - tmpfs;
  const outbound = Math.min(Math.max(0, unmapped), get('swapcached'));
  return {
    resident: anonymous - givenUp + locked + tmpfs + get('sock') + kernel - reclaimableSlab,
    // A page that is back from swap keeps its place there.
    swap: Math.max(0, swap - get('swapcached') + outbound),
    cache: files - locked + givenUp + reclaimableSlab,
    givenUp,
    tmpfs,
    mappedFiles: Math.max(0, get('file_mapped') - tmpfs - locked),
    faultedBytes: get('pgfault') * pageSize + get('thp_fault_alloc') * hugePage,
    reclaimedBytes: get('pgsteal') * pageSize,
    majorFaults: get('pgmajfault'),
    refaultedBytes: (get('workingset_refault_file') + get('workingset_refault_anon')) * pageSize,
  };
}

export function readMemoryStat(group: Cgroup): StatFigures | undefined {
  const stat = group.read('memory.stat');
  if (stat === undefined) return undefined;
  return parseMemoryStat(stat, group.number('memory.swap.current') ?? 0, readPageSize());
}

/** Since Linux 6.12 a write resets the peak, for this descriptor alone. Before, root may open it, but not write. */
function openResettablePeak(group: Cgroup): number | undefined {
  const descriptor = group.open('memory.peak', 'r+');
  if (descriptor === undefined) return undefined;
  try {
    writeSync(descriptor, 'reset');
    return descriptor;
  } catch {
    closeSync(descriptor);
    return undefined;
  }
}

const buffer = Buffer.allocUnsafe(8192);
const readAll = (descriptor: number): string =>
  buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, 0));

/** Samples a group through files that stay open. */
export class MemoryGauge {
  readonly canResetPeak: boolean;
  private readonly pageSize = readPageSize();
  private readonly swap: number | undefined;
  private readonly peak: number | undefined;
  private lastPeak = 0;

  static open(group: Cgroup, maySwap: boolean): MemoryGauge | undefined {
    const stat = group.open('memory.stat');
    return stat === undefined ? undefined : new MemoryGauge(group, stat, maySwap);
  }

  private constructor(
    group: Cgroup,
    private readonly stat: number,
    maySwap: boolean,
  ) {
    this.swap = maySwap ? group.open('memory.swap.current') : undefined;
    const resettable = openResettablePeak(group);
    this.canResetPeak = resettable !== undefined;
    this.peak = resettable ?? group.open('memory.peak');
  }

  sample(): MemorySample {
    // The peak comes first: cache that grew between the two reads must not pass for a spike.
    const recentPeak = this.takePeak();
    const swap = this.swap === undefined ? 0 : Number(readAll(this.swap));
    return { recentPeak, ...parseMemoryStat(readAll(this.stat), swap, this.pageSize) };
  }

  close(): void {
    for (const descriptor of [this.stat, this.swap, this.peak]) if (descriptor !== undefined) closeSync(descriptor);
  }

  private takePeak(): number | null {
    if (this.peak === undefined) return null;
    const peak = Number(readAll(this.peak));
    const isRecent = this.canResetPeak || peak > this.lastPeak;
    if (this.canResetPeak) writeSync(this.peak, 'reset');
    this.lastPeak = peak;
    return isRecent ? peak : null;
  }
}
