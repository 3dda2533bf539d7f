import type { Outcome } from '../judge/findings';
import type { Verdict } from '../judge/verdict';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';

/** What the wording and the advice are worked out from. */
export interface Case {
  verdict: Verdict;
  outcome: Outcome;
  plan: Plan;
  options: RunOptions;
  via: 'action' | 'cli';
}

/** Shorter spells are common while a large program loads. */
export const thrashed = ({ thrashSeconds }: Outcome): boolean => thrashSeconds >= 2;

export const workedOutside = ({ movedOut, outsideDaemons }: Outcome): boolean =>
  movedOut.length + outsideDaemons.length > 0;
