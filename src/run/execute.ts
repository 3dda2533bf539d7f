import { refusedExitCode } from '../judge/judge';
import type { Command } from '../launch/command';
import type { Plan } from '../plan/plan';
import { asRefusal, Refusal } from '../plan/refusal';
import { buildReport, type RunRecord, refusedReport } from '../report/build';
import { limitsLine } from '../report/live';
import type { Report } from '../report/schema';
import { runLimited } from './limited';
import type { Preparation } from './prepare';
import type { Request, Run, Sink } from './request';
import { hasTerminal, Stopper } from './stopper';
import { runUnlimited } from './unlimited';

/**
 * The engine. It tells `sink` every warning of the report that it returns.
 * Whatever goes wrong before the command starts comes back as a report of a refusal.
 */
export async function execute(
  request: Request,
  command: Command,
  sink: Sink,
  prepare: (request: Request) => Promise<Preparation>,
): Promise<Report> {
  // Should this process ever end without a report, it must not look like a pass.
  process.exitCode = refusedExitCode;
  const record = startRecord(request);
  const sharesTerminal = request.via === 'cli' && hasTerminal();
  const stopper = new Stopper(sharesTerminal);

  try {
    const { plan, site } = await prepare(request);
    if (stopper.stop) throw new Refusal(['The run was cancelled before the command started.']);
    announce(plan, site !== undefined, sink);
    const env = { ...command.env, LIMIT_JOBS: String(plan.parallelJobs) };
    const run: Run = { request, command: { ...command, env }, plan, sink, stopper, sharesTerminal };
    sink.launching?.();
    const outcome = await (site ? runLimited(run, site) : runUnlimited(run));
    const report = buildReport(record, plan, outcome, site !== undefined);
    for (const warning of report.warnings.slice(plan.warnings.length)) sink.warning(warning);
    return report;
  } catch (error) {
    // Once the command has run, `refused` would be a lie.
    if (stopper.hasTarget && !(error instanceof Refusal)) throw error;
    return refusedReport(record, asRefusal(error), stopper.finish(undefined));
  }
}

export function startRecord({ options, origin, via }: Request): RunRecord {
  return { options, origin, via, startedAt: new Date() };
}

export function announce(plan: Plan, hasGroup: boolean, sink: Sink): void {
  if (hasGroup) sink.info(limitsLine(plan));
  for (const notice of plan.notices) sink.notice(notice);
  for (const warning of plan.warnings) sink.warning(warning);
}
