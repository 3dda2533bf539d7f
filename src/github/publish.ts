import { annotationLines } from '../report/render/annotation';
import { markdownHeadline, renderMarkdown } from '../report/render/markdown';
import { diagnosisLines } from '../report/render/text';
import type { Report } from '../report/schema';
import { writeFailure } from '../report/sink';
import { addSummary } from './shared-files';
import type { GitHubSink } from './sink';

export function logReport(report: Report, sink: GitHubSink): void {
  sink.info(report.headline);
  sink.log(diagnosisLines(report));
}

export function annotateReport(report: Report, level: 'notice' | 'error', sink: GitHubSink): void {
  if (sink.annotates(level)) sink.annotate(level, annotationLines(report, level === 'error'));
}

export function summarizeReport(report: Report, sink: GitHubSink, render = renderMarkdown): Promise<void> {
  return addSummary(() => [render(report), markdownHeadline(report)]).catch((error) =>
    sink.warning(writeFailure('the summary', error)),
  );
}

/** The summary, the log and the annotations. */
export async function publish(report: Report, wantsSummary: boolean, sink: GitHubSink): Promise<void> {
  if (wantsSummary) await summarizeReport(report, sink);
  logReport(report, sink);
  annotateReport(report, report.verdict === 'passed' ? 'notice' : 'error', sink);
}
