import type { RunOptions } from '../plan/options';
import type { Findings, Stop } from './findings';
import { gravity, oomExitCode, type Ruling, refusedExitCode } from './verdict';

export type Terms = Pick<RunOptions, 'on-oom' | 'memory-budget'>;

/** How a shell passes on SIGINT, SIGKILL, SIGSEGV, SIGPIPE and SIGTERM: none comes of a denied fork. */
const unrelatedExitCodes = [130, 137, 139, 141, 143];

const outOfMemory: Ruling = { verdict: 'out-of-memory', exitCode: oomExitCode };
const tampered: Ruling = { verdict: 'tampered', exitCode: refusedExitCode };

export function wasOomKilled({ oom }: Pick<Findings, 'oom'>): boolean {
  return oom !== null && oom.kills > 0 && oom.owner?.kind !== 'nested';
}

/** The one verdict on a command, a step or a job. */
export function judge(findings: Findings, terms: Terms): Ruling {
  const own = ownRuling(findings, terms) ?? budgetRuling(findings, terms) ?? { verdict: 'passed', exitCode: 0 };
  // On a tie a step's ruling stands, since it has the story.
  return [...findings.parts, own].reduce((worst, next) =>
    gravity(next.verdict) > gravity(worst.verdict) ? next : worst,
  );
}

function ownRuling(findings: Findings, terms: Terms): Ruling | undefined {
  const { exit, stop, forks, bystander } = findings;
  if (findings.tampering) return tampered;
  if (stop) return stopRuling(stop);
  const failsOnOom = terms['on-oom'] !== 'continue';
  if (wasOomKilled(findings) && (failsOnOom || exit?.code === oomExitCode)) return outOfMemory;
  if (!exit || exit.code === 0) return undefined;
  // A limit of the container's own is the script's to deal with, unless the script ends of it.
  if (findings.containers?.kill && exit.code === oomExitCode) return outOfMemory;
  if (bystander && failsOnOom) return outOfMemory;
  const isUnrelated = exit.signal ? exit.signal !== 'SIGABRT' : unrelatedExitCodes.includes(exit.code);
  return { verdict: forks?.denied && !isUnrelated ? 'process-limit' : 'failed', exitCode: exit.code };
}

function stopRuling(stop: Stop): Ruling {
  if (stop.reason === 'cancelled') return { verdict: 'cancelled', exitCode: stop.exitCode };
  if (stop.reason === 'out-of-memory') return outOfMemory;
  if (stop.reason === 'process-limit') return { verdict: 'process-limit', exitCode: 1 };
  return stop.reason === 'tampered' ? tampered : { verdict: stop.reason, exitCode: 124 };
}

export function budgetRuling({ neededMemory }: Findings, { 'memory-budget': budget }: Terms): Ruling | undefined {
  const isMet = budget === undefined || (neededMemory !== null && neededMemory <= budget);
  return isMet ? undefined : { verdict: 'over-budget', exitCode: 1 };
}
