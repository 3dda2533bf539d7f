import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { readProcessFile } from './read';

export function hasSwap(): boolean {
  return process.platform === 'linux' && /SwapTotal:\s*[1-9]/.test(readFileSync('/proc/meminfo', 'utf8'));
}

/** Of the whole host, those at a group's limit included. */
export const countOomKills = (): number =>
  Number(/^oom_kill (\d+)/m.exec(readFileSync('/proc/vmstat', 'utf8'))?.[1] ?? 0);

export function readNofileHardLimit(): number | undefined {
  const hard = readProcessFile('self', 'limits')?.match(/Max open files\s+\S+\s+(\d+)/)?.[1];
  return hard === undefined ? undefined : Number(hard);
}

/** Node has no call for it. The first mapping is enough, and reading them all is slow. */
export function readPageSize(): number {
  if (process.arch === 'x64') return 4096;
  const buffer = Buffer.alloc(2048);
  const descriptor = openSync('/proc/self/smaps', 'r');
  const text = buffer.toString('latin1', 0, readSync(descriptor, buffer));
  closeSync(descriptor);
  return Number(text.match(/KernelPageSize:\s*(\d+)/)?.[1] ?? 4) * 1024;
}
