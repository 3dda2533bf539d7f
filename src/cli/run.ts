import { claimReportPath, writeReport } from '../files/report-file';
import { exactArguments, readCaller } from '../launch/caller';
import { exitCodeOf } from '../launch/launcher';
import { parseFlags } from '../plan/flags';
import { runOptions } from '../plan/options';
import { diagnosisLines } from '../report/render/text';
import type { Report } from '../report/schema';
import { attempt } from '../report/sink';
import { execute } from '../run/execute';
import { commandHelp } from './help';
import { allPrinted, print, printDiagnosis, stderrSink } from './output';
import { cliRequest } from './request';

/** Not those that would make Node dump its core over the command's. */
const passedOn = ['SIGHUP', 'SIGINT', 'SIGKILL', 'SIGUSR1', 'SIGUSR2', 'SIGALRM', 'SIGTERM'] as const;

export async function run(args: string[]): Promise<void> {
  const { options, problems, positionals, command, wantsHelp } = parseFlags(runOptions, args);
  if (wantsHelp) return print(commandHelp('run'));
  const path = options['report-path'];
  if (positionals.length > 0 || !command[0]) {
    problems.push('Put `--` and then the command after the options, as in `limit-action run --memory 1G -- make`.');
  }
  const request = cliRequest(options, [...problems, ...claimReportPath(path)]);
  const report = await execute(request, { ...readCaller(), argv: exactArguments(command) }, stderrSink);
  process.exitCode = report.exitCode;

  if (path) attempt(stderrSink, 'the JSON report', () => writeReport(path, report));
  printDiagnosis([`limit-action: ${report.headline}`, ...diagnosisLines(report)]);
  await allPrinted();
  dieAsTheCommandDid(report);
}

/** A shell leaves its loop, and make deletes its target, only for a child that died of the signal. */
function dieAsTheCommandDid({ verdict, exitCode, command }: Report): void {
  const diedOfSignal = verdict === 'cancelled' || (verdict === 'failed' && command?.signal);
  const signal = passedOn.find((candidate) => exitCodeOf(candidate) === exitCode);
  if (!diedOfSignal || !signal || process.platform === 'win32') return;
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}
