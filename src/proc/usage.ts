import { basename } from 'node:path';
import type { ProcessUsage } from '../measure/culprits';
import { readProcessFile, readProcessLink } from './read';

const bytesIn = (text: string | undefined, key: string): number =>
  Number(text?.match(new RegExp(`^${key}:\\s*(\\d+)`, 'm'))?.[1] ?? 0) * 1024;

const statusPattern =
  /^Name:\t(.*)$[\s\S]*?VmHWM:\s*(\d+) kB\nVmRSS:\s*(\d+)[\s\S]*?RssFile:\s*(\d+)[\s\S]*?VmExe:\s*(\d+) kB\nVmLib:\s*(\d+)[\s\S]*?Threads:\s*(\d+)/m;

export const executableName = (pid: number): string => basename(readProcessLink(pid, 'exe') ?? '');

/** Node 24 names its main thread, and so the process, after the thread's role. */
export const programName = (pid: number, name: string): string =>
  (name.endsWith('MainThread') && executableName(pid)) || name;

/** Undefined for a process that has no memory left. */
export function readUsage(pid: number): ProcessUsage | undefined {
  const status = readProcessFile(pid, 'status');
  const [, name, peak, resident, mappedFile, executable, libraries, threads] = statusPattern.exec(status ?? '') ?? [];
  if (name === undefined) return undefined;
  return {
    pid,
    name: programName(pid, name),
    threads: Number(threads),
    residentBytes: (Number(resident) - Number(mappedFile)) * 1024,
    peakResidentBytes: (Number(peak) - Number(mappedFile)) * 1024,
    mappedFileBytes: Number(mappedFile) * 1024,
    codeBytes: (Number(executable) + Number(libraries)) * 1024,
    hugeTlbBytes: bytesIn(status, 'HugetlbPages'),
  };
}

/** Pages given up with MADV_FREE and not written since. The kernel walks the process's page tables for this. */
export const readGivenUp = (pid: number): number => bytesIn(readProcessFile(pid, 'smaps_rollup'), 'LazyFree');
