import type { Outcome, Stop } from '../judge/findings';
import { decideVerdict, refusedExitCode, wasOomKilled } from '../judge/judge';
import { formatVersion } from '../judge/verdict';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import { type Refusal, Unsupported } from '../plan/refusal';
import { adviceFor } from './advice';
import type { Case } from './case';
import { detailsOf, exceededLimits, warningsOf } from './details';
import { headlineOf } from './headline';
import { labelOf } from './label';
import type { Origin, Report } from './schema';
import { isNeedCutShort, suggest } from './suggest';

/** What is known of a run before its command starts. */
export interface RunRecord {
  options: RunOptions;
  origin: Origin;
  via: Case['via'];
  startedAt: Date;
}

export const toMilliseconds = (seconds: number | null): number | null => seconds && Math.round(seconds * 1000) / 1000;

/** The report of a run of which nothing was measured. */
export function blankReport({ options, origin, startedAt }: RunRecord): Report {
  return {
    formatVersion,
    id: `${startedAt.getTime().toString(36)}-${Math.random().toString(36).slice(2)}`,
    label: labelOf(origin),
    origin,
    startedAt: startedAt.toISOString(),
    verdict: 'refused',
    exitCode: refusedExitCode,
    enforced: false,
    mode: options.mode,
    command: null,
    limits: {},
    measured: {},
    exceeded: [],
    memory: {
      boundBytes: null,
      budgetBytes: options['memory-budget'] ?? null,
      peakBytes: null,
      neededBytes: null,
      neededIsLowerBound: false,
      alongsideBytes: 0,
      peakSwapBytes: null,
      peakTmpfsBytes: null,
      oomKills: null,
      groupKills: null,
      oomOwner: null,
      thrashSeconds: 0,
    },
    processes: { bound: null, peak: null, deniedForks: null, denialOwner: null, largest: [], likelyVictim: null },
    cpu: { seconds: null, throttledSeconds: null },
    durationSeconds: null,
    timeoutSeconds: options.timeout ?? null,
    suggested: { memoryBytes: null, maxProcesses: null },
    timeline: null,
    headline: '',
    details: [],
    warnings: [],
    advice: [],
  };
}

export function refusedReport(record: RunRecord, refusal: Refusal, stop: Stop | null = null): Report {
  const report = blankReport(record);
  if (stop?.reason === 'cancelled') {
    return {
      ...report,
      verdict: 'cancelled',
      exitCode: stop.exitCode,
      headline: 'Cancelled before the command started.',
    };
  }
  const cause = refusal instanceof Unsupported ? 'limits cannot be enforced here, so ' : '';
  const headline = `Refused: ${cause}the command did not start.`;
  return { ...report, headline, details: refusal.problems, advice: refusal.fixes };
}

/** The fields that say which limits held. */
export function underPlan(report: Report, plan: Plan, hasGroup: boolean): Report {
  return {
    ...report,
    enforced: hasGroup && report.mode === 'enforce',
    limits: plan.limits,
    measured: plan.measured,
    memory: { ...report.memory, boundBytes: plan.memoryBound },
    processes: { ...report.processes, bound: plan.processBound },
  };
}

export function buildReport(record: RunRecord, plan: Plan, outcome: Outcome, hasGroup: boolean): Report {
  const { verdict, exitCode } = decideVerdict(outcome, record.options);
  const facts: Case = { verdict, outcome, plan, options: record.options, via: record.via };
  const suggested = suggest(facts);
  const report = underPlan(blankReport(record), plan, hasGroup);
  return {
    ...report,
    verdict,
    exitCode,
    command: outcome.exit,
    exceeded: exceededLimits(facts).map(({ name }) => name),
    memory: {
      ...report.memory,
      peakBytes: outcome.peakMemory,
      neededBytes: outcome.neededMemory,
      neededIsLowerBound: isNeedCutShort(facts),
      alongsideBytes: outcome.neededAlongside,
      peakSwapBytes: outcome.peakSwap,
      peakTmpfsBytes: outcome.peakTmpfs,
      oomKills: outcome.oom?.kills ?? null,
      groupKills: outcome.oom?.groupKills ?? null,
      oomOwner: outcome.oom?.owner ?? null,
      thrashSeconds: Math.round(outcome.thrashSeconds),
    },
    processes: {
      ...report.processes,
      peak: outcome.peakProcesses,
      deniedForks: outcome.forks?.denied ?? null,
      denialOwner: outcome.forks?.owner ?? null,
      largest: outcome.largest,
      likelyVictim: wasOomKilled(outcome) ? (outcome.likelyVictim?.name ?? null) : null,
    },
    cpu: {
      seconds: toMilliseconds(outcome.cpu.seconds),
      throttledSeconds: toMilliseconds(outcome.cpu.throttledSeconds),
    },
    durationSeconds: toMilliseconds(outcome.durationSeconds),
    suggested,
    timeline: outcome.timeline,
    headline: headlineOf(facts),
    details: detailsOf(facts),
    warnings: [...plan.warnings, ...warningsOf(facts)],
    advice: adviceFor(facts, suggested),
  };
}
