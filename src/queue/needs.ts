import { createHash } from 'node:crypto';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { namesIn } from '../files/folder-names';
import { keptDays } from '../history/prune';
import type { Subject } from '../plan/files/rules';
import { everyonesFiles, makeOpenFolder, ownFolder } from './folders';
import { type Need, recentNeeds } from './reservation';

// The history is closed to other users, and long. So each job's recent needs are also kept here, as the names of empty
// files in `needs/HASH/`: one listing reads them, and writers need no lock.

function partOf({ repository, workflow, job }: Subject): string {
  const key = JSON.stringify([repository, workflow, job]);
  return `needs/${createHash('sha256').update(key).digest('hex').slice(0, 32)}`;
}

const nameOf = ({ at, bytes, kind }: Need): string => `${at}-${bytes}-${kind}`;

function parseName(name: string): Need[] {
  const [, at, bytes, kind] = /^(\d{1,12})-(\d{1,15})-(whole|partial|killed)$/.exec(name) ?? [];
  return kind ? [{ at: Number(at), bytes: Number(bytes), kind: kind as Need['kind'] }] : [];
}

const isKept = (at: number, now: number): boolean => now - at < keptDays * 24 * 3600 && at < now + 3600;

/** On the runners of every user. `now` is in seconds since 1970. */
export function lookUpNeeds(root: string, subject: Subject, now: number): Need[] {
  return everyonesFiles(root, partOf(subject))
    .flatMap(({ name }) => parseName(name))
    .filter(({ at }) => isKept(at, now));
}

export function noteNeed(root: string, subject: Subject, need: Need): void {
  const all = `${ownFolder(root)}/needs`;
  const folder = `${ownFolder(root)}/${partOf(subject)}`;
  for (const path of [ownFolder(root), all]) makeOpenFolder(path);
  const isNew = makeOpenFolder(folder);
  writeFileSync(`${folder}/${nameOf(need)}`, '');

  const names = namesIn(folder);
  const needs = names.flatMap(parseName).filter(({ at }) => isKept(at, need.at));
  const kept = new Set(recentNeeds(needs).map(nameOf));
  for (const name of names) if (!kept.has(name)) rmSync(`${folder}/${name}`, { force: true });
  if (isNew) forgetIdleJobs(all);
}

function forgetIdleJobs(all: string): void {
  for (const path of namesIn(all).map((name) => `${all}/${name}`)) {
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!isKept(changed / 1000, Date.now() / 1000)) rmSync(path, { recursive: true, force: true });
  }
}
