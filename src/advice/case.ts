import type { Findings, LimitOwner } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import type { Verdict } from '../judge/verdict';
import type { ProcessFamily } from '../measure/culprits';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';

/** What the wording and the advice are worked out from. */
export interface Case {
  verdict: Verdict;
  findings: Findings;
  plan: Plan;
  options: RunOptions;
  /** Under a hook, the workflow has no limit-action step, and its author may never have heard of us. */
  via: 'action' | 'cli' | 'hook';
  subject: 'command' | 'step' | 'job';
}

/** Shorter spells are common while a large program loads. */
export const thrashed = ({ thrashSeconds }: Findings): boolean => thrashSeconds >= 2;

export const workedOutside = ({ movedOut, outsideDaemons, containers }: Findings): boolean =>
  movedOut.length + outsideDaemons.length > 0 || (containers?.unheld.some(({ kind }) => kind !== 'unstopped') ?? false);

/** Whether the workflow's own limit was hit, so that raising it would help. */
export const isOurs = (owner: LimitOwner | null | undefined): boolean => owner?.kind === 'own' || owner?.kind === 'job';

/** Whether a step action or a command ran into the limit of the job around it, which only the job action can raise. */
export const hitOuterJob = ({ subject }: Case, owner: LimitOwner | null | undefined): boolean =>
  subject === 'command' && owner?.kind === 'job';

export const hasFinished = ({ verdict }: Case): boolean => verdict === 'passed' || verdict === 'over-budget';

export function isNeedCutShort({ verdict, findings }: Case): boolean {
  return wasOomKilled(findings) || verdict === 'stalled' || verdict === 'out-of-memory';
}

/** Whatever the verdict: a build that thrashes may well time out, or be cancelled, first. */
export const lackedMemory = (facts: Case): boolean => isNeedCutShort(facts) || thrashed(facts.findings);

export const wasPaced = ({ pacing }: Findings): boolean => (pacing?.mostPaused ?? 0) > 0;

/** The program whose many processes held most of the memory. */
export function parallelWorkers({ largest: [family], neededMemory, containers }: Findings): ProcessFamily | undefined {
  // Neither pacing nor `$LIMIT_JOBS` reaches into a container.
  if (containers?.kill) return undefined;
  const isShared = family && family.count > 1 && family.largestBytes < 0.8 * family.totalBytes;
  return isShared && family.totalBytes > (neededMemory ?? 0) / 3 ? family : undefined;
}
