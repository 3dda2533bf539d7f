import { oomExitCode, refusedExitCode } from '../judge/judge';
import { gravity } from '../judge/verdict';
import type { Plan } from '../plan/plan';
import { formatSize } from '../plan/units';
import { count } from '../text/phrases';
import { quote } from '../text/quote';
import type { Report } from './schema';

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

type Judgement = Pick<Report, 'verdict' | 'exitCode' | 'headline'> & Partial<Report>;

/** The gravest of the steps' verdicts and of what happened between them. */
export function judgeJob(
  { steps, observed, failsOnOom, blank }: JobCase,
  needed: number | null,
  unwatchedKills: number,
): Judgement {
  const [worst] = steps.toSorted((a, b) => gravity(b.verdict) - gravity(a.verdict));
  if (!worst) {
    const code = 'defaults:\n  run:\n    shell: limit-action shell {0}';
    return {
      verdict: 'refused',
      exitCode: refusedExitCode,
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
      exitCode: refusedExitCode,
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
