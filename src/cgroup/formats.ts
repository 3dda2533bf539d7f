import type { PerLimit } from '../plan/limits';
import { KiB } from '../plan/units';

export const limitFiles = {
  memory: 'memory.max',
  swap: 'memory.swap.max',
  'memory-high': 'memory.high',
  'memory-reservation': 'memory.low',
  'max-processes': 'pids.max',
  cpus: 'cpu.max',
} satisfies PerLimit<string>;

/** A limit that a group holds. */
export type KernelLimit = keyof typeof limitFiles;
export const kernelLimits = Object.keys(limitFiles) as KernelLimit[];

const cpuPeriod = 100_000;
const largestPage = 64 * KiB;

export function encodeLimit(name: KernelLimit, value: number): string {
  if (name !== 'cpus') return Number.isFinite(value) ? String(Math.floor(value)) : 'max';
  // The kernel's least quota is 1 ms.
  return `${Number.isFinite(value) ? Math.max(1000, Math.round(value * cpuPeriod)) : 'max'} ${cpuPeriod}`;
}

export function decodeLimit(text: string): number {
  const [amount, period = 1] = text.split(' ');
  return amount === 'max' ? Infinity : Number(amount) / Number(period);
}

/** The kernel rounds memory limits down to whole pages. */
export function readsAs(name: KernelLimit, written: number, held: number): boolean {
  return held === written || (limitFiles[name].startsWith('memory.') && held < written && written - held < largestPage);
}

/** One value of a file of `key value` lines. */
export function field(text: string | undefined, key: string): number | null {
  const lines = `\n${text}\n`;
  const start = lines.indexOf(`\n${key} `);
  return start < 0 ? null : Number(lines.slice(start + key.length + 2, lines.indexOf('\n', start + 1)));
}
