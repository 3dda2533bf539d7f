import { existsSync } from 'node:fs';
import type { Tree } from '../cgroup/tree';
import { hasCommand, removeCopy } from '../install/copy';
import { commandPath, copyFolder } from '../install/places';
import { Refusal } from '../plan/refusal';
import { type dropIns, sharedSlicePath } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';
import { quote } from '../text/quote';
import { canActAs } from './account';
import { holdsUs, isRunningJob, untilIdle } from './activity';
import { type Change, carryOut, type Say, unitFile } from './changes';
import { recordedRunner, withEnvFile } from './hooks';
import type { SetupOptions } from './options';
import { setDockerOnPath } from './path-file';
import { awaitsRestart, restart } from './restart';
import { dropInPath, hasDropIn, inspectUnit, inspectUnits, type RunnerUnit, unitsWith } from './runners';
import { applyCap, retireSlice } from './shared-cap';
import { removeEmptyStateFolders, removeStateFolders } from './state-folders';

type Kinds = (keyof typeof dropIns)[];

export async function undo(tree: Tree, names: string[], options: SetupOptions, say: Say): Promise<boolean> {
  const isDryRun = options['dry-run'];
  const kinds: Kinds = ['hooks', 'slice', 'delegation'];
  const isSliceStillUsed = unitsWith('slice').some((name) => !names.includes(name));
  const cap = isSliceStillUsed ? [] : unitFile(sharedSlicePath, undefined);
  if (cap.length === 0 && !unitsWith(...kinds).some((name) => names.includes(name))) say('No file needs to change.');

  const failed = await withdraw(await inspectUnits(tree, names), kinds, options, say);
  carryOut(cap, isDryRun, say);
  if (isDryRun) return true;
  if (cap.length > 0) await systemctl('daemon-reload');
  await applyCap(tree);
  await retireSlice(tree);
  for (const unit of await inspectUnits(tree, names)) {
    if (failed.includes(unit.name)) continue;
    say(`${unit.name}: ${awaitsRestart(unit) ? nextStart : 'is as it was before setup.'}`);
  }
  if (hasCommand()) say(`${commandPath} stays. \`sudo limit-action install --undo\` removes it.`);
  return failed.length === 0;
}

export const nextStart = 'takes effect at its next start. To restart it between jobs, run this again with --wait.';

function removals({ name }: RunnerUnit, kinds: Kinds): Change[] {
  const files = kinds.flatMap((kind) => unitFile(dropInPath(name, kind), undefined));
  const hooked = recordedRunner(name);
  if (!hooked || !canActAs(hooked.account)) return files;
  // A tool of the operator's may have written `.env` anew, and left `.path` alone.
  if (withEnvFile(hooked, (file) => file.hasOurLines())) withEnvFile(hooked, (file) => file.requireWritable());
  const apply = (): void =>
    withEnvFile(hooked, (file) => {
      file.removeHooks();
      setDockerOnPath(hooked.folder, false);
    });
  return [{ verb: 'remove', subject: `our entries from .env and .path in ${hooked.folder}`, apply }, ...files];
}

/**
 * Takes drop-ins away, each while its runner is idle: a job would lose its limits, or the hook that ends it. A runner
 * remembers its hooks, and would fail every job without them, so it is restarted unasked. Returns those that failed.
 */
export async function withdraw(units: RunnerUnit[], kinds: Kinds, options: SetupOptions, say: Say): Promise<string[]> {
  const mayRestart = options.restart || options.wait;
  const tasks = units
    .map((unit) => ({ unit, changes: removals(unit, kinds) }))
    .filter(({ unit, changes }) => changes.length > 0 || (options.undo && mayRestart && awaitsRestart(unit)));
  const staysHooked = unitsWith('hooks').some((name) => !units.some((unit) => unit.name === name));
  const leftovers = (): Change[] => (staysHooked ? [] : [...removeStateFolders(), ...removeHooksCopy()]);
  if (options['dry-run']) {
    carryOut([...tasks.flatMap(({ changes }) => changes), ...leftovers()], true, say);
    return [];
  }

  const busy = tasks.filter(({ unit }) => isRunningJob(unit) && (!options.wait || holdsUs(unit)));
  if (busy.length > 0) {
    throw new Refusal(
      busy.map(({ unit }) => `${quote(unit.name)} is running a job. From outside that job, add \`--wait\`.`),
    );
  }
  const remove = async (changes: Change[]): Promise<void> => {
    carryOut(changes, false, say);
    if (changes.length > 0) await systemctl('daemon-reload');
  };
  const restarting = tasks.filter(({ unit }) => unit.group && (mayRestart || hasDropIn(unit.name, 'hooks')));
  const staying = tasks.filter((task) => !restarting.includes(task));
  await remove(staying.flatMap(({ changes }) => changes));
  for (const { unit } of staying) await takeBackControllers(unit);
  const failures = await Promise.all(
    restarting.map(async ({ unit, changes }) => {
      await untilIdle(unit, say);
      return (await restart(unit, say, () => remove(changes))) ? [] : [unit.name];
    }),
  );
  carryOut(leftovers(), false, say);
  if (!staysHooked) removeEmptyStateFolders();
  return failures.flat();
}

/** systemd may get round to it only later, and would then take the limits from a run that had begun. */
async function takeBackControllers({ name, group }: RunnerUnit): Promise<void> {
  if (!group || (await inspectUnit(group.tree, name)).isDelegated) return;
  for (const inner of group.subtree().reverse()) inner.switchControllers('-', inner.enabledControllers());
}

/** A copy that `install` made is the operator's command, and stays. */
const removeHooksCopy = (): Change[] =>
  existsSync(copyFolder) && !hasCommand() ? [{ verb: 'remove', subject: copyFolder, apply: removeCopy }] : [];
