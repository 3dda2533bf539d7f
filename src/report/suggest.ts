import type { LimitOwner } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import { MiB } from '../plan/units';
import { type Case, thrashed, workedOutside } from './case';
import type { Report } from './schema';

/** Whether the workflow's own limit was hit, so that raising it would help. */
export const isOurs = (owner: LimitOwner | null | undefined): boolean => owner?.kind === 'own' || owner?.kind === 'job';

/** Up to a figure that reads well, by at most a sixteenth. */
export function roundUpSize(bytes: number): number {
  const step = Math.max(MiB, 2 ** (Math.floor(Math.log2(bytes)) - 4));
  return Math.max(4 * MiB, Math.ceil(bytes / step) * step);
}

export function suggestProcessLimit(peak: number): number {
  return Math.ceil(Math.max(1.5 * peak, peak + 16) / 16) * 16;
}

export function isNeedCutShort({ verdict, outcome }: Case): boolean {
  return wasOomKilled(outcome) || verdict === 'stalled';
}

/** A command that did not finish has not shown what it needs, so it gets a figure only for the limit that stopped it. */
export function suggest(facts: Case): Report['suggested'] {
  const { verdict, outcome, plan } = facts;
  if (workedOutside(outcome)) return { memoryBytes: null, maxProcesses: null };
  const hasFinished = verdict === 'passed' || verdict === 'over-budget';
  const cap = plan.limits['max-processes']?.value;
  const wasCapped = cap !== undefined && isOurs(outcome.forks?.owner);
  let maxProcesses = hasFinished && outcome.peakProcesses ? suggestProcessLimit(outcome.peakProcesses) : null;
  if (wasCapped && (hasFinished || verdict === 'process-limit')) maxProcesses = suggestProcessLimit((4 * cap) / 3);
  return { memoryBytes: suggestMemory(facts, hasFinished), maxProcesses };
}

function suggestMemory(facts: Case, hasFinished: boolean): number | null {
  const { outcome, plan } = facts;
  if (isNeedCutShort(facts) || (hasFinished && thrashed(outcome))) {
    const limit = Math.min(plan.limits.memory?.value ?? Infinity, plan.limits['memory-high']?.value ?? Infinity);
    const wasOurLimit = wasOomKilled(outcome) ? isOurs(outcome.oom?.owner) : limit <= plan.memoryBound;
    return wasOurLimit
      ? roundUpSize(2 * Math.max(plan.limits.memory?.value ?? limit, outcome.neededMemory ?? 0))
      : null;
  }
  if (!hasFinished || outcome.neededMemory === null) return null;
  // Program code is file cache, but without room for it a command thrashes.
  return roundUpSize(1.25 * (outcome.neededMemory + outcome.neededAlongside) + outcome.mappedFiles);
}
