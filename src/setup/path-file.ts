import { runnersPathFolder } from '../install/places';
import { findProgram } from '../proc/programs';
import { readRunnerFile, rewriteRunnerFile } from './env-file';

/** Puts our `docker` first in a runner's `.path`, if it has Docker, or takes it out. An entry that stays does no harm. */
export function setDockerOnPath(runnerFolder: string, isWanted: boolean): void {
  const path = `${runnerFolder}/.path`;
  try {
    const before = readRunnerFile(path);
    if (before === undefined) return;
    const rest = before.replaceAll(`${runnersPathFolder}:`, '');
    const after = isWanted && findProgram('docker', rest.trim()) ? `${runnersPathFolder}:${rest}` : rest;
    if (after !== before) rewriteRunnerFile(path, after);
  } catch {
    // No reason to stop a runner. A job's report says when its containers were outside the limits.
  }
}
