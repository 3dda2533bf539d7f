import { quote } from '../text/quote';
import { fittingLimits } from './advice';
import { toMilliseconds, underPlan } from './build';
import { type JobCase, judgeJob } from './job-verdict';
import type { Report } from './schema';
import { suggestProcessLimit } from './suggest';

function combine(values: (number | null)[], merge: (a: number, b: number) => number): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((a, b) => merge(a, b)) : null;
}

export function buildJobReport(job: JobCase): Report {
  const { steps, observed } = job;
  const most = (pick: (step: Report) => number | null) => combine(steps.map(pick), Math.max);
  const total = (pick: (step: Report) => number | null) => toMilliseconds(combine(steps.map(pick), (a, b) => a + b));
  const report = underPlan(job.blank, job.plan, job.hasGroup);
  const neededBytes = most(({ memory }) => memory.neededBytes && memory.neededBytes + memory.alongsideBytes);
  const watchedKills = total(({ memory }) => memory.oomKills);
  const unwatchedKills = (observed.oomKills ?? 0) - (watchedKills ?? 0);
  const judgement = judgeJob(job, neededBytes, unwatchedKills);

  // One step without a figure makes the job's a guess.
  const isSized =
    steps.length > 0 && steps.every(({ suggested }) => suggested.memoryBytes !== null) && unwatchedKills <= 0;
  const suggested = {
    memoryBytes: isSized ? most((step) => step.suggested.memoryBytes) : null,
    maxProcesses: isSized
      ? combine(
          [
            most((step) => step.suggested.maxProcesses),
            observed.peakProcesses && suggestProcessLimit(observed.peakProcesses),
          ],
          Math.max,
        )
      : null,
  };
  const lateKill = 'The kernel killed a background process for lack of memory.';
  return {
    ...report,
    advice: fittingLimits('Limits that fit this job, with room to spare:', suggested, 'action'),
    ...judgement,
    exceeded: [...new Set(steps.flatMap((step) => step.exceeded))],
    memory: {
      ...report.memory,
      peakBytes: observed.peakMemory,
      neededBytes,
      neededIsLowerBound: unwatchedKills > 0 || steps.some(({ memory }) => memory.neededIsLowerBound),
      peakSwapBytes: most(({ memory }) => memory.peakSwapBytes),
      peakTmpfsBytes: most(({ memory }) => memory.peakTmpfsBytes),
      oomKills: combine([observed.oomKills, watchedKills], Math.max),
      groupKills: total(({ memory }) => memory.groupKills),
      oomOwner: steps.find(({ memory }) => memory.oomOwner)?.memory.oomOwner ?? null,
      thrashSeconds: total(({ memory }) => memory.thrashSeconds) ?? 0,
    },
    processes: {
      ...report.processes,
      peak: observed.peakProcesses,
      deniedForks: total(({ processes }) => processes.deniedForks),
      denialOwner: steps.find(({ processes }) => processes.denialOwner)?.processes.denialOwner ?? null,
    },
    cpu: { seconds: total(({ cpu }) => cpu.seconds), throttledSeconds: total(({ cpu }) => cpu.throttledSeconds) },
    durationSeconds: total((step) => step.durationSeconds),
    timeoutSeconds: null,
    suggested,
    warnings: [
      ...job.plan.warnings,
      ...(unwatchedKills > 0 && !job.failsOnOom ? [lateKill] : []),
      ...steps.flatMap((step) => step.warnings.map((warning) => `${quote(step.label)}: ${warning}`)),
    ],
    steps,
  };
}
