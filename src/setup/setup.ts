import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { Cgroup } from '../cgroup/cgroup';
import type { Tree } from '../cgroup/tree';
import { Refusal } from '../plan/refusal';
import { bytesOf, formatSize, MiB } from '../plan/units';
import { ownGroup } from '../probe/locate';
import { offAtBoot } from '../probe/unsupported';
import { delegation, sharedSlice } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';
import { quote, shellWord } from '../text/quote';
import { applyChange, changesToInstall, changesToUndo, unitsWith } from './changes';
import type { SetupOptions } from './options';
import { awaitsRestart, findRunnerUnits, inspectUnit, isRunningJob, type RunnerUnit } from './runners';

type Say = (line: string) => void;

const missingControllers = (group: Cgroup) =>
  (['memory', 'pids'] as const).filter((name) => !group.offeredControllers().includes(name));

/** Returns whether all that was asked for is done. */
export async function setUp(options: SetupOptions, say: Say): Promise<boolean> {
  const { tree } = ownGroup();
  const sharedMemory = options['shared-memory'] && bytesOf(options['shared-memory'], totalmem());
  checkHost(tree, options, sharedMemory);
  const units = await chooseUnits(tree, options);

  const changes = options.undo ? changesToUndo(units) : changesToInstall(units, sharedMemory);
  if (options.undo && changes.length > 0 && !options['dry-run']) await requireIdle(tree, units);
  if (changes.length === 0) say('No file needs to change.');
  for (const change of changes) {
    if (!options['dry-run']) applyChange(change);
    const [planned, done] = change.text === undefined ? ['Would remove', 'Removed'] : ['Would write', 'Wrote'];
    say(`${options['dry-run'] ? planned : done} ${change.path}`);
    for (const line of change.text?.trimEnd().split('\n') ?? []) say(`    ${line}`);
  }
  if (options['dry-run']) return true;

  await systemctl('daemon-reload');
  let isDone = true;
  for (const name of units) isDone = (await bringIntoEffect(tree, name, options, say)) && isDone;
  return isDone && (sharedMemory === undefined || confirmSharedCap(tree, sharedMemory, say));
}

function checkHost(tree: Tree, options: SetupOptions, sharedMemory: number | undefined): void {
  const problems: string[] = [];
  if (!existsSync('/run/systemd/system'))
    problems.push('This host does not run systemd, so there is no unit to set up.');
  if (process.getuid?.() !== 0 && !options['dry-run'])
    problems.push('Changing units takes root. Run `sudo limit-action setup`.');
  if (options.undo && sharedMemory) problems.push('`--undo` removes the shared cap too. Leave out `--shared-memory`.');
  if (sharedMemory && sharedMemory > totalmem()) {
    problems.push(
      `\`--shared-memory\` is more than the host's ${formatSize(totalmem())}, so it would protect nothing. Lower it.`,
    );
  }
  if (problems.length > 0) throw new Refusal(problems);
  const missing = missingControllers(Cgroup.top(tree));
  if (missing.length > 0 && !options.undo) throw offAtBoot(missing);
}

async function chooseUnits(tree: Tree, { unit, undo }: SetupOptions): Promise<string[]> {
  if (undo) return unit ?? [...new Set([...unitsWith(delegation.file), ...(await findRunnerUnits())])];
  const names = unit ?? (await findRunnerUnits());
  if (names.length === 0) {
    throw new Refusal([
      'No `actions.runner.*` service was found. Install the runner with `svc.sh install`, or give `--unit`.',
    ]);
  }
  const unknown = (await Promise.all(names.map((name) => inspectUnit(tree, name)))).filter(({ exists }) => !exists);
  if (unknown.length > 0)
    throw new Refusal(unknown.map(({ name }) => `systemd has no unit ${quote(name)}. Check the name.`));
  return names;
}

/** Ending the delegation takes the limits from the runs that are under way. */
async function requireIdle(tree: Tree, names: string[]): Promise<void> {
  const busy = (await Promise.all(names.map((name) => inspectUnit(tree, name)))).filter(isRunningJob);
  if (busy.length > 0)
    throw new Refusal(busy.map(({ name }) => `${quote(name)} is running a job. Undo when it is idle.`));
}

function overriddenSetting(unit: RunnerUnit, options: SetupOptions): string | undefined {
  if (options.undo) return undefined;
  if (!unit.isDelegated) return 'Delegate';
  if (unit.killMode !== 'mixed') return 'KillMode';
  return options['shared-memory'] && unit.slice !== sharedSlice ? 'Slice' : undefined;
}

async function bringIntoEffect(tree: Tree, name: string, options: SetupOptions, say: Say): Promise<boolean> {
  const tell = (state: string, isDone: boolean): boolean => {
    say(`${name}: ${state}`);
    return isDone;
  };
  let unit = await inspectUnit(tree, name);
  const overridden = overriddenSetting(unit, options);
  if (overridden)
    return tell(`another drop-in overrides ${overridden}=. Find it with: systemctl cat ${shellWord(name)}`, false);
  if (awaitsRestart(unit)) {
    if (!options.restart)
      return tell('takes effect at its next start. Between jobs, run this again with --restart.', true);
    if (isRunningJob(unit))
      return tell('is running a job, so it was not restarted. Run this again when it is idle.', false);
    await systemctl('restart', '--', name);
    unit = await inspectUnit(tree, name);
    if (!unit.group || awaitsRestart(unit))
      return tell(`did not come back as expected. See: journalctl -u ${shellWord(name)}`, false);
    say(`${name}: restarted.`);
  }
  if (options.undo) return tell('is as it was before setup.', true);
  if (!unit.group) return tell('is not running, and will be ready when it starts.', true);
  const missing = missingControllers(unit.group);
  return missing.length > 0
    ? tell(`was not given ${missing.join(' and ')}. Look for DisableControllers=.`, false)
    : tell('is ready.', true);
}

function confirmSharedCap(tree: Tree, bytes: number, say: Say): boolean {
  const slice = Cgroup.top(tree).child(sharedSlice);
  // The slice has no group until a runner starts in it.
  if (!slice.exists()) return true;
  const holds = Math.abs((slice.limit('memory') ?? Infinity) - bytes) < MiB;
  say(
    holds
      ? `${sharedSlice}: caps its runners at ${formatSize(bytes)} together.`
      : `${sharedSlice}: another setting overrides MemoryMax=. Find it with: systemctl cat ${sharedSlice}`,
  );
  return holds;
}
