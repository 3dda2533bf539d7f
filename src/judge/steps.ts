import { sumPacing } from '../pace/pacer';
import { type Findings, nothingFound, type Stop } from './findings';
import { budgetRuling, judge, type Terms } from './judge';
import type { JobStatus, LoggedProcess, RunnerLog } from './runner-log';
import { gravity, type Ruling, type Verdict } from './verdict';

/** One process of the worker's and all that it started, as a supervision saw it. */
export interface Watched {
  pid: number | undefined;
  /** The runner's id for the step, and the action that it uses. */
  id: string | null;
  action: string | null;
  startedAt: Date;
  findings: Findings;
  /** Whether its own log has its verdict. */
  wasTold: boolean;
  /** Whether we know that it ended in failure, without the runner's log. */
  hasFailed: boolean;
}

/** A step as the workflow's author knows it. A composite action is one step, and many processes. */
export interface JudgedStep extends Watched {
  name: string;
  ruling: Ruling;
}

export const runnersCancel: Stop = { reason: 'cancelled', signal: null, exitCode: 130 };

/** Whoever was to tell of the end has gone without a word. */
export const loss: Stop = { reason: 'cancelled', signal: null, exitCode: 137, isLoss: true };

/** A limit, a timeout or a budget has decided, and not the step itself or the runner. */
const isOurs = (verdict: Verdict): boolean => !['passed', 'failed', 'cancelled'].includes(verdict);
const isLost = ({ stop }: Findings): boolean => stop?.reason === 'cancelled' && stop.isLoss === true;

function complete(watched: Watched, logged: LoggedProcess | undefined, terms: Terms): Omit<JudgedStep, 'name'> {
  const exit =
    watched.findings.exit ?? (logged?.exitCode === undefined ? null : { code: logged.exitCode, signal: null });
  const stop = watched.findings.stop ?? (logged?.wasCancelled ? runnersCancel : null);
  const findings = { ...watched.findings, exit, stop };
  // The budget is the job's to meet where a step was too brief to be measured.
  const ruling = judge(findings, findings.neededMemory === null ? { ...terms, 'memory-budget': undefined } : terms);
  const hasFailed = logged?.exitCode === undefined ? watched.hasFailed : logged.exitCode !== 0;
  return { ...watched, findings, ruling, hasFailed };
}

function unseen(pid: number, startedAt: Date): Watched {
  return { pid, id: null, action: null, startedAt, findings: nothingFound, wasTold: false, hasFailed: false };
}

/** The runner makes up `__run_2` for a step without an `id`, and act its index. */
const fallbackName = ({ id, action }: Watched, index: number): string =>
  id && !/^(__|\d+$)/.test(id) ? id : (action ?? `unnamed step ${index + 1}`);

/** With a log, the steps that were too brief to be seen are listed too, unless their pids are `hidden`. */
export function judgeSteps(
  watched: Watched[],
  log: RunnerLog,
  hidden: Set<number> | 'all',
  terms: Terms,
): JudgedStep[] {
  for (const { pid, id } of watched) if (pid) log.claim(pid, id);
  const byPid = new Map<number | undefined, Watched[]>();
  for (const one of watched) byPid.set(one.pid, [...(byPid.get(one.pid) ?? []), one]);
  let startedAt = watched[0]?.startedAt ?? new Date();

  const named = log.steps.flatMap(({ name, processes }): JudgedStep[] => {
    const parts = processes.flatMap((logged, index) => {
      const isBrief = logged.exitCode !== undefined && hidden !== 'all' && !hidden.has(logged.pid);
      const found = byPid.get(logged.pid) ?? (isBrief ? [unseen(logged.pid, startedAt)] : []);
      byPid.delete(logged.pid);
      startedAt = found[0]?.startedAt ?? startedAt;
      return found.map((one) => ({ ...complete(one, logged, terms), isLast: index === processes.length - 1 }));
    });
    const [first] = parts.toSorted(mostTellingFirst);
    if (!first) return [];
    const last = parts.at(-1) ?? first;
    const seconds = parts.flatMap(({ findings }) => findings.durationSeconds ?? []);
    const durationSeconds = seconds.length > 0 ? seconds.reduce((a, b) => a + b) : null;
    // Only its last process decides whether a step has failed, unless a limit did.
    const { ruling, findings } = isOurs(first.ruling.verdict) ? first : last;
    const { exit, stop } = findings;
    return [{ ...first, name, ruling, findings: { ...first.findings, exit, stop, durationSeconds } }];
  });
  const unnamed = [...byPid.values()].flat().map((one, index) => ({
    ...complete(one, undefined, terms),
    name: fallbackName(one, index),
  }));
  return [...named, ...unnamed];
}

function mostTellingFirst(a: Omit<JudgedStep, 'name'>, b: Omit<JudgedStep, 'name'>): number {
  const weight = ({ ruling }: typeof a): number => (isOurs(ruling.verdict) ? gravity(ruling.verdict) : 0);
  return weight(b) - weight(a) || (b.findings.neededMemory ?? -1) - (a.findings.neededMemory ?? -1);
}

/** A step that the workflow cancelled, or allowed to fail, does not count against a job that the runner calls green. */
export function withSteps(findings: Findings, steps: JudgedStep[], status: JobStatus | undefined): Findings {
  const counts = ({ ruling, findings: own }: JudgedStep): boolean =>
    isOurs(ruling.verdict) || isLost(own) || (ruling.verdict === 'failed' && status !== 'success');
  const parts = steps.filter(counts).map(({ ruling }) => ruling);
  if (status === 'failure') parts.push({ verdict: 'failed', exitCode: 1 });
  const pacing = sumPacing(steps.flatMap((step) => step.findings.pacing ?? []));
  return { ...findings, parts, pacing, stop: findings.stop ?? (status === 'cancelled' ? runnersCancel : null) };
}

/** What the job's end has to tell. Without a `step`, it is about the job as a whole. */
export interface News {
  ruling: Ruling;
  step?: JudgedStep;
  /** No step has failed for it. */
  fails: boolean;
}

/** `unshownKill` is a background process's OOM kill that cost no step its result. */
export function findNews(findings: Findings, steps: JudgedStep[], unshownKill: boolean, terms: Terms): News[] {
  const ofSteps = steps
    .filter((step) => (isOurs(step.ruling.verdict) || isLost(step.findings)) && !(step.wasTold && step.hasFailed))
    .map((step) => ({ ruling: step.ruling, step, fails: !step.hasFailed }));
  const isShown = (verdict: Verdict): boolean => steps.some(({ ruling }) => ruling.verdict === verdict);
  const alone = (part: Partial<Findings>): Ruling =>
    judge({ ...nothingFound, ...part }, { ...terms, 'memory-budget': undefined });
  const budget = budgetRuling(findings, terms);
  const ofJob = [
    findings.tampering && !isShown('tampered') && alone({ tampering: findings.tampering }),
    unshownKill && alone({ oom: findings.oom }),
    budget && !isShown('over-budget') && budget,
  ].flatMap((ruling) => (ruling && ruling.verdict !== 'passed' ? { ruling, fails: true } : []));
  return [...ofSteps, ...ofJob].sort((a, b) => gravity(b.ruling.verdict) - gravity(a.ruling.verdict));
}
