import type { Findings } from '../judge/findings';
import type { Verdict } from '../judge/verdict';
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

export const workedOutside = ({ movedOut, outsideDaemons }: Findings): boolean =>
  movedOut.length + outsideDaemons.length > 0;
