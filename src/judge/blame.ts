import type { ForkDenials, LimitOwner, OomKills } from './findings';

/** The kernel's running totals for a supervised group. Null without the controller. */
export interface OwnCounters {
  memory: {
    /** How often its own limit was hit, and any limit in or below it. */
    ooms: number;
    oomsBelow: number;
    kills: number;
    /** Those outside any nested run. */
    directKills: number;
    groupKills: number | null;
  } | null;
  forks: { countsAtLimit: boolean; denialsWithin: number; wasAtLimit: boolean } | null;
}

export interface EnclosingCounters {
  kind: 'job' | 'enclosing';
  group: string;
  memoryLimit: number | undefined;
  processLimit: number | undefined;
  ooms: number;
  denials: number;
  wasAtTaskLimit: boolean;
}

type MemoryCounters = NonNullable<OwnCounters['memory']>;
const noMemoryEvents: MemoryCounters = { ooms: 0, oomsBelow: 0, kills: 0, directKills: 0, groupKills: null };

/** Tells whose limit was hit, from successive readings. Enclosing groups outlive runs, so only their changes count. */
export class Blame {
  oom: OomKills | null = null;
  /** Forks that a job's step was denied before it was moved to its own group. */
  newbornDenials = 0;
  private forksHere: ForkDenials | null = null;
  /** As they stood when the last kill was explained. */
  private explained: { own: MemoryCounters; enclosing: EnclosingCounters[] };
  private latestOwner: LimitOwner | undefined;

  /** Without a memory limit of its own, the group has at most a copy of an enclosing one. */
  constructor(
    private readonly atStart: EnclosingCounters[],
    private readonly hasMemoryLimit: () => boolean,
  ) {
    this.explained = { own: noMemoryEvents, enclosing: atStart };
  }

  get forks(): ForkDenials | null {
    const job = this.atStart.find(({ kind }) => kind === 'job');
    if (this.newbornDenials === 0 || !job) return this.forksHere;
    const owner: LimitOwner = { kind: 'job', group: job.group, limit: job.processLimit };
    return { denied: this.newbornDenials + (this.forksHere?.denied ?? 0), owner };
  }

  /** Returns whose limit caused the kills that are new, if any are. */
  add(own: OwnCounters, enclosing: EnclosingCounters[]): LimitOwner | undefined {
    if (own.forks) this.forksHere = this.explainDenials(own.forks, enclosing);
    if (!own.memory) return undefined;
    const { kills, groupKills } = own.memory;
    this.oom ??= { kills: 0, groupKills, owner: null };
    if (kills <= this.explained.own.kills) return undefined;
    const owner = this.explainKills(own.memory, enclosing);
    const first = this.oom.owner;
    this.oom = { kills, groupKills, owner: first && first.kind !== 'nested' ? first : owner };
    this.explained = { own: own.memory, enclosing };
    this.latestOwner = owner;
    return owner;
  }

  private explainKills(now: MemoryCounters, enclosing: EnclosingCounters[]): LimitOwner {
    const { own: before, enclosing: enclosingBefore } = this.explained;
    const named = ({ kind, group, memoryLimit }: EnclosingCounters): LimitOwner => ({
      kind,
      group,
      limit: memoryLimit,
    });
    if (now.ooms > before.ooms) {
      const original = enclosing.find(({ memoryLimit }) => memoryLimit !== undefined);
      return this.hasMemoryLimit() || !original ? { kind: 'own' } : named(original);
    }
    if (now.oomsBelow > before.oomsBelow && now.directKills <= before.directKills) return { kind: 'nested' };
    const hit = enclosing.find(({ ooms }, index) => ooms > (enclosingBefore[index]?.ooms ?? 0));
    // A limit's event is counted before its kill, and an earlier reading may have fallen between the two.
    return hit ? named(hit) : (this.latestOwner ?? { kind: 'host' });
  }

  private explainDenials(now: NonNullable<OwnCounters['forks']>, enclosing: EnclosingCounters[]): ForkDenials {
    const named = ({ kind, group, processLimit }: EnclosingCounters): LimitOwner => ({
      kind,
      group,
      limit: processLimit,
    });
    if (now.countsAtLimit) {
      const denied = now.denialsWithin;
      if (now.wasAtLimit) return { denied, owner: { kind: 'own' } };
      for (const [index, outer] of enclosing.entries()) {
        const there = outer.denials - (this.atStart[index]?.denials ?? 0);
        if (there > 0) return { denied: denied + there, owner: named(outer) };
      }
      return { denied, owner: denied > 0 ? { kind: 'nested' } : null };
    }
    // A nested run takes its count with it when it ends, and without `pids.peak` only the moment tells.
    const denied = Math.max(now.denialsWithin, this.forksHere?.denied ?? 0);
    if (denied === 0) return { denied, owner: null };
    const known = this.forksHere?.owner;
    if (known && known.kind !== 'unknown') return { denied, owner: known };
    const hit = enclosing.find(({ wasAtTaskLimit }) => wasAtTaskLimit);
    return { denied, owner: now.wasAtLimit ? { kind: 'own' } : hit ? named(hit) : { kind: 'unknown' } };
  }
}
