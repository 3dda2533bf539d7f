import { closeJob } from '../../run/job-group';
import { replaceReport } from '../../run/report-file';
import { annotateReport, logReport, summarizeReport } from '../publish';
import { GitHubSink } from '../sink';
import { jobReport, loadJob } from './store';

/** The job action's post step. */
export async function finishJob(folder: string): Promise<void> {
  const job = loadJob(folder);
  const { annotations, summary } = job.request.options;
  const sink = new GitHubSink(annotations);
  try {
    const report = jobReport(folder, job);
    // A step that failed has said so itself, and may have had `continue-on-error`.
    const isNews = report.verdict !== 'passed' && !report.steps?.some(({ verdict }) => verdict === report.verdict);
    if (isNews) process.exitCode = report.exitCode;
    sink.attempt('the JSON report', () => replaceReport(job.reportPath, report));
    logReport(report, sink);
    sink.log(report.warnings.map((warning) => `limit-action: warning: ${warning}`));
    annotateReport(report, isNews ? 'error' : 'notice', sink);
    if (summary) summarizeReport(report, sink);
  } finally {
    for (const warning of await closeJob(job.preparation)) sink.warning(warning);
  }
}
