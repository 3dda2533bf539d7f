import { hasCommand, installCopy, isCopyCurrent } from '../install/copy';
import { copyFolder } from '../install/places';
import { asRefusal, Refusal } from '../plan/refusal';
import { delegationText, sharedSlicePath, sharedSliceText, sliceMembershipText } from '../systemd/drop-in';
import { type Change, unitFile } from './changes';
import { type HookedRunner, hooksDropInText, runnerToHook } from './hooks';
import type { SetupOptions } from './options';
import { dropInPath, hasDropIn, isActionsRunner, ownKillMode, type RunnerUnit, unitsWith } from './runners';
import { hasOwnSlice, writtenCap } from './shared-cap';
import { makeStateFolders } from './state-folders';

export interface WantedRunner {
  unit: RunnerUnit;
  isCapped: boolean;
  hooked: HookedRunner | undefined;
}

/** How the host should be: as the options say, and otherwise as it is, with new runners like the old. */
export interface Wanted {
  /** Infinity is none. */
  cap: number;
  runners: WantedRunner[];
}

export const shouldBeHooked = (name: string): boolean =>
  hasDropIn(name, 'hooks') || (isActionsRunner(name) && unitsWith('hooks').length > 0);

export const shouldBeCapped = (unit: RunnerUnit): boolean =>
  writtenCap() < Infinity && (hasDropIn(unit.name, 'slice') || !hasOwnSlice(unit));

export async function wantedFor(
  units: RunnerUnit[],
  { 'all-jobs': allJobs, unit: named }: Pick<SetupOptions, 'all-jobs' | 'unit'>,
  askedCap: number | undefined,
): Promise<Wanted> {
  const problems: string[] = [];
  const note = (error: unknown): undefined => void problems.push(...asRefusal(error).problems);
  const runners: WantedRunner[] = [];
  for (const unit of units) {
    const isHooked = allJobs === 'auto' ? shouldBeHooked(unit.name) : allJobs === 'true';
    runners.push({
      unit,
      isCapped: askedCap === undefined ? shouldBeCapped(unit) : askedCap < Infinity,
      hooked: isHooked ? await runnerToHook(unit).catch(note) : undefined,
    });
  }
  if (problems.length > 0) throw new Refusal(problems);
  // Dropping the cap for some runners leaves it to the others.
  const othersKeepCap = askedCap === Infinity && unitsWith('slice').some((name) => named && !named.includes(name));
  return { cap: askedCap === undefined || othersKeepCap ? writtenCap() : askedCap, runners };
}

/** In an order that is safe to stop in: a drop-in comes after all that it names. */
export function changesFor({ cap, runners }: Wanted): Change[] {
  const accounts = new Map(runners.flatMap(({ hooked }) => (hooked ? [[hooked.account.uid, hooked.account]] : [])));
  const copy: Change = { verb: 'install', subject: copyFolder, apply: () => void installCopy(hasCommand()) };
  const uncapped = cap === Infinity ? unitsWith('slice') : [];
  return [
    ...(accounts.size > 0 && !isCopyCurrent() ? [copy] : []),
    ...[...accounts.values()].flatMap(makeStateFolders),
    ...(cap === writtenCap() ? [] : unitFile(sharedSlicePath, cap < Infinity ? sharedSliceText(cap) : undefined)),
    ...uncapped.flatMap((name) => unitFile(dropInPath(name, 'slice'), undefined)),
    ...runners.flatMap(({ unit, isCapped, hooked }) => [
      ...unitFile(dropInPath(unit.name, 'delegation'), delegationText(ownKillMode(unit), unit.execStart)),
      ...(cap < Infinity ? unitFile(dropInPath(unit.name, 'slice'), isCapped ? sliceMembershipText : undefined) : []),
      ...(hooked ? unitFile(dropInPath(unit.name, 'hooks'), hooksDropInText(hooked)) : []),
    ]),
  ];
}
