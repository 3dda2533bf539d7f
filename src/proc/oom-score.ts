import { writeFileSync } from 'node:fs';
import { readProcessFile } from './read';

export const readOomScore = (pid: number | 'self'): number => Number(readProcessFile(pid, 'oom_score_adj') ?? 0);

/** Passes over a process that is gone or another user's, and a floor that root has set. */
export function setOomScore(pid: number | 'self', score: number): void {
  try {
    writeFileSync(`/proc/${pid}/oom_score_adj`, String(score));
  } catch {
    // The kernel then goes by the score that it has.
  }
}

/** The runner marks each step as the first to be killed. A supervisor must outlive the build to report on it. */
export function standBackFromOomKiller(): void {
  if (readOomScore('self') > 0) setOomScore('self', 0);
}
