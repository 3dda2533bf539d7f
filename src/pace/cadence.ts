import { GiB } from '../plan/units';

/** About how fast one CPU can take memory. */
const fastestGrowth = GiB;
/** A change of this share of the limit calls for a look. */
export const noticeableShare = 0.04;

/** Decides when the processes must be looked at, which costs far more than a glance at the group's memory. */
export class Cadence {
  private look = { seconds: -Infinity, bytes: 0, patience: 0 };
  private glance = { seconds: 0, bytes: 0 };
  /** A build may well begin with one. */
  private burstAt = 0;

  constructor(private readonly cpus: number) {}

  /** The time between glances, in which all CPUs together can take a tenth of the limit; when calm, a fifth. */
  glanceSeconds(limit: number): number {
    const alert = Math.max(0.01, (0.1 * limit) / (this.cpus * fastestGrowth));
    return Math.min(0.25, this.glance.seconds - this.burstAt < 2 ? alert : 2 * alert);
  }

  /** In a `burst`, memory would run out while we looked. */
  judge(seconds: number, bytes: number, limit: number): 'calm' | 'look' | 'burst' {
    const rate = (bytes - this.glance.bytes) / (seconds - this.glance.seconds);
    this.glance = { seconds, bytes };
    const hasChanged = Math.abs(bytes - this.look.bytes) > noticeableShare * limit;
    if (hasChanged && rate > limit) {
      this.burstAt = seconds;
      return 'burst';
    }
    return hasChanged || seconds - this.look.seconds >= this.look.patience ? 'look' : 'calm';
  }

  /** `patience` is how long the next look can wait if memory does not change. */
  looked(patience: number): void {
    this.look = { ...this.glance, patience };
  }
}
