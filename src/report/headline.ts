import type { Case } from '../advice/case';
import type { Bystander, Exit, LimitOwner, Stop, Tampering } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import { sharedSlice } from '../plan/host-facts';
import type { Plan } from '../plan/plan';
import { formatDuration, formatSize } from '../plan/units';
import { count, percent } from '../text/phrases';
import { quote } from '../text/quote';
import { describeContainerKill } from './containers';

/** Names the limit that was hit. `own` is this run's value for it. */
function whoseLimit(
  owner: LimitOwner | null | undefined,
  own: number | undefined,
  format: (value: number) => string,
): string {
  const of = (value: number | undefined): string => (value === undefined ? '' : ` of ${format(value)}`);
  switch (owner?.kind) {
    case 'own':
      return `its limit${of(own)}`;
    case 'job':
      return `the limit${of(owner.limit)} that the job's steps share`;
    case 'enclosing':
      if (owner.group?.endsWith(`/${sharedSlice}`))
        return `the cap${of(owner.limit)} that all runners of this host share`;
      return `the limit${of(owner.limit)} on the enclosing group ${quote(owner.group ?? '')}`;
    case 'nested':
      return "a nested run's own limit";
    case 'host':
      return "the end of the host's memory";
    default:
      return 'a limit (this kernel does not say whose)';
  }
}

export const memoryLimitHit = ({ findings, plan }: Case): string =>
  whoseLimit(findings.oom?.owner, plan.limits.memory?.value, formatSize);

export const processLimitHit = ({ findings, plan }: Case): string =>
  whoseLimit(findings.forks?.owner, plan.limits['max-processes']?.value, (most) => count(most, 'process', 'processes'));

const ending = ({ code, signal }: Exit): string => (signal ? `was ended by ${signal}` : `exited with code ${code}`);

function describeKill({ name, step, owner, container }: Bystander, plan: Plan): string {
  const shared: LimitOwner = owner.kind === 'own' ? { kind: 'job', limit: plan.limits.memory?.value } : owner;
  if (container) return describeContainerKill(container, whoseLimit(shared, undefined, formatSize));
  const victim = `${name ? `${quote(name)}, ` : ''}a process of ${step ? `the step ${quote(step)}` : 'another step'}`;
  return `the kernel killed ${victim}, at ${whoseLimit(shared, undefined, formatSize)}`;
}

const jobsNeed = ({ jobNeededBytes }: Bystander): string =>
  jobNeededBytes === null ? '' : ` Together the steps needed at least ${formatSize(jobNeededBytes)}.`;

/** For the log of a step that runs while another's process is killed. */
export const bystanderLine = (bystander: Bystander, plan: Plan): string =>
  `Out of memory: ${describeKill(bystander, plan)}.${jobsNeed(bystander)}`;

function describeTampering(tampering: Tampering | null): string {
  switch (tampering?.kind) {
    case 'setting':
      return `${quote(tampering.file)} was changed from ${quote(tampering.from)} to ${quote(tampering.to)}`;
    case 'controller':
      return `the ${quote(tampering.name)} controller was switched off`;
    case 'escape':
      return `a process moved itself to ${quote(tampering.group)}`;
    default:
      return 'the group was removed';
  }
}

function describeCancel(stop: Stop | null, subject: Case['subject']): string {
  if (stop?.reason !== 'cancelled' || !stop.isLoss) {
    return `${(stop?.reason === 'cancelled' && stop.signal) || 'the runner'} stopped the ${subject}`;
  }
  return subject === 'job' ? 'the job was cut off before its end' : `the ${subject} never reported its end`;
}

export function headlineOf(facts: Case): string {
  const { verdict, findings, plan, options, subject } = facts;
  const { exit, stop, neededMemory, bystander, forks } = findings;
  const it = `the ${subject}`;
  switch (verdict) {
    case 'tampered':
      return `Tampered: ${describeTampering(findings.tampering)}${subject === 'job' ? '' : `, so ${it} was stopped`}.`;
    case 'out-of-memory':
      if (bystander && !wasOomKilled(findings))
        return `Out of memory: ${it} failed after ${describeKill(bystander, plan)}.`;
      if (findings.containers?.kill)
        return `Out of memory: ${describeContainerKill(findings.containers.kill, memoryLimitHit(facts))}.`;
      if (subject !== 'job') return `Out of memory: the kernel killed ${it} at ${memoryLimitHit(facts)}.`;
      return `Out of memory: the kernel killed a background process of the job at ${memoryLimitHit(facts)}.`;
    case 'stalled':
      return `Stalled: ${it} thrashed at its memory limit for ${formatDuration(options['stall-timeout'] ?? 0)}, and was stopped.`;
    case 'process-limit':
      if (stop?.reason === verdict)
        return `Process limit: ${it} passed ${processLimitHit(facts)} in its first moments, and was stopped.`;
      return exit
        ? `Process limit: ${it} ${ending(exit)}, likely because forks were denied at ${processLimitHit(facts)}.`
        : `Process limit: the kernel denied ${it} ${count(forks?.denied ?? 0, 'fork')} at ${processLimitHit(facts)}.`;
    case 'timed-out':
      return `Timed out: ${it} was stopped after ${formatDuration(options.timeout ?? 0)}.`;
    case 'cancelled':
      return `Cancelled: ${describeCancel(stop, subject)}.`;
    case 'failed':
      if (!exit) return 'Failed: a step failed, and no limit was the cause.';
      return `Failed: ${it} ${ending(exit)}.`;
    case 'over-budget':
      return neededMemory === null
        ? `Over budget: the needed memory of ${it} is unknown, so the budget cannot be met.`
        : `Over budget: ${it} ${subject === 'job' ? '' : 'passed, but '}needed ${formatSize(neededMemory)} against a budget of ${formatSize(options['memory-budget'] ?? 0)}.`;
    default:
      if (neededMemory === null) return 'Passed.';
      if (!plan.limits.memory) return `Passed: ${it} needed ${formatSize(neededMemory)}.`;
      return `Passed: ${it} needed ${formatSize(neededMemory)} of ${formatSize(plan.memoryBound)} (${percent(neededMemory, plan.memoryBound)}).`;
  }
}
