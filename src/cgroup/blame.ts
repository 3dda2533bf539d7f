import type { ForkDenials, LimitOwner, OomKills } from '../judge/findings';
import { field, has, read, readField, readNumber, subtree } from './files';
import { homeName, ownershipOf } from './names';
import { cgroupPathAt, lineage, type Tree } from './tree';

const sum = (groups: string[], file: string, key: string): number =>
  groups.reduce((total, group) => total + (readField(group, file, key) ?? 0), 0);

/** A memory event of the group and all below it. */
export function countMemoryEvents(tree: Tree, group: string, key: string): number {
  return sum(tree.features.includes('memory_localevents') ? subtree(group) : [group], 'memory.events', key);
}

/** Tells whose limit a run hit. Enclosing groups outlive runs, so their counters are noted before it starts. */
export class Blame {
  private readonly enclosing: { group: string; ooms: number; denials: number }[];
  private mostDenials = 0;

  constructor(
    private readonly tree: Tree,
    private readonly leaf: string,
  ) {
    this.enclosing = lineage(tree, leaf)
      .slice(1)
      .filter((group) => has(group, 'cgroup.type'))
      .map((group) => ({ group, ooms: localOoms(group), denials: localDenials(group) }));
  }

  /** Null without the memory controller. */
  oomKills(): OomKills | null {
    const local = read(this.leaf, 'memory.events.local');
    if (local === undefined) return null;
    const kills = countMemoryEvents(this.tree, this.leaf, 'oom_kill');
    const groupKills = field(local, 'oom_group_kill');
    return { kills, groupKills, owner: kills > 0 ? this.oomOwner(local) : null };
  }

  /** Null without the pids controller. */
  forkDenials(): ForkDenials | null {
    if (!has(this.leaf, 'pids.events')) return null;
    // From Linux 6.11 a denial counts where the limit is; before, where the fork was.
    const countsAtLimit = has(this.leaf, 'pids.events.local') && !this.tree.features.includes('pids_localevents');
    return countsAtLimit ? this.denialsByLimit() : this.denialsByFork();
  }

  private oomOwner(local: string): LimitOwner {
    if (field(local, 'oom')) return { kind: 'own' };
    const hitUs =
      field(local, 'oom_group_kill') || sum([this.leaf, `${this.leaf}/${homeName}`], 'memory.events.local', 'oom_kill');
    if (!hitUs && countMemoryEvents(this.tree, this.leaf, 'oom') > 0) return { kind: 'nested' };
    const enclosing = this.enclosing.find(({ group, ooms }) => localOoms(group) > ooms);
    return enclosing ? this.ownerAt(enclosing.group, 'memory.max') : { kind: 'host' };
  }

  private denialsByLimit(): ForkDenials {
    const within = readField(this.leaf, 'pids.events', 'max') ?? 0;
    if (localDenials(this.leaf) > 0) return { denied: within, owner: { kind: 'own' } };
    for (const { group, denials } of this.enclosing) {
      const denied = localDenials(group) - denials;
      if (denied > 0) return { denied: denied + within, owner: this.ownerAt(group, 'pids.max') };
    }
    return { denied: within, owner: within > 0 ? { kind: 'nested' } : null };
  }

  private denialsByFork(): ForkDenials {
    // A nested run takes its count with it when it ends.
    this.mostDenials = Math.max(this.mostDenials, sum(subtree(this.leaf), 'pids.events', 'max'));
    const denied = this.mostDenials;
    if (denied === 0) return { denied, owner: null };
    if (!has(this.leaf, 'pids.peak')) return { denied, owner: { kind: 'unknown' } };
    if (reachedProcessLimit(this.leaf)) return { denied, owner: { kind: 'own' } };
    const enclosing = this.enclosing.find(({ group }) => reachedProcessLimit(group));
    return { denied, owner: enclosing ? this.ownerAt(enclosing.group, 'pids.max') : { kind: 'unknown' } };
  }

  private ownerAt(group: string, file: string): LimitOwner {
    const limit = readNumber(group, file);
    return {
      kind: ownershipOf(group)?.kind === 'job' ? 'job' : 'enclosing',
      group: cgroupPathAt(this.tree, group),
      limit: limit !== null && Number.isFinite(limit) ? limit : undefined,
    };
  }
}

const localOoms = (group: string): number => readField(group, 'memory.events.local', 'oom') ?? 0;

const localDenials = (group: string): number =>
  has(group, 'pids.events.local') ? (readField(group, 'pids.events.local', 'max') ?? 0) : 0;

const reachedProcessLimit = (group: string): boolean =>
  (readNumber(group, 'pids.peak') ?? 0) >= (readNumber(group, 'pids.max') ?? Infinity);
