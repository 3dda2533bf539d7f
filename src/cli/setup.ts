import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { installCopy, installedVersion, removeCopy } from '../install/copy';
import { commandPath, copyFolder } from '../install/places';
import { Refusal } from '../plan/refusal';
import { EnvFile } from '../setup/env-file';
import type { SetupOptions } from '../setup/options';
import { setDockerOnPath } from '../setup/path-file';
import { unitsWith } from '../setup/runners';
import { setUp } from '../setup/setup';
import { examineSource, runnerAccounts } from '../setup/source-check';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { print } from './output';

export async function setup(options: SetupOptions): Promise<number> {
  try {
    return (await setUp(options, (line) => print([line]))) ? 0 : 1;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal([`Setup stopped: ${quote(errorMessage(error))}. Mend that, and run it again.`]);
  }
}

export async function install({ undo }: { undo: boolean }): Promise<number> {
  if (process.getuid?.() !== 0) throw new Refusal([`Changing ${quote(copyFolder)} takes root. Use \`sudo\`.`]);
  const hasHooks = unitsWith('hooks').length > 0;
  if (undo) {
    if (hasHooks)
      throw new Refusal(["The runners' job hooks need this copy. Run `sudo limit-action setup --undo` first."]);
    removeCopy();
    print([`Removed ${copyFolder}, and its command.`]);
    return 0;
  }
  const warnings = examineSource(await runnerAccounts());
  const next = hasHooks ? 'Jobs use it from their next start. Then: ' : 'Next: ';
  print([`Installed ${commandPath}, in ${installCopy(true)}`, ...warnings, `${next}sudo ${commandPath} setup --wait`]);
  return 0;
}

export function addHooks({ positionals, problems }: { positionals: string[]; problems: string[] }): number {
  const [folder = ''] = positionals;
  if (positionals.length !== 1) problems.push("Give one folder: the runner's.");
  else if (!existsSync(`${folder}/externals`)) problems.push(`${quote(folder)} is not a runner's folder.`);
  if (!installedVersion()) problems.push('The hooks are not installed. Run `sudo limit-action install` first.');
  if (problems.length > 0) throw new Refusal(problems);
  const file = new EnvFile(resolve(folder));
  setDockerOnPath(resolve(folder), true);
  if (file.addHooks()) print([`Set the job hooks in ${file.path}. The runner reads it when it starts.`]);
  return 0;
}
