import type { Plan } from '../plan/plan';
import { formatSize } from '../plan/units';
import { count } from '../text/phrases';
import { quote } from '../text/quote';
import { fittingLimits } from './advice';
import { toMilliseconds, underPlan } from './build';
import type { Report } from './schema';
import { suggestProcessLimit } from './suggest';
import { oomExitCode } from './verdict';
import { gravity } from './verdicts';

/** What only the job's own group shows. Null is unknown. */
export interface JobObservations {
  peakMemory: number | null;
  peakProcesses: number | null;
  /** Also those among background processes, when no step was watching. */
  oomKills: number | null;
  tampering: string | null;
}

export interface JobCase {
  /** The job's identity, with nothing measured. */
  blank: Report;
  plan: Plan;
  hasGroup: boolean;
  failsOnOom: boolean;
  steps: Report[];
  observed: JobObservations;
}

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
  const judgement = judge(job, neededBytes, unwatchedKills);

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

type Judgement = Pick<Report, 'verdict' | 'exitCode' | 'headline'> & Partial<Report>;

function judge(
  { steps, observed, failsOnOom, blank }: JobCase,
  needed: number | null,
  unwatchedKills: number,
): Judgement {
  const [worst] = steps.toSorted((a, b) => gravity(b.verdict) - gravity(a.verdict));
  if (!worst) {
    const code = 'defaults:\n  run:\n    shell: limit-action shell {0}';
    return {
      verdict: 'refused',
      exitCode: 125,
      enforced: false,
      headline: 'Refused: no step of this job ran under the limits.',
      advice: [
        {
          text: 'Add this to the job. A step with a `shell:` of its own needs it too:',
          snippet: { language: 'yaml', code },
        },
      ],
    };
  }
  const candidates: Judgement[] = [];
  if (worst.verdict !== 'passed') {
    const { verdict, exitCode, details, advice } = worst;
    candidates.push({
      verdict,
      exitCode,
      headline: `${worst.headline.slice(0, -1)} (${quote(worst.label)}).`,
      details,
      advice,
    });
  }
  if (observed.tampering) {
    candidates.push({
      verdict: 'tampered',
      exitCode: 125,
      headline: `Tampered: ${observed.tampering} for the job.`,
      advice: [],
    });
  }
  if (unwatchedKills > 0 && failsOnOom) {
    const advice = [{ text: 'Raise `memory`: background processes share it with every later step.' }];
    candidates.push({
      verdict: 'out-of-memory',
      exitCode: oomExitCode,
      headline: 'Out of memory: the kernel killed a background process.',
      advice,
    });
  }
  const budget = blank.memory.budgetBytes;
  if (budget !== null && needed !== null && needed > budget) {
    const headline = `Over budget: together, the steps needed ${formatSize(needed)} against a budget of ${formatSize(budget)}.`;
    candidates.push({ verdict: 'over-budget', exitCode: 1, headline, advice: [] });
  }
  const headline = `Passed: ${count(steps.length, 'step')}${needed === null ? '' : ` needed at most ${formatSize(needed)}`}.`;
  return (
    candidates.sort((a, b) => gravity(b.verdict) - gravity(a.verdict))[0] ?? {
      verdict: 'passed',
      exitCode: 0,
      headline,
    }
  );
}
