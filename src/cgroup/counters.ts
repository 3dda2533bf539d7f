import type { CpuUse } from '../judge/findings';
import { field, read, readField, readNumber } from './files';

const seconds = (microseconds: number | null): number | null => (microseconds === null ? null : microseconds / 1e6);

export function readCpu(group: string): CpuUse {
  const stat = read(group, 'cpu.stat');
  return { seconds: seconds(field(stat, 'usage_usec')), throttledSeconds: seconds(field(stat, 'throttled_usec')) };
}

/** The running totals that tell work from thrashing. */
export function readProgress(group: string) {
  const pressure = read(group, 'memory.pressure')?.match(/^full .*total=(\d+)/m)?.[1];
  return {
    userSeconds: seconds(readField(group, 'cpu.stat', 'user_usec')) ?? 0,
    blockedSeconds: pressure === undefined ? null : Number(pressure) / 1e6,
    throttlings: readField(group, 'memory.events', 'high') ?? 0,
  };
}

export function readPeaks(group: string) {
  return {
    memory: readNumber(group, 'memory.peak'),
    swap: readNumber(group, 'memory.swap.peak'),
    processes: readNumber(group, 'pids.peak'),
  };
}

export function readCurrentUse(group: string) {
  return { memory: readNumber(group, 'memory.current'), processes: readNumber(group, 'pids.current') };
}
