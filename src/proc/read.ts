import { readFileSync } from 'node:fs';

/** Undefined once the process is gone, or where it is hidden from this user. */
export function readProcessFile(pid: number | 'self', name: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return undefined;
  }
}

/** The fields of `/proc/PID/stat` that follow the name, which may itself hold spaces and brackets. */
export function readStat(pid: number | 'self') {
  const text = readProcessFile(pid, 'stat');
  if (!text) return undefined;
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  return {
    isZombie: fields[0] === 'Z',
    parent: Number(fields[1]),
    processGroup: Number(fields[2]),
    terminalForegroundGroup: Number(fields[5]),
    startTime: Number(fields[19]),
  };
}

export function cgroupPathOf(pid: number | 'self'): string | undefined {
  return readProcessFile(pid, 'cgroup')?.match(/^0::(.*?)(?: \(deleted\))?$/m)?.[1];
}

export function childrenOf(pid: number): number[] {
  return (readProcessFile(pid, `task/${pid}/children`)?.match(/\d+/g) ?? []).map(Number);
}

export function variableOf(pid: number, name: string): string | undefined {
  return readProcessFile(pid, 'environ')
    ?.split('\0')
    .find((entry) => entry.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}
