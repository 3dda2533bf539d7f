import { newGroupName } from '../cgroup/names';
import { runnersCancel } from '../judge/steps';
import { limitEntries } from '../plan/limits';
import { asRefusal } from '../plan/refusal';
import { mergeLayers, type Wishes } from '../plan/wishes';
import { isAlive } from '../proc/identity';
import { standBackFromOomKiller } from '../proc/oom-score';
import { blankReport, type RunRecord, refusedReport, underPlan } from '../report/build';
import type { Report } from '../report/schema';
import type { Sink } from '../report/sink';
import { prepare, setsLimits, wishesOf } from '../run/prepare';
import type { Request } from '../run/request';
import { startRecord } from '../run/request';
import { recordInHistory } from './history-entry';
import { checkHoldable } from './holdable';
import { Job } from './job';
import { JobGroups } from './job-groups';
import type { Opened, Opening } from './protocol';
import { Queueing } from './queueing';
import { WorkerLog } from './worker-log';

/** Probes, plans and acquires, and takes hold of the worker. `gone` fires if whoever asked has gone. */
export async function openJob(opening: Opening, sink: Sink, gone: AbortSignal): Promise<{ job?: Job; answer: Opened }> {
  for (const name of ['PATH', 'HOME', 'XDG_STATE_HOME']) if (opening.env[name]) process.env[name] = opening.env[name];
  standBackFromOomKiller();
  const { request, worker } = opening;
  const record = startRecord(request, 'job');
  const queueing = request.via === 'hook' && worker ? new Queueing(request.subject, worker) : undefined;
  try {
    return await admit(opening, record, queueing, sink, gone);
  } catch (error) {
    queueing?.leave();
    if (request.via === 'hook') recordInHistory(opening, reportOfFailedOpening(record, error));
    throw error;
  }
}

export function reportOfFailedOpening(record: RunRecord, error: unknown): Report {
  const isCancel = error instanceof Error && error.name === 'AbortError';
  return refusedReport(record, asRefusal(error), isCancel ? runnersCancel : null);
}

async function admit(
  opening: Opening,
  record: RunRecord,
  queueing: Queueing | undefined,
  sink: Sink,
  gone: AbortSignal,
): Promise<{ job?: Job; answer: Opened }> {
  const log = new WorkerLog(opening.runnerPid);
  const { request, wishes } = underPolicyMode(opening.request, await wishesOf(opening.request));

  const cancelled = new AbortController();
  // The runner does not interrupt a hook.
  const timer = setInterval(() => {
    if (log.catchUp().status === 'cancelled' || (opening.worker && !isAlive(opening.worker))) cancelled.abort();
  }, 500);
  const name = newGroupName('job', request.keeper);
  const signal = AbortSignal.any([gone, cancelled.signal]);
  const { plan, lease, route } = await prepare(request, wishes, {
    name,
    limitsOf: () => ({}),
    async beforeAcquiring(planned, { parent }) {
      checkHoldable(opening, planned, parent);
      await queueing?.wait(parent.child(name), { plan: planned, timeout: wishes.queueTimeout }, record, signal, sink);
    },
    signal,
    sink,
  }).finally(() => clearInterval(timer));
  if (!lease || !route) {
    const report = underPlan(blankReport(startRecord(request, 'job')), plan, false);
    const passed = { ...report, verdict: 'passed', exitCode: 0, headline: 'Passed.', warnings: plan.warnings } as const;
    return { answer: { type: 'opened', report: passed, plan, group: undefined, variables: {} } };
  }

  const groups = new JobGroups(lease, route, opening.worker);
  try {
    await groups.build(plan);
    const job = new Job({ ...opening, request }, plan, groups, log, record, queueing);
    return { job, answer: job.opened() };
  } catch (error) {
    groups.dissolve();
    throw error;
  }
}

/** Where the operator only measures, a job that nobody asked to limit runs exactly as it would without us. */
function underPolicyMode(request: Request, wishes: Wishes): { request: Request; wishes: Wishes } {
  if (request.via !== 'hook' || (wishes.policyMode === 'enforce' && setsLimits(wishes))) return { request, wishes };
  const ceilings = limitEntries(wishes.ceilings).filter(([name]) => name !== 'memory-reservation');
  const asked = {
    ...mergeLayers([{ source: 'policy ceiling', wishes: Object.fromEntries(ceilings) }]),
    ...wishes.asked,
  };
  const options = { ...request.options, mode: 'measure', 'on-oom': 'continue', 'on-unsupported': 'warn' } as const;
  return { request: { ...request, options }, wishes: { ...wishes, asked, ceilings: {} } };
}
