import { statSync, unlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { writeReport } from '../files/report-file';
import { ownEnvironment } from '../launch/caller';
import { execute } from '../run/execute';
import { quote } from '../text/quote';
import { scriptEnvironment } from './environment';
import { readInputs } from './inputs';
import { stepOptions } from './options';
import { outputValues, stepOutputs } from './outputs';
import { publish } from './publish';
import { actionRequest } from './request';
import { binFolder, makeScratch, reportPathFor, writeShim } from './scratch';
import { findShell, shellArguments } from './script';
import { GitHubSink } from './sink';

/** `uses: org/limit-action` */
export async function runStep(): Promise<void> {
  const { options, problems } = readInputs(stepOptions, process.env);
  const sink = new GitHubSink(options.annotations);
  const cwd = resolve(options['working-directory']);
  if (options.run.trim() === '') problems.push('`run` is missing or empty. Give the script to run.');
  if (!isFolder(cwd))
    problems.push(`\`working-directory\`: ${quote(cwd)} is not a folder. Create it first, or correct the path.`);
  const shell = findShell(options.shell, cwd, problems);
  const scriptIn = (folder: string): string => join(folder, `script${shell?.extension ?? ''}`);
  const scratch = makeScratch((folder) => {
    writeFileSync(scriptIn(folder), shell?.wrap(options.run) ?? '', { mode: 0o700 });
    writeShim(folder);
  }, problems);

  const env = scriptEnvironment(ownEnvironment(), Object.keys(stepOptions), options['keep-env']);
  if (scratch && env.PATH) env.PATH += delimiter + binFolder(scratch);
  const argv = shell && scratch ? shellArguments(shell, scriptIn(scratch)) : [];
  const path = reportPathFor(options['report-path'], scratch);
  const holding = (group: string): void => sink.saveState({ group, report: path ?? null });
  const report = await execute(actionRequest(options, problems), { argv, cwd, env }, Object.assign(sink, { holding }));
  process.exitCode = report.exitCode;

  const isWritten = path !== undefined && sink.attempt('the JSON report', () => writeReport(path, report));
  sink.setOutputs(outputValues(stepOutputs, report, isWritten ? path : null), report.verdict === 'passed');
  sink.saveState({ reported: true });
  if (scratch) removeScript(scriptIn(scratch));
  await publish(report, options.summary, sink);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** It may hold secrets, and the folder may not be one that the runner clears. */
function removeScript(path: string): void {
  try {
    unlinkSync(path);
  } catch {
    // The script removed itself, or its folder.
  }
}
