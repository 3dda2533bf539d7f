import { clamp, resolveCeilings, withoutUnlimited } from './ceilings';
import { cautions, conflicts, shortfalls } from './fit';
import { availableMemory, type HostFacts } from './host-facts';
import { type Limits, limitEntries } from './limits';
import type { RunOptions } from './options';
import { Refusal } from './refusal';
import { bytesOf, GiB } from './units';
import type { Wishes } from './wishes';

const policyDefault = 'policy default';

export interface Plan {
  /** To be set. */
  limits: Limits;
  /** In measure mode, the limits to compare with afterwards. */
  measured: Limits;
  /** The most that the command can really have, whoever set it. */
  memoryBound: number;
  processBound: number | null;
  /** The most memory that a workflow could ask for here. */
  memoryOnOffer: number;
  /** Whether `memoryOnOffer` is the operator's ceiling, and not all that the runner has. */
  isOfferPolicy: boolean;
  cpus: number;
  parallelJobs: number;
  pace: boolean;
  /** The command's `oom_score_adj`. */
  oomScore: number;
  maySwap: boolean;
  /** Of the limits around the group, those that slow it down. */
  throttles: { memory: number | null; cpus: number | null };
  notices: string[];
  warnings: string[];
}

export type PlanOptions = Pick<RunOptions, 'min-memory'> &
  Partial<Pick<RunOptions, 'mode' | 'memory-per-job' | 'pace'>>;

export function makePlan(wishes: Wishes, options: PlanOptions, facts: HostFacts): Plan {
  const asked: Limits = {};
  for (const [name, { wish, source }] of limitEntries(wishes.asked)) {
    const isPolicy = source === policyDefault;
    // The job has taken the defaults, or been given more.
    if (isPolicy && facts.job !== undefined && facts.enclosing[name]?.group === facts.job) continue;
    const whole = isPolicy ? facts.runnerMemory : availableMemory(facts);
    asked[name] = { value: wish === 'unlimited' ? Infinity : bytesOf(wish, whole), source };
  }
  const isMeasuring = options.mode === 'measure';
  const measured = isMeasuring ? withoutUnlimited(asked) : {};
  const ceilings = resolveCeilings(wishes, facts);
  const { limits, notices } = clamp(isMeasuring ? {} : asked, ceilings);

  const problems = [...conflicts(withoutUnlimited(asked)), ...shortfalls(limits, options['min-memory'], facts)];
  if (problems.length > 0) throw new Refusal(problems);

  const memoryOnOffer = Math.min(least(ceilings.memory), facts.job ? facts.runnerMemory : availableMemory(facts));
  const memoryBound = Math.min(least(limits.memory), memoryOnOffer, availableMemory(facts));
  const processBound = least(limits['max-processes'], facts.enclosing['max-processes']);
  // Measuring uses as many jobs as enforcing would, or its figures would be those of another build.
  const cpus = Math.min(facts.cpuCount, least(limits.cpus, measured.cpus, facts.enclosing.cpus));
  const jobsByMemory = Math.min(memoryBound, least(measured.memory)) / (options['memory-per-job'] ?? 1);
  return {
    limits,
    measured,
    memoryBound,
    memoryOnOffer,
    processBound: finiteOrNull(processBound),
    isOfferPolicy: ceilings.memory?.source === 'policy ceiling' && ceilings.memory.value === memoryOnOffer,
    cpus,
    // Measuring is to show what the build needs by itself.
    pace: !isMeasuring && (options.pace ?? wishes.pace ?? false),
    parallelJobs: Math.max(1, Math.min(Math.ceil(cpus), Math.floor(jobsByMemory))),
    oomScore: oomScoreUnder(facts.runnerMemory),
    maySwap: facts.hasSwap && limits.swap?.value !== 0,
    throttles: {
      memory: finiteOrNull(least(limits['memory-high'], facts.enclosing['memory-high'])),
      cpus: finiteOrNull(least(limits.cpus, facts.enclosing.cpus)),
    },
    notices,
    warnings: [...wishes.warnings, ...cautions(limits, facts)],
  };
}

/**
 * The kernel adds this many thousandths of the limit that was hit to a process's size, and kills the largest. The
 * runner's usual 500 keeps a build level with plain steps, but half of a small limit may weigh less than the runner.
 */
const oomScoreUnder = (sharedLimit: number): number => (sharedLimit > 2 * GiB ? 500 : 1000);

const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

function least(...limits: ({ value: number } | undefined)[]): number {
  return Math.min(...limits.map((limit) => limit?.value ?? Infinity));
}
