import { describeLimits } from '../../plan/limits';
import { formatSize } from '../../plan/units';
import { blocks, bullets, codeBlock, inline, table } from '../../text/markdown';
import { quote } from '../../text/quote';
import type { Report } from '../schema';
import { timelineChart } from './chart';
import { countersLine, hasFigures, neededText, needsAction, resourceHeadings, resourceRows } from './figures';
import { phasesTable } from './phases';
import { markOf, runHeadings, runRow } from './runs';

export function markdownHeadline(report: Report): string {
  return `### ${markOf(report)} ${inline(report.headline)}`;
}

/** For a job that nobody asked about, and to which nothing happened. */
export function renderFolded(report: Report): string {
  const title = `limit-action: needed memory ${neededText(report)}`;
  return blocks(`<details><summary>${title}</summary>`, renderMarkdown(report), '</details>');
}

export function renderMarkdown(report: Report): string {
  const { steps = [], details, warnings, advice } = report;
  return blocks(
    markdownHeadline(report),
    inline(hasFigures(report) ? `${quote(report.label)} · ${countersLine(report)}` : quote(report.label)),
    steps.length > 0
      ? table(
          ['Step', ...runHeadings],
          steps.map((step) => runRow(step)),
        )
      : hasFigures(report) && table(resourceHeadings, resourceRows(report)),
    bullets([...details, ...warnings.map((warning) => `⚠️ ${warning}`)]),
    advice.length > 0 && needsAction(report) && '**What to do**',
    ...advice.map(({ text, snippet }) => blocks(inline(text), snippet && codeBlock(snippet.language, snippet.code))),
    folded(report),
  );
}

function folded(report: Report): string | undefined {
  const families = report.processes.largest.map(({ name, count, threads, largestBytes, totalBytes }) => [
    quote(name),
    String(count),
    String(threads),
    formatSize(largestBytes),
    formatSize(totalBytes),
  ]);
  const limits = describeLimits(report.limits);
  const chart = timelineChart(report);
  const body = blocks(
    chart,
    chart && phasesTable(report),
    families.length > 0 && table(['Process', 'At once', 'Threads', 'Each at most', 'Together'], families),
    limits && inline(`Limits: ${limits}.`),
  );
  const title = chart ? 'Memory timeline and largest processes' : families.length > 0 ? 'Largest processes' : 'Limits';
  return body ? blocks(`<details><summary>${title}</summary>`, body, '</details>') : undefined;
}
