import { readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import type { ProcessUsage } from '../measure/culprits';
import { readProcessFile } from './read';

const statusPattern =
  /^Name:\t(.*)$[\s\S]*?VmHWM:\s*(\d+) kB\nVmRSS:\s*(\d+)[\s\S]*?RssFile:\s*(\d+)[\s\S]*?Threads:\s*(\d+)/m;

/** Undefined for a process that has no memory left. */
export function readUsage(pid: number): ProcessUsage | undefined {
  const [, name, peak, resident, mappedFile, threads] = statusPattern.exec(readProcessFile(pid, 'status') ?? '') ?? [];
  if (name === undefined) return undefined;
  return {
    // Node 24 names its main thread, and so the process, after the thread's role.
    name: name.endsWith('MainThread') ? (programName(pid) ?? name) : name,
    threads: Number(threads),
    residentBytes: (Number(resident) - Number(mappedFile)) * 1024,
    peakResidentBytes: (Number(peak) - Number(mappedFile)) * 1024,
    mappedFileBytes: Number(mappedFile) * 1024,
  };
}

function programName(pid: number): string | undefined {
  try {
    return basename(readlinkSync(`/proc/${pid}/exe`));
  } catch {
    return undefined;
  }
}
