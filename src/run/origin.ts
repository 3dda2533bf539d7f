import type { Origin } from '../report/schema';

const wholeNumber = (text: string | undefined): number | null => (text && /^\d+$/.test(text) ? Number(text) : null);

/** Which run of which job this is, from the variables that GitHub sets. */
export function readOrigin(label: string, matrix: Origin['matrix'] = null): Origin {
  const { env } = process;
  return {
    label: label || null,
    workflow: env.GITHUB_WORKFLOW || null,
    job: env.GITHUB_JOB || null,
    matrix,
    step: env.GITHUB_ACTION || null,
    runId: wholeNumber(env.GITHUB_RUN_ID),
    attempt: wholeNumber(env.GITHUB_RUN_ATTEMPT),
  };
}
