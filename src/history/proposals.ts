import { roundUpSize } from '../advice/suggest';
import { firstMatch, type Policy, type Rule, subjectKeys } from '../plan/files/rules';
import { limitEntries, type PerLimit, type Wish } from '../plan/limits';
import { formatDuration, formatExactSize, formatSize, GiB, MiB } from '../plan/units';
import { inertJson } from '../text/json';
import { count, percent } from '../text/phrases';
import { longestName } from './entry';
import type { JobSummary } from './summary';

/** Fewer runs say too little about the next one to lower its limit. */
const enoughRuns = 5;
const leastLimit = 256 * MiB;
/** A rarer kill, of a job that otherwise stays far from its limit, is the runaway that the limit is there for. */
const frequentKills = 0.1;
/** A policy file has a size limit, and a reader less patience. */
const mostRules = 100;

/** Room to grow, since a policy is seldom edited. */
function fittingLimit({ largestFinishedBytes, suggestedBytes }: JobSummary): number {
  return roundUpSize(Math.max(leastLimit, 1.5 * (largestFinishedBytes ?? 0), suggestedBytes ?? 0));
}

export function isFarTooGenerous(job: JobSummary): boolean {
  const { finished, kills, largestBytes, limitBytes } = job;
  if (finished < enoughRuns || kills > 0 || limitBytes === null) return false;
  return limitBytes >= 4 * (largestBytes ?? 0) && limitBytes >= fittingLimit(job) + GiB / 2;
}

interface Change {
  defaults: PerLimit<Wish>;
  reason: string;
}

function memoryChange(job: JobSummary): Change | undefined {
  const { runs, finished, killsAtLimit, largestBytes, limitBytes, limitSource } = job;
  const largest = job.largestFinishedBytes ?? 0;
  const change = (memory: number, reason: string): Change => ({ defaults: { memory }, reason });
  // Room for what a run needed before it was cancelled, too.
  const fitting = Math.max(fittingLimit(job), roundUpSize(Math.max(MiB, largestBytes ?? 0)));
  const needed = `needed at most ${formatSize(largestBytes ?? 0)}`;
  if (limitBytes === null) return finished >= enoughRuns ? change(fitting, `has no limit, and ${needed}`) : undefined;
  // A default does not reach a job that names its own limit.
  if (!limitSource?.startsWith('policy')) return undefined;
  const limit = formatSize(limitBytes);
  if (killsAtLimit > 0 && (killsAtLimit >= frequentKills * runs || largest >= 0.7 * limitBytes)) {
    return change(
      Math.max(fitting, roundUpSize(2 * limitBytes)),
      `killed at ${limit} in ${killsAtLimit} of ${count(runs, 'run')}`,
    );
  }
  if (largest >= 0.9 * limitBytes) return change(fitting, `needed ${percent(largest, limitBytes)} of ${limit}`);
  return isFarTooGenerous(job) ? change(fitting, `${needed} of ${limit}`) : undefined;
}

function processChange({ suggestedProcesses, kills, runs, lastKill }: JobSummary): Change | undefined {
  if (suggestedProcesses === null || lastKill?.killedBy !== 'processes' || kills < frequentKills * runs)
    return undefined;
  return { defaults: { 'max-processes': suggestedProcesses }, reason: 'ran out of processes' };
}

/** YAML to put first under the policy's `rules:`. None where no limit needs to change. */
export function proposeRules(jobs: JobSummary[], policy: Policy): string[] {
  const proposals = jobs.flatMap((job) => {
    const changes = [memoryChange(job), processChange(job)].flatMap((change) => change ?? []);
    const hasPlainNames = /^[\w.-]+\/[\w.-]+$/.test(job.repository ?? '') && /^[\w-]+$/.test(job.job ?? '');
    return changes.length > 0 && hasPlainNames ? [{ job, changes }] : [];
  });
  const lines = proposals.slice(0, mostRules).flatMap(({ job, changes }) => {
    // The new rule hides the one that matches now, so it takes over what that one sets.
    const present = policy.rules?.[firstMatch(policy, job)];
    const wanted: PerLimit<Wish> = Object.assign({}, ...changes.map(({ defaults }) => defaults));
    const rule: Rule = {
      ...present,
      repository: job.repository ?? '*',
      workflow: patternFor(job.workflow ?? ''),
      job: job.job ?? '*',
      defaults: { ...present?.defaults, ...wanted },
    };
    const isHeldDown = limitEntries(wanted).some(([name, wish]) => {
      const ceiling = present?.ceilings?.[name] ?? policy.ceilings?.[name];
      if (typeof ceiling === 'number') return Number(wish) > ceiling;
      return name === 'memory' && job.limitSource === 'policy ceiling' && Number(wish) > (job.limitBytes ?? 0);
    });
    const reasons = [...changes.map(({ reason }) => reason), ...(isHeldDown ? ['the ceiling must rise too'] : [])];
    return [`  # ${reasons.join('; ')}`, `  - ${writeRule(rule)}`];
  });
  const left = proposals.length - mostRules;
  return left > 0 ? [...lines, `  # ${count(left, 'more rule')} left out: see --repository`] : lines;
}

/** What a policy can't hold, or the history has cut, is matched by `*`. */
function patternFor(name: string): string {
  const whole = name.length > longestName ? `${name.slice(0, longestName).replace(/\p{Cs}$/u, '')}*` : name;
  return whole.replace(/[^\s\P{Cc}]/gu, '*').trim() || '*';
}

function writeLimits(limits: PerLimit<Wish>): string {
  const pairs = limitEntries(limits).map(([name, wish]) => {
    if (typeof wish === 'object') return `${name}: ${wish.percent}%`;
    const isSize = typeof wish === 'number' && (name === 'swap' || name.startsWith('memory'));
    return `${name}: ${isSize ? formatExactSize(wish) : wish}`;
  });
  return `{ ${pairs.join(', ')} }`;
}

function writeRule(rule: Rule): string {
  const wait = rule['queue-timeout'];
  const fields = {
    ...Object.fromEntries(subjectKeys.map((key) => [key, inertJson(rule[key] ?? '*')])),
    defaults: rule.defaults && writeLimits(rule.defaults),
    ceilings: rule.ceilings && writeLimits(rule.ceilings),
    mode: rule.mode,
    pace: rule.pace,
    'queue-timeout': wait && (Number.isFinite(wait) ? formatDuration(wait) : 'off'),
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return `{ ${pairs.join(', ')} }`;
}
