import { MiB } from '../plan/units';

export interface Standing {
  id: string;
  reservedBytes: number;
  usedBytes: number;
}

const highest = 1000;
/** Any step must outweigh the runner's own processes, whose score is 0. */
const aboveRunners = 192 * MiB;

const excessOf = ({ usedBytes, reservedBytes }: Standing): number => usedBytes - reservedBytes;

/**
 * The `oom_score_adj` for a job's processes. The kernel adds a process's size, in thousandths of the cap, and kills the
 * highest. So the job that is furthest over its reservation gets 1000, and every other job a score that stays below
 * that even if all its memory is in one process. A job within its reservation need not look at any other.
 */
export function rank(
  own: Standing,
  rivals: () => Standing[],
  capBytes: number,
  plannedScore: number,
): { score: number; isFurthestOver: boolean } {
  const excess = excessOf(own);
  const isFurther = (rival: Standing): boolean => (excessOf(rival) - excess || (rival.id < own.id ? 1 : -1)) > 0;
  if (excess > 0 && !rivals().some(isFurther)) return { score: highest, isFurthestOver: true };

  // In steps, so that the score seldom changes.
  const weigh = (bytes: number): number => 25 * Math.ceil((40 * bytes) / capBytes);
  const size = weigh(own.usedBytes);
  const safe = excess > 0 ? 950 - size : Math.min(plannedScore, 900 - size);
  return { score: Math.min(highest, Math.max(weigh(aboveRunners), safe)), isFurthestOver: false };
}
