import type { LimitOwner } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import { MiB } from '../plan/units';
import { type Case, thrashed, workedOutside } from './case';
import type { Report } from './schema';

/** Whether the workflow's own limit was hit, so that raising it would help. */
export const isOurs = (owner: LimitOwner | null | undefined): boolean => owner?.kind === 'own' || owner?.kind === 'job';

/** Whether a step action or a command ran into the limit of the job around it, which only the job action can raise. */
export const hitOuterJob = ({ subject }: Case, owner: LimitOwner | null | undefined): boolean =>
  subject === 'command' && owner?.kind === 'job';

/** Up to a figure that reads well, by at most a sixteenth. */
export function roundUpSize(bytes: number): number {
  const step = Math.max(MiB, 2 ** (Math.floor(Math.log2(bytes)) - 4));
  return Math.max(4 * MiB, Math.ceil(bytes / step) * step);
}

export function suggestProcessLimit(peak: number): number {
  return Math.ceil(Math.max(1.5 * peak, peak + 16) / 16) * 16;
}

export function isNeedCutShort({ verdict, findings }: Case): boolean {
  return wasOomKilled(findings) || verdict === 'stalled' || verdict === 'out-of-memory';
}

/** A command that did not finish has not shown what it needs, so it gets a figure only for the limit that stopped it. */
export function suggest(facts: Case): Report['suggested'] {
  const { verdict, findings, plan } = facts;
  if (workedOutside(findings)) return { memoryBytes: null, maxProcesses: null };
  const hasFinished = verdict === 'passed' || verdict === 'over-budget';
  const denier = findings.forks?.owner;
  const cap = hitOuterJob(facts, denier) ? denier?.limit : plan.limits['max-processes']?.value;
  const wasCapped = cap !== undefined && isOurs(findings.forks?.owner);
  let maxProcesses = hasFinished && findings.peakProcesses ? suggestProcessLimit(findings.peakProcesses) : null;
  if (wasCapped && (hasFinished || verdict === 'process-limit')) maxProcesses = suggestProcessLimit((4 * cap) / 3);
  return { memoryBytes: suggestMemory(facts, hasFinished), maxProcesses };
}

function suggestMemory(facts: Case, hasFinished: boolean): number | null {
  const { findings, plan } = facts;
  if (isNeedCutShort(facts) || (hasFinished && thrashed(findings))) {
    const limit = Math.min(plan.limits.memory?.value ?? Infinity, plan.limits['memory-high']?.value ?? Infinity);
    const owner = wasOomKilled(findings) ? findings.oom?.owner : findings.bystander?.owner;
    if (hitOuterJob(facts, owner)) return roundUpSize(2 * (owner?.limit ?? plan.memoryBound));
    const wasOurLimit = owner ? isOurs(owner) : limit <= plan.memoryBound;
    return wasOurLimit
      ? roundUpSize(2 * Math.max(plan.limits.memory?.value ?? limit, findings.neededMemory ?? 0))
      : null;
  }
  if (!hasFinished || findings.neededMemory === null) return null;
  // Program code is file cache, but without room for it a command thrashes.
  return roundUpSize(1.25 * (findings.neededMemory + findings.neededAlongside) + findings.mappedFiles);
}
