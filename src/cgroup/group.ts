import { mkdirSync, rmdirSync } from 'node:fs';
import type { Cap } from '../plan/host-facts';
import { type LimitName, type Limits, limitEntries, type PerLimit } from '../plan/limits';
import { KiB } from '../plan/units';
import { quote } from '../text/quote';
import { has, read, write } from './files';
import { decodeLimit, encodeLimit, limitFiles } from './limit-files';
import { visibleCopies } from './visibility';

/** A group of ours, and what its files read when it was made. */
export interface LimitedGroup {
  path: string;
  settings: Record<string, string>;
}

export interface GroupSpec {
  limits: Limits;
  enclosing: PerLimit<Cap>;
  killsTogether: boolean;
}

const largestPage = 64 * KiB;

/** The kernel rounds memory limits down to whole pages. */
export const readsAs = (written: number, readBack: number): boolean =>
  readBack <= written && written - readBack < largestPage;

export function createGroup(path: string, { limits, enclosing, killsTogether }: GroupSpec): LimitedGroup {
  mkdirSync(path);
  const settings: Record<string, string> = {};
  const copies: PerLimit<number> = visibleCopies(enclosing);
  try {
    for (const [name, file] of limitEntries<string>(limitFiles)) {
      const value = limits[name]?.value ?? copies[name] ?? Infinity;
      // A kernel without swap accounting is only accepted on a host without swap.
      const mayBeAbsent = name === 'swap' || !limits[name];
      if (Number.isFinite(value) && (!mayBeAbsent || has(path, file)))
        settings[file] = setLimit(path, name, file, value);
    }
    if (has(path, 'memory.oom.group')) {
      settings['memory.oom.group'] = killsTogether ? '1' : '0';
      write(path, 'memory.oom.group', settings['memory.oom.group']);
    }
  } catch (error) {
    rmdirSync(path);
    throw error;
  }
  return { path, settings };
}

function setLimit(group: string, name: LimitName, file: string, value: number): string {
  const written = encodeLimit(name, value);
  write(group, file, written);
  const readBack = read(group, file) ?? 'nothing';
  const isRounded = (): boolean => file.startsWith('memory.') && readsAs(decodeLimit(written), decodeLimit(readBack));
  if (readBack === written || isRounded()) return readBack;
  throw new Error(`${group}/${file} reads ${readBack} after ${written} was written`);
}

/** How the group differs from when it was made, if it does. */
export function findChange({ path, settings }: LimitedGroup): string | undefined {
  for (const [file, expected] of Object.entries(settings)) {
    const actual = read(path, file);
    if (actual === expected) continue;
    if (actual !== undefined) return `${quote(file)} was changed from ${quote(expected)} to ${quote(actual)}`;
    if (!has(path, '')) return 'the group was removed';
    return `the ${quote(file.replace(/\..*/, ''))} controller was switched off`;
  }
  return undefined;
}

export function canLimitSwap(group: string): boolean {
  return has(group, limitFiles.swap) || !has(group, limitFiles.memory);
}
