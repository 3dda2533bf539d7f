import { Cgroup } from '../cgroup/cgroup';
import { countHits, readEnclosingCounters, readOwnCounters, watchMemoryEvents } from '../cgroup/counters';
import { neighboursOf } from '../cgroup/neighbours';
import { Blame } from '../judge/blame';
import type { Findings, LimitOwner } from '../judge/findings';
import type { Control, Moment } from './parts';
import type { Supervision } from './supervision';

interface Watched {
  /** The groups whose limits are the supervised thing's own: the first holds the others. */
  holders: [Cgroup, ...Cgroup[]];
  hasMemoryLimit(): boolean;
  onKill(owner: LimitOwner): void;
}

/** Notices OOM kills and denied forks, and whose limit caused them. */
export class LimitWatch implements Control {
  readonly subject = "the kernel's counters";
  readonly blame: Blame;
  private readonly group: Cgroup;
  private readonly stopWatching: (() => void) | undefined;
  private neighbours: Findings['neighbours'] | undefined;
  hits = 0;
  private lastHurry = -Infinity;

  constructor(
    private readonly supervision: Supervision,
    private readonly watched: Watched,
  ) {
    [this.group] = watched.holders;
    this.blame = new Blame(readEnclosingCounters(this.group), watched.hasMemoryLimit);
    this.stopWatching = watchMemoryEvents(this.group, () => supervision.attempt(this.subject, () => this.onEvent()));
  }

  act({ isPatrol }: Moment): void {
    if (isPatrol || !this.stopWatching) this.explainIfHit();
  }

  /** Cheap, but blind to the forks that an enclosing group denied. */
  explainIfHit(): void {
    if (countHits(this.group) !== this.hits) this.explain();
  }

  explain(): void {
    this.hits = countHits(this.group);
    const owner = this.blame.add(readOwnCounters(this.watched.holders), readEnclosingCounters(this.group));
    if (!owner) return;
    this.watched.onKill(owner);
    const top = owner.kind === 'host' ? Cgroup.top(this.group.tree) : Cgroup.at(this.group.tree, owner.group);
    if (top && (owner.kind === 'enclosing' || owner.kind === 'host')) this.neighbours ??= neighboursOf(this.group, top);
  }

  findings(): Partial<Findings> {
    this.explain();
    return { oom: this.blame.oom, forks: this.blame.forks, neighbours: this.neighbours ?? [] };
  }

  close(): void {
    this.stopWatching?.();
  }

  private onEvent(): void {
    this.explainIfHit();
    // The limit has been reached, so this may be the last chance to see the victim.
    if (this.supervision.seconds() - this.lastHurry < 1) return;
    this.lastHurry = this.supervision.seconds();
    this.supervision.look();
  }
}
