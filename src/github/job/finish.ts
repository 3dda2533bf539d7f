import * as core from '@actions/core';
import { variablesToLeave } from '../../containers/way';
import { replaceReport } from '../../files/report-file';
import { JobClient } from '../../job/client';
import type { Closed } from '../../job/protocol';
import type { JobStatus } from '../../judge/runner-log';
import { refusedExitCode } from '../../judge/verdict';
import { cleanUpAfterJobAt } from '../../lease/clean-up';
import { blankReport } from '../../report/build';
import type { Report } from '../../report/schema';
import { startRecord } from '../../run/request';
import { readInputs } from '../inputs';
import { jobOptions } from '../options';
import { annotateReport, logReport, publish, summarizeReport } from '../publish';
import { actionRequest } from '../request';
import { GitHubSink } from '../sink';

const statuses: JobStatus[] = ['success', 'failure', 'cancelled'];

/** The job action's post step. */
export async function finishJob(group: string): Promise<void> {
  const { options } = readInputs(jobOptions, process.env);
  const sink = new GitHubSink(options.annotations);
  // For the post steps of earlier actions, which come after this one.
  sink.exportVariables(variablesToLeave(JSON.parse(core.getState('way') || 'null'), process.env));
  const status = statuses.find((known) => known === options['job-status']);
  const answer = await JobClient.reach(group)?.ask({ type: 'close', via: 'action', status, pid: process.pid }, sink);
  if (answer?.type === 'closed') {
    if (options.summary) await summarizeReport(answer.report, sink);
    tellEnd(answer, sink);
    // Any other verdict has had its annotation, here or in a step.
    if (answer.report.verdict === 'passed') annotateReport(answer.report, 'notice', sink);
    return;
  }

  const report: Report = {
    ...blankReport(startRecord(actionRequest({ ...options, 'report-path': '' }, []), 'job')),
    verdict: 'cancelled',
    exitCode: refusedExitCode,
    headline: "Cancelled: the job's supervisor died, so what happened under the limits is unknown.",
    advice: [{ text: "Look for a step that kills all of its user's processes, and run the job again." }],
  };
  process.exitCode = report.exitCode;
  sink.attempt('the JSON report', () => replaceReport(core.getState('report'), report));
  await publish(report, options.summary, sink);
  for (const warning of await cleanUpAfterJobAt(group)) sink.warning(warning);
}

export function tellEnd({ report, news, exitCode }: Closed, sink: GitHubSink): void {
  process.exitCode = exitCode;
  logReport(report, sink);
  const ofSteps = (report.steps ?? []).flatMap(({ label, warnings }) => warnings.map((text) => `${label}: ${text}`));
  sink.log([...ofSteps, ...report.warnings].map((warning) => `limit-action: warning: ${warning}`));
  for (const item of news) annotateReport(item, 'error', sink);
}
