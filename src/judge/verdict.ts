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

export interface Ruling {
  verdict: Verdict;
  exitCode: number;
}

export const refusedExitCode = 125;
export const oomExitCode = 137;
export const abortExitCode = 134;

/** Of the JSON report. */
export const formatVersion = 1;

export const gravity = (verdict: Verdict): number => verdicts.length - verdicts.indexOf(verdict);
