import { recordJob } from '../history/record';
import type { Report } from '../report/schema';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import type { Opening } from './protocol';

/** Returns warnings. */
export function recordInHistory({ request, env }: Opening, report: Report): string[] {
  const [commit, branch, runner] = [env.GITHUB_SHA, env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME, env.RUNNER_NAME];
  try {
    recordJob({ ...request.subject, commit: commit || null, branch: branch || null, runner: runner || null, report });
    return [];
  } catch (error) {
    return [`The job could not be added to the host's history: ${quote(errorMessage(error))}.`];
  }
}
