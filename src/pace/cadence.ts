import { GiB } from '../plan/units';

/** About how fast one CPU can take memory. */
const fastestGrowth = GiB;
/** A change of this share of the limit calls for a look. */
export const noticeableShare = 0.04;
/** While all goes gently, the shares of a CPU that glances and looks may take from the build. */
const glancingShare = 1 / 300;
const lookingShare = 1 / 30;

export interface Leeway {
  /** How long the next look can wait if memory does not change. */
  patience: number;
  /** A look then takes nothing from the build. */
  hasIdleCpu: boolean;
  /** Some workers are paused, no more run than keep the CPUs busy, and the like of each has been seen to its end. */
  isInHand: boolean;
}

/** Decides when the processes must be looked at, which costs far more than a glance at the group's memory. */
export class Cadence {
  private look = { seconds: -Infinity, bytes: 0, patience: 0, hasIdleCpu: false, isInHand: false };
  private glance = { seconds: 0, bytes: 0 };
  /** A build may well begin with one. */
  private surgeAt = 0;
  private glanceCost = 0;
  private hasFastWorkers = false;
  /** The first looks run code that is cold. */
  private lookCost = 0.04;

  constructor(private readonly cpus: number) {}

  /** The time between glances, in which all CPUs together can take a tenth of the limit; when calm, a fifth. */
  glanceSeconds(limit: number): number {
    const alert = Math.max(0.01, 0.1 * this.secondsToFill(limit));
    const thrifty = this.hasFastWorkers ? 0 : Math.min(0.06, this.glanceCost / glancingShare);
    const calm = Math.max(2 * alert, thrifty);
    return Math.min(0.25, this.isSurging() ? alert : calm);
  }

  /** Whether much of the limit could go while the supervisor attends to something else. */
  isCritical(limit: number): boolean {
    return this.isSurging() && !this.look.isInHand && this.secondsToFill(limit) < 1;
  }

  /** `cost` is what reading `bytes` took. In a `burst`, memory would change noticeably while we looked. */
  judge(seconds: number, bytes: number, limit: number, cost: number): 'calm' | 'look' | 'burst' {
    const { look, lookCost } = this;
    const sharePerSecond = (bytes - this.glance.bytes) / limit / (seconds - this.glance.seconds);
    const change = Math.abs(bytes - look.bytes) / limit / noticeableShare;
    this.glance = { seconds, bytes };
    this.glanceCost += (cost - this.glanceCost) / 10;
    this.hasFastWorkers ||= sharePerSecond * limit > fastestGrowth / 3;
    if (change > 1 && sharePerSecond > 0.5) this.surgeAt = seconds;
    if (change > 1 && sharePerSecond * lookCost > noticeableShare) return 'burst';

    const isGentle = !this.hasFastWorkers && !look.hasIdleCpu && change < 3 && bytes < 0.85 * limit;
    const rest = isGentle ? Math.min(1, lookCost / lookingShare) : Math.min(2, 2 * lookCost);
    return seconds - look.seconds >= Math.max(rest, change > 1 ? 0 : look.patience) ? 'look' : 'calm';
  }

  looked(leeway: Leeway, cost: number): void {
    this.look = { ...this.glance, ...leeway };
    this.lookCost = Math.max(cost, 0.7 * this.lookCost);
  }

  private isSurging(): boolean {
    return this.glance.seconds - this.surgeAt < 1;
  }

  private secondsToFill(limit: number): number {
    return limit / (this.cpus * fastestGrowth);
  }
}
