import { lstatSync, rmSync } from 'node:fs';
import { namesIn } from '../files/folder-names';
import { MiB } from '../plan/units';
import { hourIn, hourMilliseconds, hourOf } from './layout';

export const keptDays = 30;

/** For each user's entries, and as much again for their reports. */
const usualRoom = 256 * MiB;

/** Removes whole hours, the oldest first. Several processes may do so at once. */
export function prune(folder: string, now: number, room = usualRoom): void {
  const oldest = hourOf(now - keptDays * 24 * hourMilliseconds);
  for (const part of [`${folder}/jobs`, `${folder}/reports`]) {
    let used = 0;
    for (const name of namesIn(part).filter(hourIn).sort().reverse()) {
      if (used <= room) used += diskUse(`${part}/${name}`);
      if (used > room || name < oldest) rmSync(`${part}/${name}`, { recursive: true, force: true });
    }
  }
}

function diskUse(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? namesIn(path) : [];
  return inside.reduce((sum, name) => sum + diskUse(`${path}/${name}`), (stats?.blocks ?? 0) * 512);
}
