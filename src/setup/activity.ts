import { Cgroup } from '../cgroup/cgroup';
import { ownershipOf } from '../cgroup/names';
import { formatDuration } from '../plan/units';
import { isAlive } from '../proc/identity';
import { readProcessFile, variablesOf } from '../proc/read';
import { waitUntil } from '../proc/waiting';
import { quote } from '../text/quote';
import type { Say } from './changes';
import type { RunnerUnit } from './runners';

const reminderSeconds = 60;

/**
 * The runner starts one worker for each job. Of another service we can only tell that a run of ours is under way.
 * Processes that a job left behind do not count: they may never end.
 */
export function isRunningJob({ group }: RunnerUnit): boolean {
  if (group === undefined) return false;
  const isSupervised = (inner: Cgroup): boolean => {
    const supervisor = ownershipOf(inner.name)?.supervisor;
    return supervisor !== undefined && isAlive(supervisor);
  };
  return (
    group.processesBelow().some((pid) => readProcessFile(pid, 'comm') === 'Runner.Worker\n') ||
    group.subtree().some(isSupervised)
  );
}

/** A job can't wait for its own end. */
export const holdsUs = ({ group }: RunnerUnit): boolean => group?.contains(Cgroup.of(group.tree, 'self')) ?? false;

function describeJob({ group }: RunnerUnit): string {
  // The newest process is a step of this job, where an older one may be left from another.
  for (const pid of group?.processesBelow().sort((a, b) => b - a) ?? []) {
    const [job, workflow, repository] = ['GITHUB_JOB', 'GITHUB_WORKFLOW', 'GITHUB_REPOSITORY'].map(variablesOf(pid));
    if (job && workflow && repository) return `the job ${quote(job)} of ${quote(workflow)} in ${quote(repository)}`;
  }
  return 'its job';
}

export async function untilIdle(unit: RunnerUnit, say: Say): Promise<void> {
  const isIdle = (): boolean => !isRunningJob(unit);
  for (let waited = 0; !isIdle(); waited += reminderSeconds) {
    say(`${unit.name}: waiting for ${describeJob(unit)} to end${waited ? `, for ${formatDuration(waited)}` : ''}.`);
    await waitUntil(isIdle, reminderSeconds);
  }
}
