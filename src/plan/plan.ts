import { clamp, resolveCeilings, withoutUnlimited } from './ceilings';
import { cautions, conflicts, shortfalls } from './fit';
import { availableMemory, type HostFacts } from './host-facts';
import { type Limits, limitEntries } from './limits';
import type { RunOptions } from './options';
import { Refusal } from './refusal';
import { bytesOf } from './units';
import type { Wishes } from './wishes';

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
  parallelJobs: number;
  notices: string[];
  warnings: string[];
}

export type PlanOptions = Pick<RunOptions, 'min-memory'> & Partial<Pick<RunOptions, 'mode' | 'memory-per-job'>>;

export function makePlan(wishes: Wishes, options: PlanOptions, facts: HostFacts): Plan {
  const asked: Limits = {};
  for (const [name, { wish, source }] of limitEntries(wishes.asked)) {
    asked[name] = { value: wish === 'unlimited' ? Infinity : bytesOf(wish, availableMemory(facts)), source };
  }
  const isMeasuring = options.mode === 'measure';
  const measured = isMeasuring ? withoutUnlimited(asked) : {};
  const ceilings = resolveCeilings(wishes, facts);
  const { limits, notices } = clamp(isMeasuring ? {} : asked, ceilings);

  const problems = [...conflicts(withoutUnlimited(asked)), ...shortfalls(limits, options['min-memory'], facts)];
  if (problems.length > 0) throw new Refusal(problems);

  const memoryOnOffer = Math.min(least(ceilings.memory), availableMemory(facts));
  const memoryBound = Math.min(least(limits.memory), memoryOnOffer);
  const processBound = least(limits['max-processes'], facts.enclosing['max-processes']);
  // Measuring uses as many jobs as enforcing would, or its figures would be those of another build.
  const cpus = Math.min(facts.cpuCount, least(limits.cpus, measured.cpus, facts.enclosing.cpus));
  const jobsByMemory = Math.min(memoryBound, least(measured.memory)) / (options['memory-per-job'] ?? 1);
  return {
    limits,
    measured,
    memoryBound,
    memoryOnOffer,
    processBound: Number.isFinite(processBound) ? processBound : null,
    parallelJobs: Math.max(1, Math.min(Math.ceil(cpus), Math.floor(jobsByMemory))),
    notices,
    warnings: [...wishes.warnings, ...cautions(limits, facts)],
  };
}

function least(...limits: ({ value: number } | undefined)[]): number {
  return Math.min(...limits.map((limit) => limit?.value ?? Infinity));
}
