/** The gravest first. */
export const verdicts = [
  'refused',
  'tampered',
  'out-of-memory',
  'stalled',
  'process-limit',
  'timed-out',
  'cancelled',
  'failed',
  'over-budget',
  'passed',
] as const;

export type Verdict = (typeof verdicts)[number];

export const formatVersion = 1;

export const gravity = (verdict: Verdict): number => verdicts.length - verdicts.indexOf(verdict);
