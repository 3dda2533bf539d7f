import { claimReportPath, writeReport } from '../files/report-file';
import { parseFlags } from '../plan/flags';
import { runOptions } from '../plan/options';
import { diagnosisLines } from '../report/render/text';
import { execute } from '../run/execute';
import { prepare } from '../run/prepare';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { commandHelp } from './help';
import { print, printDiagnosis, stderrSink } from './output';
import { cliRequest } from './request';

export async function run(args: string[]): Promise<void> {
  const { options, problems, positionals, command, wantsHelp } = parseFlags(runOptions, args);
  if (wantsHelp) return print(commandHelp('run'));
  const path = options['report-path'];
  if (positionals.length > 0 || !command[0]) {
    problems.push('Put `--` and then the command after the options, as in `limit-action run --memory 1G -- make`.');
  }
  const request = cliRequest(options, [...problems, ...claimReportPath(path)]);
  const report = await execute(request, { argv: command, env: process.env }, stderrSink, prepare);
  process.exitCode = report.exitCode;

  try {
    if (path) writeReport(path, report);
  } catch (error) {
    stderrSink.warning(`Could not write the JSON report: ${quote(errorMessage(error))}.`);
  }
  printDiagnosis([`limit-action: ${report.headline}`, ...diagnosisLines(report)]);
}
