import { subjectOf } from '../../files/limit-sources';
import { holdingJob, JobClient } from '../../job/client';
import type { Opening } from '../../job/protocol';
import { cleanUpAfterJob } from '../../lease/clean-up';
import { parseOptions } from '../../plan/option-table';
import { runOptions } from '../../plan/options';
import { asRefusal, Refusal } from '../../plan/refusal';
import { findWorker } from '../../proc/identity';
import { refusedReport } from '../../report/build';
import { renderFolded, renderMarkdown } from '../../report/render/markdown';
import { readOrigin } from '../../run/origin';
import { type Request, startRecord } from '../../run/request';
import { errorMessage } from '../../text/errors';
import { quote } from '../../text/quote';
import { annotateReport, publish, summarizeReport } from '../publish';
import { GitHubSink } from '../sink';
import { tellEnd } from './finish';

/** `limit-action hook started`, for the runner's JOB_STARTED hook. It says nothing unless something is amiss. */
export async function onJobStarted(): Promise<void> {
  const sink = new GitHubSink('all');
  const request: Request = {
    via: 'hook',
    // No input and no variable is read, so none can lift the policy.
    options: parseOptions(runOptions, { leftovers: 'keep' }).options,
    problems: [],
    origin: readOrigin(''),
    subject: subjectOf(process.env),
    scopeAccess: 'none',
    keeper: 'itself',
  };
  const report = await open(request, sink).catch((error) =>
    refusedReport(startRecord(request, 'job'), asRefusal(error)),
  );
  if (!report) return;
  process.exitCode = report.exitCode;
  await publish(report, true, sink);
}

/** Returns the report of a refusal, if there is one. */
async function open(request: Request, sink: GitHubSink) {
  const worker = findWorker();
  if (!worker)
    throw new Refusal(['`limit-action hook` is for the job hooks of a GitHub Actions runner, and none started it.']);
  // The hook may have been set twice.
  if (holdingJob()) return undefined;
  const opening: Opening = {
    ...{ type: 'open', request, runnerPid: worker.pid, worker, reportPath: undefined },
    ...{ annotates: true, env: process.env, cwd: '/', pid: process.pid },
  };
  const answer = await JobClient.startSupervisor().ask(opening, sink);
  if (answer?.type === 'report') return answer.report;
  if (answer?.type !== 'opened') throw new Refusal(["The job's supervisor has died."]);
  sink.exportVariables(answer.variables);
  sink.exportWay(answer.way);
  for (const warning of answer.plan.warnings) sink.log([`limit-action: warning: ${warning}`]);
  return undefined;
}

/** `limit-action hook completed`. A fault in reporting never fails the job. */
export async function onJobCompleted(): Promise<void> {
  const sink = new GitHubSink('all');
  try {
    await complete(sink);
  } catch (error) {
    sink.warning(`The job could not be reported: ${quote(errorMessage(error))}.`);
  }
}

async function complete(sink: GitHubSink): Promise<void> {
  const group = holdingJob();
  if (!group) return;
  const closing = { type: 'close', via: 'hook', status: undefined, pid: process.pid } as const;
  const answer = await JobClient.reach(group.folder)?.ask(closing, sink);
  if (answer?.type !== 'closed') {
    sink.warning("The job's supervisor died. The limits held, but there is no report.");
    for (const warning of await cleanUpAfterJob(group)) sink.warning(warning);
    return;
  }

  const { report, news, wasShown } = answer;
  const isQuiet = news.length === 0 && ['passed', 'failed', 'cancelled'].includes(report.verdict);
  if (!wasShown) await summarizeReport(report, sink, isQuiet ? renderFolded : renderMarkdown);
  if (!wasShown && !isQuiet) return tellEnd(answer, sink);
  process.exitCode = answer.exitCode;
  if (!wasShown) sink.info(report.headline);
  for (const item of news) annotateReport(item, 'error', sink);
}
