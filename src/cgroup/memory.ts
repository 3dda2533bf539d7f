import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import type { MemorySample } from '../measure/need';
import { readPageSize } from '../proc/system';
import { field, has, read, readNumber } from './files';

const hugePage = 2 * 1024 * 1024;

type StatFigures = Omit<MemorySample, 'recentPeak'>;

export function parseMemoryStat(stat: string, swap: number, pageSize: number): StatFigures {
  const get = (key: string): number => field(stat, key) ?? 0;
  // `kernel` came with Linux 5.18.
  const kernel = field(stat, 'kernel') ?? get('kernel_stack') + get('pagetables') + get('percpu') + get('slab');
  const tmpfs = get('shmem');
  const reclaimableSlab = get('slab_reclaimable');
  return {
    resident: get('anon') + tmpfs + get('sock') + kernel - reclaimableSlab,
    swap,
    cache: get('file') - tmpfs + reclaimableSlab,
    tmpfs,
    mappedFiles: Math.max(0, get('file_mapped') - tmpfs),
    faultedBytes: get('pgfault') * pageSize + get('thp_fault_alloc') * hugePage,
    reclaimedBytes: get('pgsteal') * pageSize,
    majorFaults: get('pgmajfault'),
    refaults: get('workingset_refault_file') + get('workingset_refault_anon') + get('workingset_refault'),
  };
}

export function readMemoryStat(group: string): StatFigures | undefined {
  const stat = read(group, 'memory.stat');
  if (stat === undefined) return undefined;
  return parseMemoryStat(stat, readNumber(group, 'memory.swap.current') ?? 0, readPageSize());
}

/** Samples a group through files that stay open. */
export class MemoryGauge {
  readonly canResetPeak: boolean;
  private readonly buffer = Buffer.allocUnsafe(8192);
  private readonly pageSize = readPageSize();
  private readonly stat: number;
  private readonly swap: number | undefined;
  private readonly peak: number | undefined;
  private lastPeak = 0;

  static open(group: string, maySwap: boolean): MemoryGauge | undefined {
    return has(group, 'memory.stat') ? new MemoryGauge(group, maySwap) : undefined;
  }

  private constructor(group: string, maySwap: boolean) {
    const open = (file: string, flags = 'r'): number | undefined => {
      try {
        return openSync(`${group}/${file}`, flags);
      } catch {
        return undefined;
      }
    };
    this.stat = openSync(`${group}/memory.stat`, 'r');
    this.swap = maySwap ? open('memory.swap.current') : undefined;
    // Since Linux 6.12 the file is writable, and a write resets the peak for this descriptor alone.
    const resettable = open('memory.peak', 'r+');
    this.canResetPeak = resettable !== undefined;
    this.peak = resettable ?? open('memory.peak');
  }

  sample(): MemorySample {
    // The peak comes first: cache that grew between the two reads must not pass for a spike.
    const recentPeak = this.takePeak();
    const swap = this.swap === undefined ? 0 : Number(this.readAll(this.swap));
    return { recentPeak, ...parseMemoryStat(this.readAll(this.stat), swap, this.pageSize) };
  }

  close(): void {
    for (const descriptor of [this.stat, this.swap, this.peak]) if (descriptor !== undefined) closeSync(descriptor);
  }

  private takePeak(): number | null {
    if (this.peak === undefined) return null;
    const peak = Number(this.readAll(this.peak));
    const isRecent = this.canResetPeak || peak > this.lastPeak;
    if (this.canResetPeak) writeSync(this.peak, 'reset');
    this.lastPeak = peak;
    return isRecent ? peak : null;
  }

  private readAll(descriptor: number): string {
    return this.buffer.toString('latin1', 0, readSync(descriptor, this.buffer, 0, this.buffer.length, 0));
  }
}
