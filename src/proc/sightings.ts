import { closeSync, openSync, readSync } from 'node:fs';
import type { Sighting } from '../pace/roster';
import { readPageSize } from './system';
import { executableName, programName } from './usage';

const ticksPerSecond = 100;
const mostOpen = 200;
const shells = ['sh', 'bash', 'dash', 'ash', 'zsh', 'ksh', 'mksh', 'fish', 'csh', 'tcsh', 'busybox'];
/** These stop themselves when their child stops, or trace it. */
const relays = ['sudo', 'su', 'runuser', 'doas', 'script', 'nsenter', 'unshare', 'strace', 'ltrace', 'gdb', 'lldb'];

interface Reading {
  stat: string;
  isOurs: boolean;
  name: string;
  state: string;
  parent: number;
  processGroup: number;
  cpuSeconds: number;
  bytes: number;
  codeBytes: number;
  isShell?: boolean;
}

export interface StoppableSighting extends Sighting {
  isStopped: boolean;
}

/** A shell with job control gives each command a process group, and goes on to the next when one stops. */
function noticesPause(parent: Reading | undefined, child: Reading): boolean {
  if (!parent || parent.processGroup === child.processGroup) return relays.includes(parent?.name ?? '');
  // A script's process bears the script's name.
  parent.isShell ??= shells.includes(parent.name) || shells.includes(executableName(child.parent));
  return parent.isShell || relays.includes(parent.name);
}

function maySignal(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Looks at processes many times a second, through files that stay open. */
export class Sightings {
  private readonly buffer = Buffer.allocUnsafe(1024);
  private readonly pageSize = readPageSize();
  private readonly open = new Map<number, { stat: number; statm: number; last?: Reading }>();

  take(pids: number[]): StoppableSighting[] {
    const readings = new Map<number, Reading>();
    for (const pid of pids) {
      const reading = this.read(pid);
      if (this.open.size > mostOpen) this.forget(pid);
      if (reading && reading.state !== 'Z') readings.set(pid, reading);
    }
    for (const pid of this.open.keys()) if (!readings.has(pid)) this.forget(pid);
    const parents = new Set([...readings.values()].map(({ parent }) => parent));
    return [...readings].map(([pid, reading]) => ({
      pid,
      name: reading.name,
      bytes: reading.bytes,
      codeBytes: reading.codeBytes,
      cpuSeconds: reading.cpuSeconds,
      isRunnable: reading.state === 'R' || reading.state === 'D',
      isStopped: reading.state === 'T',
      hasChildren: parents.has(pid),
      mayPause: reading.isOurs && !noticesPause(readings.get(reading.parent), reading),
    }));
  }

  close(): void {
    for (const pid of this.open.keys()) this.forget(pid);
  }

  /** Undefined once the process is gone, or where it is hidden from this user. */
  private read(pid: number): Reading | undefined {
    try {
      const files = this.open.get(pid) ?? { stat: openSync(`/proc/${pid}/stat`, 'r'), statm: -1 };
      this.open.set(pid, files);
      const stat = this.readAll(files.stat);
      if (stat === files.last?.stat) return files.last;
      if (files.statm < 0) files.statm = openSync(`/proc/${pid}/statm`, 'r');
      const [, resident = 0, mapped = 0] = this.readAll(files.statm).split(' ').map(Number);
      const nameEnd = stat.lastIndexOf(')');
      const [state = '', ...fields] = stat.slice(nameEnd + 2).split(' ', 13);
      files.last = {
        stat,
        isOurs: files.last?.isOurs ?? maySignal(pid),
        state,
        name: programName(pid, stat.slice(stat.indexOf('(') + 1, nameEnd)),
        parent: Number(fields[0]),
        processGroup: Number(fields[1]),
        cpuSeconds: (Number(fields[10]) + Number(fields[11])) / ticksPerSecond,
        bytes: (resident - mapped) * this.pageSize,
        codeBytes: mapped * this.pageSize,
      };
      return files.last;
    } catch {
      return undefined;
    }
  }

  private readAll(descriptor: number): string {
    return this.buffer.toString('utf8', 0, readSync(descriptor, this.buffer, 0, this.buffer.length, 0));
  }

  private forget(pid: number): void {
    const { stat = -1, statm = -1 } = this.open.get(pid) ?? {};
    for (const descriptor of [stat, statm]) if (descriptor >= 0) closeSync(descriptor);
    this.open.delete(pid);
  }
}
