import type { Cgroup } from '../cgroup/cgroup';
import { readEnclosingCounters, readOwnCounters, watchMemoryEvents } from '../cgroup/counters';
import { readMemoryStat } from '../cgroup/memory';
import { homeName } from '../cgroup/names';
import type { EnclosingCounters } from '../judge/blame';
import { type ContainerKill, nothingContained, type Unheld } from '../judge/containers';
import type { LimitOwner } from '../judge/findings';
import { KiB } from '../plan/units';
import { countOomKills } from '../proc/system';
import type { Holder, Starter } from './holder';

const mostNames = 8;

const ownerOf = ({ kind, group, memoryLimit }: EnclosingCounters): LimitOwner => ({ kind, group, limit: memoryLimit });

interface Description {
  /** Null for the `RUN` lines of a build. */
  image: string | null;
  /** Its own, whoever set it, for when its group goes before it is read. */
  memoryLimit?: number;
  /** Ends it at once. Absent for one that must not be harmed. */
  kill?: (() => void) | undefined;
}

/** A container while it runs. */
export class Member {
  /** Undefined until it is found. */
  group: Cgroup | undefined;
  bytes = 0;
  wasKilled = false;
  private memoryLimit: number;
  /** The host's count when this one was last seen alive. */
  private hostKills = countOomKills();
  private before: { kills: number; ooms: number; oomsBelow: number } | undefined;
  private readonly enclosingOoms = new Map<string, number>();
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly ledger: Ledger,
    readonly description: Description,
    readonly starter: Starter,
  ) {
    this.memoryLimit = description.memoryLimit ?? Infinity;
    // It may be killed before it is found.
    this.noteEnclosing(ledger.holder.group.child(homeName));
  }

  /** `isUsed` is for a group that has counted others' kills. */
  foundAt(group: Cgroup, isUsed = false): void {
    this.group = group;
    this.before = (isUsed && readOwnCounters([group]).memory) || { kills: 0, ooms: 0, oomsBelow: 0 };
    this.noteEnclosing(group);
    this.stopWatching = watchMemoryEvents(group, () => this.ledger.holder.attempt(() => this.checkKills()));
    this.checkKills();
  }

  checkKills(): void {
    if (!this.group || this.wasKilled) return;
    const hostKills = countOomKills();
    const now = readOwnCounters([this.group]).memory;
    if (!now) return;
    const limit = this.group.limit('memory') ?? Infinity;
    // A group that has just been made has none yet.
    if (limit < Infinity) this.memoryLimit = limit;
    if (now.kills > (this.before?.kills ?? 0)) this.noteKill();
    else this.hostKills = hostKills;
  }

  /** For when the kernel is known to have killed in it. */
  noteKill(): void {
    if (!this.wasKilled) this.ledger.noteKill(this, this.whoseLimit(), false);
  }

  /** For one that shows signs of a kill, but whose group may have gone with its counters. */
  suspectKill(): void {
    if (countOomKills() > this.hostKills) this.noteKill();
  }

  leave(): void {
    this.checkKills();
    this.stopWatching?.();
    this.ledger.members.delete(this);
    this.ledger.found.wereOutside ||= !this.ledger.holder.group.contains(this.group);
  }

  private noteEnclosing(inner: Cgroup): void {
    for (const { group, ooms } of readEnclosingCounters(inner)) {
      if (!this.enclosingOoms.has(group)) this.enclosingOoms.set(group, ooms);
    }
  }

  private whoseLimit(): LimitOwner {
    const { group, before } = this;
    const { holder } = this.ledger;
    const now = group && readOwnCounters([group]).memory;
    if (now && before && now.ooms > before.ooms) return this.whoGaveLimit();
    if (now && before && now.oomsBelow > before.oomsBelow) return { kind: 'nested' };
    const hit =
      group && readEnclosingCounters(group).find((outer) => outer.ooms > (this.enclosingOoms.get(outer.group) ?? 0));
    if (hit?.group === holder.group.path) return { kind: 'own' };
    if (hit?.group.startsWith(`${holder.group.path}/`)) return { kind: 'nested' };
    if (hit) return ownerOf(hit);
    // Its counters go with it, even as they are read.
    const isGone = !now || now.kills <= (before?.kills ?? 0);
    return isGone && Number.isFinite(this.memoryLimit) ? this.whoGaveLimit() : { kind: 'host' };
  }

  private whoGaveLimit(): LimitOwner {
    const { holder } = this.ledger;
    // The kernel has rounded it.
    const isOf = (limit = Infinity): boolean => limit < this.memoryLimit + 64 * KiB;
    if (isOf(holder.plan().limits.memory?.value)) return { kind: 'own' };
    const outer = readEnclosingCounters(holder.group).find(({ memoryLimit }) => isOf(memoryLimit));
    return outer ? ownerOf(outer) : { kind: 'nested', limit: this.memoryLimit };
  }
}

/** Counts a run's containers, whatever runs them, and holds those outside its group to the limit together. */
export class Ledger {
  readonly members = new Set<Member>();
  readonly found = nothingContained();
  /** One that was ended for the sum, and whose memory is on its way back. */
  private dying: Member | undefined;
  /** What one that was killed at its limit must have held, though no sample saw it. */
  private unseenPeak = 0;

  constructor(readonly holder: Holder) {}

  add(description: Description, starter = this.holder.starter()): Member {
    const member = new Member(this, description, starter);
    this.members.add(member);
    const { images } = this.found;
    const { image } = description;
    if (image !== null && !images.includes(image) && images.length < mostNames) images.push(image);
    return member;
  }

  noteUnheld(unheld: Unheld): void {
    const known = this.found.unheld;
    const isNew = known.every((other) => JSON.stringify(other) !== JSON.stringify(unheld));
    if (isNew && known.length < mostNames) known.push(unheld);
  }

  noteKill(member: Member, owner: LimitOwner, isForSum: boolean): void {
    member.wasKilled = true;
    const kill: ContainerKill = { image: member.description.image, owner, isForSum };
    if (!isForSum && !this.holder.group.contains(member.group)) {
      this.unseenPeak =
        (owner.kind === 'own' ? this.holder.plan().limits.memory?.value : owner.kind === 'nested' && owner.limit) || 0;
    }
    const first = this.found.kill;
    if (!first || (first.owner.kind === 'nested' && owner.kind !== 'nested')) this.found.kill = kill;
    this.holder.onKill(kill, member.starter);
  }

  outside(): Member[] {
    return [...this.members].filter(({ group }) => group && !this.holder.group.contains(group));
  }

  /** Returns what those outside the group need. */
  measure(): number {
    let mappedFiles = 0;
    for (const member of this.members) {
      const stat = member.group && readMemoryStat(member.group);
      member.bytes = needOf(stat);
      if (!this.holder.group.contains(member.group)) mappedFiles += stat?.mappedFiles ?? 0;
    }
    this.found.mappedFiles = Math.max(this.found.mappedFiles, mappedFiles);
    const bytes = Math.max(sum(this.outside()), this.unseenPeak);
    this.unseenPeak = 0;
    return bytes;
  }

  /** Does for the sum what the kernel does for one group. Goes by the latest measure. */
  enforce(): void {
    const { limits, maySwap } = this.holder.plan();
    const outside = this.outside();
    const isWaiting = this.dying && this.members.has(this.dying) && this.dying.group?.isPopulated();
    if (!limits.memory || outside.length === 0 || isWaiting) return;
    const most = limits.memory.value + (maySwap ? (limits.swap?.value ?? Infinity) : 0);
    if (needOf(readMemoryStat(this.holder.group)) + sum(outside) <= most) return;
    const [largest] = outside.sort((one, other) => other.bytes - one.bytes);
    if (!largest?.bytes) return;
    const { kill } = largest.description;
    this.dying = kill && largest;
    kill?.();
    this.noteKill(largest, { kind: 'own' }, true);
  }
}

const sum = (members: Member[]): number => members.reduce((total, { bytes }) => total + bytes, 0);

const needOf = (stat: ReturnType<typeof readMemoryStat>): number => (stat ? stat.resident + stat.swap : 0);
