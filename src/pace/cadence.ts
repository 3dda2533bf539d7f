import { GiB, MiB } from '../plan/units';

/** About how fast one CPU can take memory. */
const fastestGrowth = GiB;
/** Memory comes in huge pages, so this much between two glances says nothing of speed. */
const grain = 4 * MiB;
/** Half-lives, in seconds, of what we remember of the build's top speed, and of a surge that may still be going on. */
const topRateLife = 10;
const surgeLife = 0.25;
/** A change of this share of the limit calls for a look. */
export const noticeableShare = 0.04;
/** The share of the limit that may go unseen where nothing is known to be spare. */
const unseenShare = 0.1;
/** However much seems spare, since the next worker may be a giant. */
const mostUnseenShare = 0.25;
/** Below this share of the limit, growth is no reason to pause a worker, or to look at one. */
export const roomyShare = 1 / 8;
/** Past this share of the limit, or after a change of this many noticeable shares, a look does not wait its turn. */
const nearlyFull = 0.85;
const abruptChange = 3;
/** How long other work may keep the supervisor from a glance: while its code is cold, and later. */
const coldWorkSeconds = 0.1;
const warmWorkSeconds = 0.05;
/** While all goes gently, the shares of a CPU that glances and looks may take from the build. */
const glancingShare = 1 / 500;
const lookingShare = 1 / 30;

export interface Leeway {
  /** How long the next look can wait if memory does not change. */
  patience: number;
  /** A CPU is idle, or a worker has just been let go, so the next look is not to be put off to save time. */
  isInFlux: boolean;
  /** What could be taken with no worker put at risk. Zero unless few run, and the like of each has been seen to its end. */
  slack: number;
  /** The build has always held little of its limit. */
  isRoomy?: boolean;
}

interface Glance {
  seconds: number;
  bytes: number;
}

/** Decides when the processes must be looked at, which costs far more than a glance at the group's memory. */
export class Cadence {
  private look: Leeway & Glance = { seconds: -Infinity, bytes: 0, patience: 0, isInFlux: false, slack: 0 };
  private glance: Glance = { seconds: 0, bytes: 0 };
  /** Both in bytes a second. */
  private topRate = 0;
  private surgeRate: number;
  private glanceCost = 0;
  /** The first looks run code that is cold. */
  private lookCost = 0.04;

  constructor(private readonly cpus: number) {
    // A build may well begin with a surge.
    this.surgeRate = cpus * fastestGrowth;
  }

  /** The time until the next glance. Where glances are dear, it goes by the build's own speed, not the CPUs'. */
  glanceSeconds(limit: number): number {
    const grown = Math.max(0, this.glance.bytes - this.look.bytes);
    const unseen = Math.max(unseenShare * limit, this.mostUnseen(limit) - grown);
    const safe = unseen / (this.cpus * fastestGrowth);
    const thrifty = Math.min(this.glanceCost / glancingShare, this.look.slack > 0 ? 0.12 : 0.06);
    const likely = unseen / Math.max(4 * this.topRate, 2 * this.surgeRate);
    return Math.min(0.25, Math.max(0.01, safe, Math.min(likely, Math.max(2 * safe, thrifty))));
  }

  /** Whether too much could go while the supervisor attends to something else. */
  isCritical(limit: number): boolean {
    const { surgeRate, look } = this;
    return surgeRate * coldWorkSeconds > unseenShare * limit && surgeRate * warmWorkSeconds > look.slack;
  }

  /** `cost` is what reading `bytes` took. In a `burst`, memory would change noticeably while we looked. */
  judge(seconds: number, bytes: number, limit: number, cost: number): 'calm' | 'look' | 'burst' {
    const { look, lookCost } = this;
    const elapsed = seconds - this.glance.seconds;
    const rate = (bytes - this.glance.bytes - grain) / elapsed;
    this.topRate = Math.max(rate, this.topRate * 0.5 ** (elapsed / topRateLife));
    this.surgeRate = Math.max(rate, this.surgeRate * 0.5 ** (elapsed / surgeLife));
    this.glance = { seconds, bytes };
    this.glanceCost += (cost - this.glanceCost) / 10;

    if (look.isRoomy && bytes < roomyShare * limit) return seconds - look.seconds >= look.patience ? 'look' : 'calm';
    const noticeable = noticeableShare * limit;
    const harmless = Math.max(noticeable, 0.6 * this.mostUnseen(limit));
    const growth = (bytes - look.bytes) / harmless;
    const change = Math.max(growth, (look.bytes - bytes) / noticeable);
    if (growth > 1 && rate * lookCost > harmless) return 'burst';

    const isFast = this.topRate > fastestGrowth / 3;
    const isGentle = !isFast && !look.isInFlux && change < abruptChange && bytes < nearlyFull * limit;
    const rest = isGentle ? Math.min(1, lookCost / lookingShare) : Math.min(2, 2 * lookCost);
    return seconds - look.seconds >= Math.max(rest, change > 1 ? 0 : look.patience) ? 'look' : 'calm';
  }

  looked(leeway: Leeway, cost: number): void {
    this.look = { ...this.glance, ...leeway };
    this.lookCost = Math.max(cost, 0.7 * this.lookCost);
  }

  private mostUnseen(limit: number): number {
    return Math.min(0.85 * this.look.slack, mostUnseenShare * limit);
  }
}
