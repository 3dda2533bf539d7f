import { readFileSync, writeFileSync } from 'node:fs';
import { replaceReport } from '../../files/report-file';
import { parseFlags } from '../../plan/flags';
import { shellOptions } from '../../plan/options';
import { Refusal } from '../../plan/refusal';
import { blankReport } from '../../report/build';
import type { Report } from '../../report/schema';
import { execute, startRecord } from '../../run/execute';
import { joinJob } from '../../run/job-group';
import type { Request } from '../../run/request';
import { annotateReport, logReport } from '../publish';
import { findShell, shellArguments } from '../script';
import { isBuiltInShell } from '../shell';
import { GitHubSink } from '../sink';
import { claimStepNumber, jobReport, loadJob, saveStep } from './store';

/** `shell: limit-action shell {0}` */
export async function runJobStep(folder: string, args: string[]): Promise<void> {
  const job = loadJob(folder);
  const sink = new GitHubSink(job.request.options.annotations);
  const { argv, problems } = commandLine(args);
  let number = 0;
  sink.attempt("the step's record", () => {
    number = claimStepNumber(folder);
  });
  const request = stepRequest(job.request, number);
  const record = (report: Report): void =>
    void sink.attempt("the step's record", () => saveStep(folder, number, report));

  // Stands if this process is killed.
  record({
    ...blankReport(startRecord(request)),
    verdict: 'cancelled',
    exitCode: 137,
    headline: 'Cancelled: the step never reported its end.',
  });
  const report = await execute(request, { argv, env: process.env }, sink, async () => {
    if (problems.length > 0) throw new Refusal(problems);
    return joinJob(job.preparation);
  });
  process.exitCode = report.exitCode;

  record(report);
  // Now, not only in the post step, which comes too late for an upload.
  sink.attempt('the JSON report', () => replaceReport(job.reportPath, jobReport(folder, job)));
  if (report.verdict === 'passed') {
    sink.takeOver(false);
    sink.info(report.headline);
  } else {
    logReport(report, sink);
    annotateReport(report, 'error', sink);
  }
}

function stepRequest(request: Request, number: number): Request {
  const id = process.env.GITHUB_ACTION || null;
  // The runner makes up `__run_2` for a step without an `id`, and act its index.
  const label = id && !/^(__|\d+$)/.test(id) ? `step ${number} (${id})` : `step ${number}`;
  return { ...request, origin: { ...request.origin, label, step: id } };
}

function commandLine(args: string[]): { argv: string[]; problems: string[] } {
  const { options, problems, positionals } = parseFlags(shellOptions, args);
  const [script] = positionals;
  if (script === undefined || positionals.length > 1) {
    problems.push('Write `shell: limit-action shell {0}`, or `shell: limit-action shell --shell python {0}`.');
  }
  // The runner has already filled in every `{0}`, so a custom interpreter takes the script last.
  const shell = findShell(
    options.shell === '' || isBuiltInShell(options.shell) ? options.shell : `${options.shell} {0}`,
    '.',
    problems,
  );
  if (!shell || script === undefined) return { argv: [], problems };
  if (shell.extension !== '.ps1') return { argv: shellArguments(shell, script), problems };
  // PowerShell insists on its extension, which the runner did not give the file.
  writeFileSync(`${script}.ps1`, shell.wrap(readFileSync(script, 'utf8')));
  return { argv: shellArguments(shell, `${script}.ps1`), problems };
}
