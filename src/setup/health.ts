import { existsSync } from 'node:fs';
import type { Tree } from '../cgroup/tree';
import { examineCopy } from '../install/copy';
import { copyFolder } from '../install/places';
import { textAt } from '../install/root-files';
import { Refusal } from '../plan/refusal';
import { leavesProcesses, sharedSlice } from '../systemd/drop-in';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { type Account, canActAs, canChange } from './account';
import { hooksDropInText, recordedRunner, runnerToHook } from './hooks';
import { examinePolicy } from './policy-check';
import { awaitsRestart, isLeavingSlice } from './restart';
import { dropInPath, findRunnerUnits, hasSystemd, inspectUnits, type RunnerUnit, unitsWith } from './runners';
import { capState, writtenCap } from './shared-cap';
import { makeStateFolders } from './state-folders';
import { shouldBeCapped, shouldBeHooked, wantedFor } from './wanted';

/** `examine` returns what it found, or throws. */
export interface Examination {
  name: string;
  examine(): string | Promise<string>;
}

const needsSetup = (problem: string): Refusal =>
  new Refusal([problem], [{ text: 'Run `sudo limit-action setup --restart --wait`.' }]);

/** What `doctor` can tell of the runners from outside: an operator's shell is not where they are. */
export async function hostExaminations(tree: Tree, isPolicyValid: boolean): Promise<Examination[]> {
  const names = hasSystemd() ? [...(await findRunnerUnits().catch(() => [])), ...unitsWith('delegation')] : [];
  const units = (await inspectUnits(tree, [...new Set(names)])).filter(({ exists }) => exists);
  const hasHooks = unitsWith('hooks').length > 0;
  const when = (applies: boolean, name: string, examine: Examination['examine']) =>
    applies ? [{ name, examine }] : [];
  return [
    ...units.map((unit) => ({ name: unit.name, examine: () => examineRunner(unit) })),
    ...when(hasSystemd() && (writtenCap() < Infinity || units.some(isLeavingSlice)), 'Shared cap', async () => {
      const { holds, detail } = await capState(tree);
      if (!holds) throw new Refusal([detail]);
      return `${sharedSlice} ${detail}`;
    }),
    ...when(hasHooks || existsSync(copyFolder), 'Installed copy', () =>
      examineInstalled(units.flatMap(({ name }) => recordedRunner(name)?.account ?? [])),
    ),
    ...when(hasHooks && isPolicyValid, 'Limits for every job', async () => {
      const hooked = units.filter(({ name }) => recordedRunner(name));
      const notes = await examinePolicy(
        tree,
        await wantedFor(hooked, { 'all-jobs': 'auto', unit: undefined }, undefined),
      );
      return notes.join(' ') || 'the runners can enforce all that the policy sets';
    }),
  ];
}

async function examineRunner(unit: RunnerUnit): Promise<string> {
  if (!unit.isDelegated) throw needsSetup('It has no `Delegate=yes`, so its steps are refused.');
  if (leavesProcesses(unit.killMode))
    throw needsSetup(`With \`KillMode=${unit.killMode}\`, a leftover process keeps it from restarting.`);
  if (shouldBeCapped(unit) && unit.slice !== sharedSlice) throw needsSetup('It is outside the shared cap.');
  const isHooked = shouldBeHooked(unit.name);
  if (isHooked) await examineHooks(unit);
  if (awaitsRestart(unit) && !isLeavingSlice(unit)) {
    throw needsSetup(`It has not restarted since it was set up${isHooked ? ', or since its `.env` was edited' : ''}.`);
  }
  const account = recordedRunner(unit.name)?.account;
  const hooks = account && `with the job hooks${canActAs(account) ? '' : ' (root can check its `.env` too)'}`;
  const cap = unit.slice === sharedSlice ? 'under' : writtenCap() < Infinity && 'in a slice of its own, outside';
  return ['delegated', cap && `${cap} the shared cap`, hooks].filter(Boolean).join(', ');
}

async function examineHooks(unit: RunnerUnit): Promise<void> {
  const text = textAt(dropInPath(unit.name, 'hooks'));
  if (text === undefined) throw needsSetup('It lacks the job hooks that the other runners have.');
  const runner = await runnerToHook(unit);
  if (text !== hooksDropInText(runner)) throw needsSetup('Its user or folder has changed since its hooks were set.');
  const [missing] = makeStateFolders(runner.account);
  if (missing) throw needsSetup(`A folder is missing, or has the wrong owner or mode: ${missing.subject}.`);
}

function examineInstalled(accounts: Account[]): string {
  try {
    const { version, paths } = examineCopy();
    for (const account of accounts) {
      const path = paths.find((candidate) => canChange(account, candidate));
      if (path) throw new Error(`Jobs, which run as ${quote(account.name)}, can change ${quote(path)}.`);
    }
    return `version ${version}, in ${copyFolder}`;
  } catch (error) {
    throw new Refusal(
      [errorMessage(error)],
      [{ text: 'Run `sudo sh install.sh` in a fresh clone or release archive.' }],
    );
  }
}
