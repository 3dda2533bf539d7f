import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Undefined once the process is gone, or where it is hidden from this user. */
function unlessHidden<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const readProcessFile = (pid: number | 'self', name: string): string | undefined =>
  unlessHidden(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'));

export const readProcessLink = (pid: number, name: string): string | undefined =>
  unlessHidden(() => readlinkSync(`/proc/${pid}/${name}`));

/** The fields of `/proc/PID/stat` that follow the name, which may itself hold spaces and brackets. */
export function readStat(pid: number | 'self') {
  const text = readProcessFile(pid, 'stat');
  if (!text) return undefined;
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  return {
    name: text.slice(text.indexOf('(') + 1, text.lastIndexOf(')')),
    // A first thread that has ended reads as a zombie while the others go on.
    isZombie: fields[0] === 'Z' && fields[17] === '1',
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

export const argumentsOf = (pid: number): string[] => readProcessFile(pid, 'cmdline')?.split('\0').slice(0, -1) ?? [];

/** Returns a look-up of the variables that the process was started with. */
export function variablesOf(pid: number): (name: string) => string | undefined {
  const entries = readProcessFile(pid, 'environ')?.split('\0') ?? [];
  return (name) => entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** What each of its descriptors leads to, such as a path or `pipe:[123]`. */
export function openFilesOf(pid: number): string[] {
  const descriptors = unlessHidden(() => readdirSync(`/proc/${pid}/fd`)) ?? [];
  return descriptors.flatMap((descriptor) => readProcessLink(pid, `fd/${descriptor}`) ?? []);
}
