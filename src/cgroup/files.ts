import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { errorCode } from '../text/errors';

// A group or controller that goes away while its file is open gives ENODEV. Pressure files may give ENOTSUP.
const absent = ['ENOENT', 'ENODEV', 'ENOTSUP'];

export function isAbsence(error: unknown): boolean {
  return absent.includes(errorCode(error) ?? '');
}

/** Undefined where this kernel, or this group, has no such file. */
export function read(group: string, file: string): string | undefined {
  try {
    return readFileSync(`${group}/${file}`, 'utf8').trimEnd();
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

export function write(group: string, file: string, value: string | number): void {
  try {
    // Without O_CREAT a missing file gives ENOENT, not EACCES.
    writeFileSync(`${group}/${file}`, String(value), { flag: constants.O_WRONLY as unknown as string });
  } catch (error) {
    const code = errorCode(error);
    throw Object.assign(new Error(`writing ${value} to ${group}/${file} gave ${code}`, { cause: error }), { code });
  }
}

export function has(group: string, file: string): boolean {
  return existsSync(`${group}/${file}`);
}

export function isWritable(group: string): boolean {
  try {
    for (const file of ['', 'cgroup.procs', 'cgroup.subtree_control']) accessSync(`${group}/${file}`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function isOwnedByUser(group: string): boolean {
  return statSync(group).uid !== 0;
}

/** `max` is Infinity. */
export function readNumber(group: string, file: string): number | null {
  const text = read(group, file);
  if (text === undefined) return null;
  return text === 'max' ? Infinity : Number(text);
}

export function readWords(group: string, file: string): string[] {
  return read(group, file)?.replaceAll('\n', ' ').split(' ').filter(Boolean) ?? [];
}

/** One value of a file of `key value` lines. */
export function field(text: string | undefined, key: string): number | null {
  if (text === undefined) return null;
  const start = text.startsWith(`${key} `) ? 0 : text.indexOf(`\n${key} `) + 1 || -1;
  if (start < 0) return null;
  const end = text.indexOf('\n', start);
  return Number(text.slice(start + key.length, end < 0 ? undefined : end));
}

export function readField(group: string, file: string, key: string): number | null {
  return field(read(group, file), key);
}

export function childGroups(group: string): string[] {
  try {
    return readdirSync(group, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => `${group}/${entry.name}`);
  } catch (error) {
    if (isAbsence(error) || errorCode(error) === 'EACCES') return [];
    throw error;
  }
}

/** The group and all below it, parents first. */
export function subtree(group: string): string[] {
  return [group, ...childGroups(group).flatMap(subtree)];
}

export function contains(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(`${outer}/`);
}
