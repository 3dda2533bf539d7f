import type { RunOptions } from '../plan/options';
import type { Outcome } from './findings';
import type { Verdict } from './verdict';

export const refusedExitCode = 125;
export const oomExitCode = 137;
export const abortExitCode = 134;

/** How a shell passes on SIGINT, SIGKILL, SIGSEGV, SIGPIPE and SIGTERM: none comes of a denied fork. */
const unrelatedExitCodes = [130, 137, 139, 141, 143];

export function wasOomKilled({ oom }: Outcome): boolean {
  return oom !== null && oom.kills > 0 && oom.owner?.kind !== 'nested';
}

export function decideVerdict(
  outcome: Outcome,
  options: Pick<RunOptions, 'on-oom' | 'memory-budget'>,
): { verdict: Verdict; exitCode: number } {
  const { exit, stop, forks, neededMemory } = outcome;
  if (outcome.tampering) return { verdict: 'tampered', exitCode: refusedExitCode };
  if (stop) return { verdict: stop.reason, exitCode: stop.reason === 'cancelled' ? stop.exitCode : 124 };
  if (wasOomKilled(outcome) && (options['on-oom'] === 'fail' || exit.code === oomExitCode)) {
    return { verdict: 'out-of-memory', exitCode: oomExitCode };
  }
  if (exit.code !== 0) {
    const isUnrelated = exit.signal ? exit.signal !== 'SIGABRT' : unrelatedExitCodes.includes(exit.code);
    return { verdict: forks?.denied && !isUnrelated ? 'process-limit' : 'failed', exitCode: exit.code };
  }
  const budget = options['memory-budget'];
  if (budget !== undefined && (neededMemory === null || neededMemory > budget))
    return { verdict: 'over-budget', exitCode: 1 };
  return { verdict: 'passed', exitCode: 0 };
}
