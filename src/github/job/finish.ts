import { replaceReport } from '../../files/report-file';
import { cleanUpAfter } from '../../run/clean-up';
import { errorMessage } from '../../text/errors';
import { quote } from '../../text/quote';
import { annotateReport, logReport, summarizeReport } from '../publish';
import { type GitHubSink, postSink } from '../sink';
import { jobReport, loadJob } from './store';

/** The job action's post step. */
export async function finishJob(folder: string, group: string | undefined): Promise<void> {
  const sink = postSink();
  try {
    reportJob(folder, sink);
  } catch (error) {
    process.exitCode = 1;
    sink.annotate('error', [
      `The job's record is lost: ${quote(errorMessage(error))}. No step may empty \`runner.temp\`.`,
    ]);
  }
  if (group) for (const warning of await cleanUpAfter(group)) sink.warning(warning);
}

function reportJob(folder: string, sink: GitHubSink): void {
  const job = loadJob(folder);
  const report = jobReport(folder, job);
  // A step that failed has said so itself, and may have had `continue-on-error`.
  const isNews = report.verdict !== 'passed' && !report.steps?.some(({ verdict }) => verdict === report.verdict);
  if (isNews) process.exitCode = report.exitCode;
  sink.attempt('the JSON report', () => replaceReport(job.reportPath, report));
  logReport(report, sink);
  sink.log(report.warnings.map((warning) => `limit-action: warning: ${warning}`));
  annotateReport(report, isNews ? 'error' : 'notice', sink);
  if (job.request.options.summary) summarizeReport(report, sink);
}
