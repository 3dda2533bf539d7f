import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import { childGroups } from './files';
import type { LimitedGroup } from './group';

/** Calls back when a limit may have changed, or a process may have moved. The caller also polls. */
export class Tripwire {
  private readonly watchers: (FSWatcher | undefined)[] = [];
  private readonly neighbours = new Map<string, FSWatcher | undefined>();

  constructor(
    private readonly top: string,
    private readonly leaf: string,
    private readonly onArrival: (group: string) => void,
  ) {
    this.watchers.push(tryToWatch(top, (event) => event === 'rename' && this.refresh()));
    this.watchNewNeighbours();
  }

  watchSettings({ path, settings }: LimitedGroup, onChange: () => void): void {
    const files = Object.keys(settings).map((file) => `${path}/${file}`);
    // Switching a controller off and on again resets our limit, and only the parent's file tells.
    files.push(`${dirname(path)}/cgroup.subtree_control`);
    this.watchers.push(...files.map((file) => tryToWatch(file, onChange)));
  }

  /** A process may have entered a new group before we could watch it. */
  refresh(): void {
    for (const group of this.watchNewNeighbours()) this.onArrival(group);
  }

  close(): void {
    for (const watcher of [...this.watchers, ...this.neighbours.values()]) watcher?.close();
  }

  private watchNewNeighbours(): string[] {
    const below = (group: string): string[] =>
      group === this.leaf ? [] : [group, ...childGroups(group).flatMap(below)];
    const groups = below(this.top);
    for (const [group, watcher] of this.neighbours) {
      if (groups.includes(group)) continue;
      watcher?.close();
      this.neighbours.delete(group);
    }
    const added = groups.filter((group) => !this.neighbours.has(group));
    for (const group of added) {
      this.neighbours.set(
        group,
        tryToWatch(`${group}/cgroup.procs`, () => this.onArrival(group)),
      );
    }
    return added;
  }
}

function tryToWatch(path: string, listener: (event: string) => void): FSWatcher | undefined {
  try {
    const watcher = watch(path, listener);
    return watcher.on('error', () => watcher.close());
  } catch {
    // The group is gone, or the user is out of inotify watches.
    return undefined;
  }
}
