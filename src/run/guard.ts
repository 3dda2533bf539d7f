import { contains } from '../cgroup/files';
import { findChange, type LimitedGroup } from '../cgroup/group';
import { processesIn } from '../cgroup/members';
import { cgroupPathAt, groupAt } from '../cgroup/tree';
import { Tripwire } from '../cgroup/tripwire';
import type { Child } from '../launch/child';
import { markerVariable, parseMarker } from '../launch/marker';
import { signalProcess } from '../proc/identity';
import { cgroupPathOf, readStat, variableOf } from '../proc/read';
import { readUsage } from '../proc/usage';
import { quote } from '../text/quote';
import type { Site } from './prepare';

const mostNames = 8;

/** Notices a changed limit, and processes that leave the group. */
export class Guard {
  tampering: string | null = null;
  /** Names of processes that left the delegated subtree, which takes privilege, as `sudo -i` has. */
  readonly movedOut = new Set<string>();
  private readonly tripwire: Tripwire;
  private readonly limited: LimitedGroup[];
  private readonly hideouts = new Set<string>();
  private readonly earlyArrivals: string[] = [];
  private child: Child | undefined;

  constructor(
    private readonly site: Site,
    private readonly leaf: LimitedGroup,
    private readonly onTampering: () => void,
  ) {
    this.limited = site.job ? [leaf, site.job] : [leaf];
    this.tripwire = new Tripwire(site.place.top, leaf.path, (group) => this.inspect(group));
    for (const group of this.limited) this.tripwire.watchSettings(group, () => this.checkSettings());
  }

  /** Until now, the launcher was rightly outside the group. */
  follow(child: Child): void {
    this.child = child;
    for (const group of this.earlyArrivals) this.inspect(group);
  }

  patrol(): void {
    this.checkSettings();
    this.tripwire.refresh();
    if (this.child?.pid) this.checkDescendant(this.child.pid);
  }

  /** For a process known to stem from the command. */
  checkDescendant(pid: number): void {
    const group = this.groupOf(pid);
    if (group === undefined || contains(this.leaf.path, group)) return;
    if (contains(this.site.place.top, group)) {
      this.hideouts.add(group);
      signalProcess(pid, 'SIGKILL');
      this.report(`a process moved itself to ${quote(cgroupPathAt(this.site.place.tree, group))}`);
      return;
    }
    const name = readUsage(pid)?.name;
    if (name !== undefined && this.movedOut.size < mostNames) this.movedOut.add(name);
  }

  isInside(pid: number): boolean {
    return contains(this.site.job?.path ?? this.leaf.path, this.groupOf(pid) ?? '');
  }

  /** Also ends what the strays started, until none is left. */
  finish(): void {
    this.patrol();
    for (const group of this.hideouts) {
      const killed = new Set<number>();
      const survivors = (): number[] => processesIn(group).filter((pid) => !killed.has(pid) && this.isMarked(pid));
      for (let round = 0, pids = survivors(); pids.length > 0 && round < 100; round++, pids = survivors()) {
        for (const pid of pids) signalProcess(pid, 'SIGKILL');
        for (const pid of pids) killed.add(pid);
      }
    }
  }

  close(): void {
    this.tripwire.close();
  }

  private checkSettings(): void {
    const change = this.limited.map(findChange).find(Boolean);
    if (change) this.report(change);
  }

  private inspect(group: string): void {
    if (!this.child) {
      this.earlyArrivals.push(group);
      return;
    }
    // The first process is looked up by pid, since a zombie is in no list.
    if (this.child.pid) this.checkDescendant(this.child.pid);
    for (const pid of processesIn(group)) if (this.cameFromCommand(pid, group)) this.checkDescendant(pid);
  }

  private cameFromCommand(pid: number, group: string): boolean {
    const parent = readStat(pid)?.parent;
    if (!parent) return false;
    const parentGroup = this.groupOf(parent) ?? '';
    if (contains(this.leaf.path, parentGroup)) return true;
    // A daemon such as sccache starts workers in its own group with the command's environment. They did not move.
    return (parent === 1 || parentGroup !== group) && this.isMarked(pid);
  }

  private isMarked(pid: number): boolean {
    return contains(this.leaf.path, parseMarker(variableOf(pid, markerVariable))?.group ?? '');
  }

  private groupOf(pid: number): string | undefined {
    return groupAt(this.site.place.tree, cgroupPathOf(pid));
  }

  private report(tampering: string): void {
    if (this.tampering) return;
    this.tampering = tampering;
    this.onTampering();
  }
}
