import { hasFigures, keyFigures } from '../report/render/figures';
import { markdownHeadline, renderMarkdown } from '../report/render/markdown';
import { diagnosisLines } from '../report/render/text';
import type { Report } from '../report/schema';
import { addSummary } from './shared-files';
import type { GitHubSink } from './sink';

export function logReport(report: Report, sink: GitHubSink): void {
  sink.takeOver(report.verdict !== 'passed');
  sink.info(report.headline);
  sink.log(diagnosisLines(report));
}

export function annotateReport(report: Report, level: 'notice' | 'error', sink: GitHubSink): void {
  if (!sink.annotates(level)) return;
  const { headline, details, advice } = report;
  const [first] = advice;
  const next = first ? [first.text, ...(first.snippet?.code.split('\n') ?? [])] : [];
  const figures = hasFigures(report) ? [keyFigures(report)] : [];
  sink.annotate(level, [headline, ...figures, ...(level === 'error' ? [...details, ...next] : [])]);
}

export function summarizeReport(report: Report, sink: GitHubSink): void {
  sink.attempt('the summary', () => addSummary(() => [renderMarkdown(report), markdownHeadline(report)]));
}

/** The log, the annotations and the summary. */
export function publish(report: Report, wantsSummary: boolean, sink: GitHubSink): void {
  logReport(report, sink);
  annotateReport(report, report.verdict === 'passed' ? 'notice' : 'error', sink);
  if (wantsSummary) summarizeReport(report, sink);
}
