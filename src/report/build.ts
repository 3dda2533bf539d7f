import { adviceFor } from '../advice/advise';
import { type Case, isNeedCutShort } from '../advice/case';
import { suggest } from '../advice/suggest';
import type { Findings, Stop } from '../judge/findings';
import { judge, wasOomKilled } from '../judge/judge';
import { formatVersion, type Ruling, refusedExitCode } from '../judge/verdict';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import { type Refusal, Unsupported } from '../plan/refusal';
import { detailsOf, exceededLimits, warningsOf } from './details';
import { headlineOf } from './headline';
import { labelOf } from './label';
import { queueLines } from './queue-lines';
import type { Origin, QueueFacts, Report } from './schema';

/** What is known of a run before its command starts. */
export interface RunRecord {
  id: string;
  options: RunOptions;
  origin: Origin;
  via: Case['via'];
  subject: Case['subject'];
  startedAt: Date;
  queue?: QueueFacts | undefined;
}

const toMilliseconds = (seconds: number | null): number | null => seconds && Math.round(seconds * 1000) / 1000;

/** The report of a run of which nothing was measured. */
export function blankReport({ id, options, origin, startedAt, subject, queue }: RunRecord): Report {
  return {
    formatVersion,
    id,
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
    ...(queue && subject === 'job' && { queue: { ...queue } }),
  };
}

export function refusedReport(record: RunRecord, refusal: Refusal, stop: Stop | null = null): Report {
  const report = blankReport(record);
  if (stop?.reason === 'cancelled') {
    return {
      ...report,
      verdict: 'cancelled',
      exitCode: stop.exitCode,
      headline: `Cancelled before the ${record.subject} started.`,
    };
  }
  const cause = refusal instanceof Unsupported ? 'limits cannot be enforced here, so ' : '';
  const headline = `Refused: ${cause}the ${record.subject} did not start.`;
  const whom = {
    text: "The runner's operator has set limits for every job, and only they can mend this. Show them this message.",
  };
  return {
    ...report,
    headline,
    details: refusal.problems,
    advice: [...(record.via === 'hook' ? [whom] : []), ...refusal.fixes],
  };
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

export function buildReport(
  record: RunRecord,
  plan: Plan,
  findings: Findings,
  hasGroup: boolean,
  { verdict, exitCode }: Ruling = judge(findings, record.options),
): Report {
  const facts: Case = { verdict, findings, plan, options: record.options, via: record.via, subject: record.subject };
  const suggested = suggest(facts);
  const report = underPlan(blankReport(record), plan, hasGroup);
  return {
    ...report,
    verdict,
    exitCode,
    command: findings.exit,
    exceeded: exceededLimits(facts).map(({ name }) => name),
    memory: {
      ...report.memory,
      peakBytes: findings.peakMemory,
      neededBytes: findings.neededMemory,
      neededIsLowerBound: isNeedCutShort(facts),
      alongsideBytes: findings.neededAlongside,
      peakSwapBytes: findings.peakSwap,
      peakTmpfsBytes: findings.peakTmpfs,
      oomKills: findings.oom?.kills ?? null,
      groupKills: findings.oom?.groupKills ?? null,
      oomOwner: findings.oom?.owner ?? null,
      thrashSeconds: Math.round(findings.thrashSeconds),
    },
    processes: {
      ...report.processes,
      peak: findings.peakProcesses,
      deniedForks: findings.forks?.denied ?? null,
      denialOwner: findings.forks?.owner ?? null,
      largest: findings.largest,
      likelyVictim: wasOomKilled(findings) ? (findings.likelyVictim?.name ?? null) : null,
    },
    cpu: {
      seconds: toMilliseconds(findings.cpu.seconds),
      throttledSeconds: toMilliseconds(findings.cpu.throttledSeconds),
    },
    durationSeconds: toMilliseconds(findings.durationSeconds),
    ...(findings.pacing && {
      pacing: {
        pacedSeconds: toMilliseconds(findings.pacing.pacedSeconds) ?? 0,
        costSeconds: toMilliseconds(findings.pacing.costSeconds) ?? 0,
        mostPaused: findings.pacing.mostPaused,
        unpacedBytes: Math.round(findings.pacing.unpacedBytes),
      },
    }),
    suggested,
    timeline: findings.timeline,
    headline: headlineOf(facts),
    details: [...queueLines(record.queue, facts), ...detailsOf(facts, suggested)],
    warnings: [...plan.warnings, ...warningsOf(facts)],
    advice: adviceFor(facts, suggested),
  };
}
