import { existsSync, statSync } from 'node:fs';
import { errorCode } from '../text/errors';
import { readStat } from './read';

/** Pids are reused, but not with the same start time. */
export interface Identity {
  pid: number;
  startTime: number;
}

export function identify(pid: number): Identity | undefined {
  const stat = readStat(pid);
  return stat && { pid, startTime: stat.startTime };
}

/** `hidepid` hides other users' processes from /proc, the first among them. */
let areOthersHidden: boolean | undefined;

export function isAlive({ pid, startTime }: Identity): boolean {
  const stat = existsSync(`/proc/${pid}`) && readStat(pid);
  if (stat) return stat.startTime === startTime && !stat.isZombie;
  areOthersHidden ??= !readStat(1);
  return areOthersHidden && exists(pid);
}

/** Takes a process group too, as a negative number. */
export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The runner's worker, which lives as long as the job. In a job's container we have no parent, and its init does. */
export const jobProcess = (): number => process.ppid || 1;

/** The nearest ancestor that is the runner's worker. There is none in a job's container, or under act. */
export function findWorker(pid = process.ppid): Identity | undefined {
  const stat = pid > 0 ? readStat(pid) : undefined;
  if (!stat) return undefined;
  return stat.name === 'Runner.Worker' ? { pid, startTime: stat.startTime } : findWorker(stat.parent);
}

export function pidNamespace(): number {
  return statSync('/proc/self/ns/pid').ino;
}

/** A process that is gone, or another user's, is passed over. */
export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (!['ESRCH', 'EPERM'].includes(errorCode(error) ?? '')) throw error;
  }
}
