import { Cgroup } from '../cgroup/cgroup';
import type { LimitedGroup } from '../cgroup/limited-group';
import { Neighbourhood } from '../cgroup/neighbourhood';
import { withRoom } from '../cgroup/room';
import type { Findings, Tampering } from '../judge/findings';
import { hasStrayed, type Whereabouts } from '../judge/stray';
import { isAlive, signalProcess } from '../proc/identity';
import { markerVariable, parseMarker } from '../proc/marker';
import { readStat, variablesOf } from '../proc/read';
import { readUsage } from '../proc/usage';
import type { Control, Moment } from './parts';
import type { Supervision } from './supervision';

const mostNames = 8;

export interface Guarded {
  /** The top of the subtree that the build's user may write. */
  top: Cgroup;
  /** Where the build belongs. */
  inside: Cgroup;
  limited: LimitedGroup[];
  /** A variable that only the build's processes have, beside the marker. */
  token?: { name: string; value: string } | undefined;
  /** Where a process that has strayed is put. */
  refuge(): Cgroup;
  /** `holdsAgain` is false if the build may still be unlimited, and so can't be given time. */
  onTampering(tampering: Tampering, holdsAgain: boolean): void;
}

/** Notices a changed limit, and processes that leave the group. Puts both back, so that the build can end in order. */
export class Guard implements Control {
  readonly subject = 'the watch for tampering';
  private tampering: Tampering | null = null;
  /** Names of processes that left the delegated subtree, which takes privilege, as `sudo -i` has. */
  private readonly movedOut = new Set<string>();
  private readonly neighbourhood: Neighbourhood;
  private stopsOfWatches: (() => void)[] = [];
  private readonly hideouts = new Map<string, Cgroup>();
  private readonly ownStart = readStat('self')?.startTime ?? 0;

  constructor(
    private readonly supervision: Supervision,
    private readonly guarded: Guarded,
  ) {
    this.neighbourhood = new Neighbourhood(guarded.top, guarded.inside, (group) => {
      supervision.attempt(this.subject, () => this.inspect(group));
    });
    this.watchSettings();
  }

  /** Again whenever a limit has been added. */
  watchSettings(): void {
    for (const stop of this.stopsOfWatches) stop();
    const onChange = (): void => this.supervision.attempt(this.subject, () => this.checkSettings());
    this.stopsOfWatches = this.guarded.limited.map((limited) => limited.watch(onChange));
  }

  act({ isPatrol }: Moment): void {
    if (!isPatrol) return;
    this.checkSettings();
    this.neighbourhood.refresh();
    this.checkFirst();
    for (const group of this.hideouts.values()) this.inspect(group);
  }

  /** For a process known to stem from the command. */
  checkDescendant(pid: number): void {
    const group = this.groupOf(pid);
    const whereabouts = this.whereabouts(group);
    if (group && whereabouts === 'nearby') this.fetchBack(pid, group);
    const name = whereabouts === 'far' ? readUsage(pid)?.name : undefined;
    if (name !== undefined && this.movedOut.size < mostNames) this.movedOut.add(name);
  }

  report(tampering: Tampering, holdsAgain: boolean): void {
    this.tampering ??= tampering;
    this.guarded.onTampering(tampering, holdsAgain);
  }

  findings(): Partial<Findings> {
    return { tampering: this.tampering, movedOut: [...this.movedOut] };
  }

  close(): void {
    this.neighbourhood.close();
    for (const stop of this.stopsOfWatches) stop();
  }

  private checkSettings(): void {
    for (const limited of this.guarded.limited) {
      const change = limited.findChange();
      if (change) this.report(change, succeeds(() => limited.restore()) && !limited.findChange());
    }
  }

  private checkFirst(): void {
    const { first } = this.supervision;
    if (first && isAlive(first)) this.checkDescendant(first.pid);
  }

  private inspect(group: Cgroup): void {
    this.checkFirst();
    for (const pid of group.processes()) {
      const { parent, startTime = 0 } = readStat(pid) ?? {};
      // What is older than this process is none of the build's.
      if (parent === undefined || startTime <= this.ownStart) continue;
      const parentGroup = this.groupOf(parent);
      const suspect = {
        parent: this.whereabouts(parentGroup),
        isWithParent: parent !== 1 && group.is(parentGroup),
        isMarked: () => this.isMarked(pid),
      };
      if (hasStrayed(suspect)) this.checkDescendant(pid);
    }
  }

  private fetchBack(pid: number, hideout: Cgroup): void {
    // What it started there is fetched at the next patrol, now that its parent is inside.
    this.hideouts.set(hideout.folder, hideout);
    if (!succeeds(() => withRoom(this.guarded.refuge()).adopt(pid))) signalProcess(pid, 'SIGKILL');
    // It has missed the signal that the others got.
    else if (this.tampering) signalProcess(pid, 'SIGTERM');
    this.report({ kind: 'escape', group: hideout.path }, true);
  }

  private isMarked(pid: number): boolean {
    const { token } = this.guarded;
    const variable = variablesOf(pid);
    if (token && variable(token.name) === token.value) return true;
    const folder = parseMarker(variable(markerVariable))?.group;
    return folder !== undefined && this.guarded.inside.contains(new Cgroup(this.guarded.inside.tree, folder));
  }

  private groupOf(pid: number): Cgroup | undefined {
    return Cgroup.of(this.guarded.inside.tree, pid);
  }

  private whereabouts(group: Cgroup | undefined): Whereabouts | undefined {
    if (!group) return undefined;
    if (this.guarded.inside.contains(group)) return 'inside';
    return this.guarded.top.contains(group) ? 'nearby' : 'far';
  }
}

function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
