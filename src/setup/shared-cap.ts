import { Cgroup } from '../cgroup/cgroup';
import { readMemoryStat } from '../cgroup/memory';
import type { Tree } from '../cgroup/tree';
import { textAt } from '../install/root-files';
import { Refusal } from '../plan/refusal';
import { formatSize, MiB } from '../plan/units';
import { sharedSlice, sharedSlicePath, shownProperty } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';
import type { RunnerUnit } from './runners';

const sliceGroup = (tree: Tree): Cgroup => Cgroup.top(tree).child(sharedSlice);
const isSame = (a: number, b: number): boolean => a === b || Math.abs(a - b) < MiB;
const describe = (bytes: number): string => (Number.isFinite(bytes) ? formatSize(bytes) : 'no cap');

/** The cap in the file that setup wrote. Infinity is none. */
export const writtenCap = (): number => Number(shownProperty(textAt(sharedSlicePath) ?? '', 'MemoryMax')) || Infinity;

/** Moving it unasked would shed the limits of a slice that the operator chose. */
export const hasOwnSlice = ({ slice }: RunnerUnit): boolean => slice !== sharedSlice && !/^system[.-]/.test(slice);

/** The kernel would make room by killing builds. */
export function requireRoomUnder(tree: Tree, cap: number): void {
  const slice = sliceGroup(tree);
  const needed = readMemoryStat(slice)?.resident ?? 0;
  if (needed < cap || isSame(cap, slice.limit('memory') ?? Infinity)) return;
  throw new Refusal([
    `The runners need ${formatSize(needed)} right now, so a cap of ${formatSize(cap)} would kill their work. Lower it when they are idle.`,
  ]);
}

async function loadedCaps(): Promise<{ memory: number; swap: number }> {
  const shown = await systemctl('show', '--property=MemoryMax,MemorySwapMax', sharedSlice);
  const bytes = (key: string): number => Number(shownProperty(shown, key).replace('infinity', 'Infinity'));
  return { memory: bytes('MemoryMax'), swap: bytes('MemorySwapMax') };
}

/** A reload does not bring a running slice's new settings to the kernel on every systemd, so we write what it has loaded. */
export async function applyCap(tree: Tree): Promise<void> {
  const slice = sliceGroup(tree);
  if (!slice.exists()) return;
  const loaded = await loadedCaps();
  for (const name of ['memory', 'swap'] as const) {
    const held = slice.limit(name);
    if (held !== null && !isSame(held, loaded[name])) slice.setLimit(name, loaded[name]);
  }
}

/** Compares the kernel with the files. */
export async function capState(tree: Tree): Promise<{ holds: boolean; detail: string }> {
  const [cap, slice] = [writtenCap(), sliceGroup(tree)];
  const { memory: loaded } = await loadedCaps();
  // The slice has no group until a runner starts in it.
  const held = slice.exists() ? (slice.limit('memory') ?? Infinity) : loaded;
  if (isSame(held, cap) && isSame(loaded, cap)) {
    return {
      holds: true,
      detail: Number.isFinite(cap) ? `caps its runners at ${describe(cap)} together.` : 'has no cap.',
    };
  }
  const isOverridden =
    shownProperty(await systemctl('show', '--property=DropInPaths', sharedSlice), 'DropInPaths') !== '';
  const next =
    isOverridden && !isSame(loaded, cap)
      ? `Another setting overrides MemoryMax=. Find it with: systemctl cat ${sharedSlice}`
      : 'Run `sudo limit-action setup`.';
  return {
    holds: false,
    detail: `${sharedSlicePath} gives ${describe(cap)}, but the kernel holds ${describe(held)}. ${next}`,
  };
}

/** Stopping a slice stops all in it, so only an empty one is stopped. */
export async function retireSlice(tree: Tree): Promise<void> {
  const slice = sliceGroup(tree);
  if (writtenCap() === Infinity && slice.exists() && !slice.isPopulated()) await systemctl('stop', sharedSlice);
}
