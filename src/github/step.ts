import { statSync, unlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ownEnvironment } from '../launch/caller';
import { execute } from '../run/execute';
import { quote } from '../text/quote';
import { endStep } from './end-step';
import { scriptEnvironment } from './environment';
import { readInputs } from './inputs';
import { LiveSink } from './live-sink';
import { stepOptions } from './options';
import { actionRequest } from './request';
import { binFolder, makeScratch, reportPathFor, writeShim } from './scratch';
import { findShell, shellArguments } from './script';
import { saveState } from './sink';

/** `uses: org/limit-action` */
export async function runStep(): Promise<void> {
  const { options, problems } = readInputs(stepOptions, process.env);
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
  const live = new LiveSink(options.annotations);
  const sink = Object.assign(live, { holding: (group: string) => saveState(live, { group, report: path ?? null }) });
  const report = await execute(actionRequest(options, problems), { argv, cwd, env }, sink);
  process.exitCode = report.exitCode;
  if (scratch) removeScript(scriptIn(scratch));
  await endStep(report, path, options, live);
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
