import { newGroupName } from '../cgroup/names';
import { refusedExitCode } from '../judge/verdict';
import type { Command } from '../launch/command';
import { asRefusal } from '../plan/refusal';
import { buildReport, refusedReport } from '../report/build';
import { announce } from '../report/live';
import type { Report } from '../report/schema';
import type { Sink } from '../report/sink';
import { Interruptions } from './interruptions';
import { runLimited } from './limited';
import { type Prepared, prepare, wishesOf } from './prepare';
import { type Request, startRecord } from './request';
import type { Run } from './start';
import { runUnlimited } from './unlimited';

/**
 * Runs one command. It tells `sink` every warning of the report that it returns.
 * Whatever goes wrong before the command starts comes back as a report of a refusal.
 */
export async function execute(request: Request, command: Command, sink: Sink, given?: Prepared): Promise<Report> {
  // Should this process ever end without a report, it must not look like a pass.
  process.exitCode = refusedExitCode;
  const record = startRecord(request);
  const interruptions = new Interruptions(request.via === 'cli', command.inheritance?.ignoredSignals);
  let hasStarted = false;

  try {
    const { plan, lease } =
      given ??
      (await prepare(request, await wishesOf(request), {
        name: newGroupName('run', request.options.leftovers === 'keep' ? request.keeper : undefined),
        limitsOf: ({ limits }) => limits,
        signal: interruptions.signal,
        sink,
      }));
    announce(plan, lease !== undefined, sink);
    const run: Run = {
      request,
      command: { ...command, env: { ...command.env, LIMIT_JOBS: String(plan.parallelJobs) } },
      plan,
      sink,
      interruptions,
      onStart: () => {
        hasStarted = true;
      },
    };
    const findings = await (lease ? runLimited(run, lease) : runUnlimited(run));
    const report = buildReport(record, plan, findings, lease !== undefined);
    for (const warning of report.warnings.slice(plan.warnings.length)) sink.warning(warning);
    return report;
  } catch (error) {
    // Once the command has run, `refused` would be a lie.
    if (hasStarted) throw error;
    return refusedReport(record, asRefusal(error), interruptions.stop);
  }
}
