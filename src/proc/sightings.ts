import { closeSync, openSync, readSync } from 'node:fs';
import type { Sighting } from '../pace/roster';
import { KiB } from '../plan/units';
import { executableName, programName } from './usage';

const ticksPerSecond = 100;
const mostOpen = 200;
const sizesPattern = /^VmHWM:\s*(\d+) kB\nVmRSS:\s*(\d+) kB\nRssAnon:\s*(\d+)/m;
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
  peakBytes: number;
  codeBytes: number;
  mostCodeBytes: number;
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
  private readonly buffer = Buffer.allocUnsafe(64 * KiB);
  private readonly open = new Map<number, { stat: number; status: number; last?: Reading }>();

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
      peakBytes: reading.peakBytes,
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
      const files = this.open.get(pid) ?? { stat: openSync(`/proc/${pid}/stat`, 'r'), status: -1 };
      this.open.set(pid, files);
      const stat = this.readAll(files.stat);
      if (stat === files.last?.stat) return files.last;
      if (files.status < 0) files.status = openSync(`/proc/${pid}/status`, 'r');
      // One that is ending has none.
      const [, peak = 0, resident = 0, own = 0] = sizesPattern.exec(this.readAll(files.status))?.map(Number) ?? [];
      const codeBytes = (resident - own) * KiB;
      const mostCodeBytes = Math.max(codeBytes, files.last?.mostCodeBytes ?? 0);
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
        bytes: own * KiB,
        // The kernel's figure has the spikes that fall between looks.
        peakBytes: Math.max(own * KiB, peak * KiB - mostCodeBytes),
        codeBytes,
        mostCodeBytes,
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
    const { stat = -1, status = -1 } = this.open.get(pid) ?? {};
    for (const descriptor of [stat, status]) if (descriptor >= 0) closeSync(descriptor);
    this.open.delete(pid);
  }
}
