import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { delegation, dropInFolder, sharedSlicePath, sharedSliceText, sliceMembership } from '../systemd/drop-in';

/** A file to write, or to remove where there is no text. */
export interface Change {
  path: string;
  text?: string;
}

const isPending = ({ path, text }: Change): boolean =>
  (existsSync(path) ? readFileSync(path, 'utf8') : undefined) !== text;

export function changesToInstall(units: string[], sharedMemory: number | undefined): Change[] {
  const dropIns = sharedMemory === undefined ? [delegation] : [delegation, sliceMembership];
  return [
    ...(sharedMemory === undefined ? [] : [{ path: sharedSlicePath, text: sharedSliceText(sharedMemory) }]),
    ...units.flatMap((unit) => dropIns.map(({ file, text }) => ({ path: `${dropInFolder(unit)}/${file}`, text }))),
  ].filter(isPending);
}

export function changesToUndo(units: string[]): Change[] {
  const isSliceStillUsed = unitsWith(sliceMembership.file).some((unit) => !units.includes(unit));
  return [
    ...units.flatMap((unit) =>
      [delegation, sliceMembership].map(({ file }) => ({ path: `${dropInFolder(unit)}/${file}` })),
    ),
    ...(isSliceStillUsed ? [] : [{ path: sharedSlicePath }]),
  ].filter(isPending);
}

/** The units that have one of our drop-ins. */
export function unitsWith(file: string): string[] {
  return readdirSync(dirname(sharedSlicePath))
    .flatMap((name) => (name.endsWith('.service.d') ? name.slice(0, -'.d'.length) : []))
    .filter((unit) => existsSync(`${dropInFolder(unit)}/${file}`));
}

export function applyChange({ path, text }: Change): void {
  if (text !== undefined) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    chmodSync(path, 0o644);
    return;
  }
  unlinkSync(path);
  if (path !== sharedSlicePath && readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
}
