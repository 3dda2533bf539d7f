import type { Exit, LimitOwner } from '../judge/findings';
import { formatDuration, formatSize } from '../plan/units';
import { count, percent } from '../text/phrases';
import { quote } from '../text/quote';
import type { Case } from './case';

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
      return `the limit${of(owner.limit)} on the enclosing group ${quote(owner.group ?? '')}`;
    case 'nested':
      return "a nested run's own limit";
    case 'host':
      return "the end of the host's memory";
    default:
      return 'a limit (this kernel does not say whose)';
  }
}

export const memoryLimitHit = ({ outcome, plan }: Case): string =>
  whoseLimit(outcome.oom?.owner, plan.limits.memory?.value, formatSize);

export const processLimitHit = ({ outcome, plan }: Case): string =>
  whoseLimit(outcome.forks?.owner, plan.limits['max-processes']?.value, (most) => count(most, 'process', 'processes'));

const ending = ({ code, signal }: Exit): string => (signal ? `was ended by ${signal}` : `exited with code ${code}`);

export function headlineOf(facts: Case): string {
  const { verdict, outcome, plan, options } = facts;
  const { exit, stop, neededMemory } = outcome;
  switch (verdict) {
    case 'tampered':
      return `Tampered: ${outcome.tampering}, so the command was killed.`;
    case 'out-of-memory':
      return `Out of memory: the kernel killed the command at ${memoryLimitHit(facts)}.`;
    case 'stalled':
      return `Stalled: the command thrashed at its memory limit for ${formatDuration(options['stall-timeout'] ?? 0)}, and was stopped.`;
    case 'process-limit':
      return `Process limit: the command ${ending(exit)}, likely because forks were denied at ${processLimitHit(facts)}.`;
    case 'timed-out':
      return `Timed out: the command was stopped after ${formatDuration(options.timeout ?? 0)}.`;
    case 'cancelled':
      return `Cancelled: ${stop?.reason === 'cancelled' ? stop.signal : 'a signal'} stopped the command.`;
    case 'failed':
      return `Failed: the command ${ending(exit)}${outcome.oom?.kills === 0 ? ', with no OOM kill' : ''}.`;
    case 'over-budget':
      return neededMemory === null
        ? 'Over budget: the command passed, but its needed memory is unknown, so the budget cannot be met.'
        : `Over budget: the command passed, but needed ${formatSize(neededMemory)} against a budget of ${formatSize(options['memory-budget'] ?? 0)}.`;
    default:
      if (neededMemory === null) return 'Passed.';
      if (!plan.limits.memory) return `Passed: the command needed ${formatSize(neededMemory)}.`;
      return `Passed: the command needed ${formatSize(neededMemory)} of ${formatSize(plan.memoryBound)} (${percent(neededMemory, plan.memoryBound)}).`;
  }
}
