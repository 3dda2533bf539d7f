import { totalmem } from 'node:os';
import { Cgroup } from '../cgroup/cgroup';
import type { Tree } from '../cgroup/tree';
import { Refusal } from '../plan/refusal';
import { bytesOf, formatSize } from '../plan/units';
import { ownGroup } from '../probe/locate';
import { offAtBoot } from '../probe/unsupported';
import { leavesProcesses, sharedSlice } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';
import { quote, shellWord } from '../text/quote';
import { holdsUs, isRunningJob, untilIdle } from './activity';
import { carryOut, type Say } from './changes';
import type { SetupOptions } from './options';
import { examinePolicy } from './policy-check';
import { awaitsRestart, restart } from './restart';
import {
  findRunnerUnits,
  hasDropIn,
  hasSystemd,
  inspectUnit,
  inspectUnits,
  missingControllers,
  type RunnerUnit,
  unitsWith,
} from './runners';
import { applyCap, capState, requireRoomUnder, retireSlice, writtenCap } from './shared-cap';
import { examineSource } from './source-check';
import { nextStart, undo, withdraw } from './undo';
import { changesFor, type Wanted, wantedFor } from './wanted';

/** Returns whether all that was asked for is done. All that can be refused is refused before the first change. */
export async function setUp(options: SetupOptions, say: Say): Promise<boolean> {
  const { tree } = ownGroup();
  const size = options['shared-memory'];
  const askedCap = size === 'unlimited' ? Infinity : size && bytesOf(size, totalmem());
  checkHost(tree, options, askedCap);
  if (options.undo) {
    const all = [...unitsWith('delegation', 'slice', 'hooks'), ...(await findRunnerUnits())];
    return undo(tree, options.unit ?? [...new Set(all)], options, say);
  }

  const units = await chooseUnits(tree, options);
  const wanted = await wantedFor(units, options, askedCap);
  requireRoomUnder(tree, wanted.cap);
  const notes = [
    ...examineSource(wanted.runners.flatMap(({ hooked }) => hooked?.account ?? [])),
    ...(await examinePolicy(tree, wanted)),
  ];

  const failed = options['all-jobs'] === 'false' ? await withdraw(units, ['hooks'], options, say) : [];
  const changes = changesFor(wanted);
  if (changes.length === 0 && options['all-jobs'] !== 'false') say('No file needs to change.');
  carryOut(changes, options['dry-run'], say);
  for (const note of notes) say(note);
  if (options['dry-run']) return true;

  if (changes.length > 0 || units.some(({ needsReload }) => needsReload)) await systemctl('daemon-reload');
  await applyCap(tree);
  const outcomes = await Promise.all(units.map(({ name }) => bringIntoEffect(tree, name, options, say)));
  return (await confirmCap(tree, wanted, options, say)) && failed.length === 0 && !outcomes.includes(false);
}

function checkHost(tree: Tree, options: SetupOptions, cap: number | undefined): void {
  const problems: string[] = [];
  if (!hasSystemd()) problems.push('This host does not run systemd, so there is no unit to set up.');
  if (process.getuid?.() !== 0 && !options['dry-run'])
    problems.push('Changing units takes root. Run `sudo limit-action setup`.');
  if (options.undo && cap) problems.push('`--undo` removes the shared cap too. Leave out `--shared-memory`.');
  if (cap && Number.isFinite(cap) && cap > totalmem()) {
    problems.push(
      `\`--shared-memory\` is more than the host's ${formatSize(totalmem())}, so it would protect nothing. Lower it.`,
    );
  }
  if (options.undo && options['all-jobs'] !== 'auto') {
    problems.push('`--undo` removes all. To remove only the hooks, give `--all-jobs false` without it.');
  }
  if (problems.length > 0) throw new Refusal(problems);
  const missing = missingControllers(Cgroup.top(tree));
  if (missing.length > 0 && !options.undo) throw offAtBoot(missing);
}

async function chooseUnits(tree: Tree, { unit }: SetupOptions): Promise<RunnerUnit[]> {
  const found = await inspectUnits(tree, unit ?? (await findRunnerUnits()));
  const unknown = unit ? found.filter(({ exists }) => !exists) : [];
  if (unknown.length > 0)
    throw new Refusal(unknown.map(({ name }) => `systemd has no unit ${quote(name)}. Check the name.`));
  // A masked or half-removed runner must not keep the others from being set up.
  const units = found.filter(({ exists }) => exists);
  if (units.length > 0) return units;
  throw new Refusal([
    'No `actions.runner.*` service was found. Install the runner with `svc.sh install`, or give `--unit`.',
  ]);
}

function overriddenSetting({ name, isDelegated, killMode, slice }: RunnerUnit): string | undefined {
  if (!isDelegated) return 'Delegate';
  if (leavesProcesses(killMode)) return 'KillMode';
  return hasDropIn(name, 'slice') && slice !== sharedSlice ? 'Slice' : undefined;
}

async function bringIntoEffect(tree: Tree, name: string, options: SetupOptions, say: Say): Promise<boolean> {
  const tell = (state: string, isDone: boolean): boolean => {
    say(`${name}: ${state}`);
    return isDone;
  };
  let unit = await inspectUnit(tree, name);
  const overridden = overriddenSetting(unit);
  if (overridden)
    return tell(`another drop-in overrides ${overridden}=. Find it with: systemctl cat ${shellWord(name)}`, false);
  if (awaitsRestart(unit)) {
    if (!options.restart && !options.wait) return tell(nextStart, true);
    if (holdsUs(unit)) return tell('runs this very command, so it was not restarted. Run it from outside.', false);
    if (options.wait) await untilIdle(unit, say);
    else if (isRunningJob(unit))
      return tell('is running a job, so it was not restarted. Run this again with --wait.', false);
    if (!(await restart(unit, say))) return false;
    unit = await inspectUnit(tree, name);
  }
  if (!unit.group) return tell('is not running, and will be ready when it starts.', true);
  const missing = missingControllers(unit.group);
  if (missing.length > 0) return tell(`was not given ${missing.join(' and ')}. Look for DisableControllers=.`, false);
  if (writtenCap() < Infinity && unit.slice !== sharedSlice)
    return tell(`is ready, outside the shared cap: it has a slice of its own. --shared-memory moves it.`, true);
  return tell(hasDropIn(name, 'hooks') ? 'is ready, with every job supervised.' : 'is ready.', true);
}

async function confirmCap(tree: Tree, { cap }: Wanted, options: SetupOptions, say: Say): Promise<boolean> {
  if (cap === Infinity && !options['shared-memory']) return true;
  const { holds, detail } = await capState(tree);
  await retireSlice(tree);
  say(`${sharedSlice}: ${detail}`);
  return holds;
}
