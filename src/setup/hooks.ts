import { hookScript } from '../install/places';
import { textAt } from '../install/root-files';
import { Refusal } from '../plan/refusal';
import { execWord } from '../systemd/drop-in';
import { quote } from '../text/quote';
import { type Account, actingAs, canActAs, findAccount } from './account';
import { EnvFile, readRunnerFile } from './env-file';
import { dropInPath, type RunnerUnit, runnerFolder } from './runners';

/** A runner whose jobs all pass through our hooks. */
export interface HookedRunner {
  folder: string;
  account: Account;
}

const recordMark = '# For setup --undo: ';

/**
 * `.env` overrides the unit's environment, and is where operators are told to put hooks. So ours are added there at each
 * start, by the runner's own user, who then sees both. The record outlives a unit that is uninstalled.
 */
export const hooksDropInText = (runner: HookedRunner): string =>
  `${recordMark}${JSON.stringify(runner)}\n[Service]\nExecStartPre=/bin/sh ${hookScript('service-start')} ${execWord(runner.folder)}\n`;

/** Undefined for a unit that has no hooks of ours. */
export function recordedRunner(unit: string): HookedRunner | undefined {
  const path = dropInPath(unit, 'hooks');
  const text = textAt(path);
  try {
    return text === undefined ? undefined : JSON.parse(text.slice(recordMark.length, text.indexOf('\n')));
  } catch {
    throw new Refusal([`${quote(path)} was edited. Remove it, and run \`sudo limit-action setup --all-jobs\`.`]);
  }
}

export const withEnvFile = <T>({ account, folder }: HookedRunner, use: (file: EnvFile) => T): T =>
  actingAs(account, () => use(new EnvFile(folder)));

/** Refuses a runner that would fail to start with the hooks, or would lose one of its own. */
export async function runnerToHook(unit: RunnerUnit): Promise<HookedRunner> {
  const refusal = (problem: string): Refusal => new Refusal([`${quote(unit.name)}: ${problem}`]);
  const account = await findAccount(unit.user, unit.userGroup);
  if (!account) throw refusal(`this host has no lasting user ${quote(unit.user)}. Give the unit one in \`User=\`.`);
  // Its folder may be closed to whoever else runs `doctor`.
  const folder = runnerFolder(unit) ?? (canActAs(account) ? undefined : recordedRunner(unit.name)?.folder);
  if (!folder) {
    throw refusal(
      "no GitHub Actions runner is in sight where it starts. Set its `WorkingDirectory=` to the runner's folder, or leave it out with `--unit`.",
    );
  }
  if (canActAs(account)) withEnvFile({ folder, account }, (file) => file.requireWritable());
  if (actingAs(account, () => setsHooks(unit.program))) {
    throw refusal(
      `${quote(unit.program)} sets a job hook, where we can't keep it running. Move that line to ${quote(`${folder}/.env`)}, without \`export\` and quotes.`,
    );
  }
  return { folder, account };
}

function setsHooks(script: string): boolean {
  try {
    return /^[^#\n]*ACTIONS_RUNNER_HOOK_JOB_\w+=/m.test(readRunnerFile(script) ?? '');
  } catch {
    return false;
  }
}
