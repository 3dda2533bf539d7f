import type { Cgroup } from './cgroup';

/** The groups below `top` to which a process could move from `own`. Calls back when one may have. */
export class Neighbourhood {
  private readonly watches = new Map<string, { group: Cgroup; stop: (() => void) | undefined }>();
  private readonly stopWatchingTop: (() => void) | undefined;

  constructor(
    private readonly top: Cgroup,
    private readonly own: Cgroup,
    private readonly onArrival: (group: Cgroup) => void,
  ) {
    this.stopWatchingTop = top.watch('', (event) => event === 'rename' && this.refresh());
    this.watchNew();
  }

  /** Tells of the groups that are new, and of those that can't be watched, as when inotify is used up. */
  refresh(): void {
    const added = this.watchNew();
    for (const { group, stop } of this.watches.values()) if (!stop || added.includes(group)) this.onArrival(group);
  }

  close(): void {
    this.stopWatchingTop?.();
    for (const { stop } of this.watches.values()) stop?.();
  }

  private watchNew(): Cgroup[] {
    const below = (group: Cgroup): Cgroup[] => (group.is(this.own) ? [] : [group, ...group.children().flatMap(below)]);
    const groups = below(this.top);
    const folders = new Set(groups.map(({ folder }) => folder));
    for (const [folder, { stop }] of this.watches) {
      if (folders.has(folder)) continue;
      stop?.();
      this.watches.delete(folder);
    }
    const added = groups.filter(({ folder }) => !this.watches.has(folder));
    for (const group of added) {
      this.watches.set(group.folder, { group, stop: group.watch('cgroup.procs', () => this.onArrival(group)) });
    }
    return added;
  }
}
