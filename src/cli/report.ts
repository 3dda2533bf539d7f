import { mergeReports } from '../matrix/merge';
import { gateHeadline, gateMarkdown, gateTableLines } from '../matrix/render';
import type { Flags } from '../plan/flags';
import { MiB } from '../plan/units';
import type { commands } from './commands';
import { print, stderrSink } from './output';

export function report({ options, problems, positionals, command }: Flags<typeof commands.report.options>): number {
  const [reports = '', ...others] = [options.reports, ...positionals, ...command].filter(Boolean);
  if (others.length > 0) problems.push('Give one folder of reports. It is searched recursively.');
  const gate = mergeReports({ ...options, reports }, problems);
  if (options.format === 'markdown') {
    print(gateMarkdown(gate, MiB - 1).split('\n'));
  } else {
    print([...gateTableLines(gate), gateHeadline(gate), ...gate.failures.map((failure) => `  ${failure}`)]);
    for (const warning of gate.warnings) stderrSink.warning(warning);
  }
  return Number(gate.failures.length > 0);
}
