import type { Flags } from '../plan/flags';
import type { runOptions } from '../plan/options';
import { diagnosisLines } from '../report/render/text';
import { execute } from '../run/execute';
import { checkReportPath, writeReport } from '../run/report-file';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { printDiagnosis, stderrSink } from './output';
import { cliRequest } from './request';

export async function run({ options, problems, positionals, command }: Flags<typeof runOptions>): Promise<void> {
  const path = options['report-path'];
  if (positionals.length > 0 || !command[0]) {
    problems.push('Put `--` and then the command after the options, as in `limit-action run --memory 1G -- make`.');
  }
  const warned = new Set<string>();
  const warning = (text: string): void => {
    if (!warned.has(text)) stderrSink.warning(text);
    warned.add(text);
  };
  const request = cliRequest(options, [...problems, ...checkReportPath(path)]);
  const report = await execute(request, { argv: command, env: process.env }, { ...stderrSink, warning });
  process.exitCode = report.exitCode;

  try {
    if (path) writeReport(path, report);
  } catch (error) {
    warning(`Could not write the JSON report: ${quote(errorMessage(error))}.`);
  }
  printDiagnosis([`limit-action: ${report.headline}`, ...diagnosisLines(report)]);
  for (const text of report.warnings) warning(text);
}
