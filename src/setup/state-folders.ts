import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { historyRoot } from '../history/layout';
import { removeIfEmpty } from '../install/root-files';
import { queueRoot } from '../queue/folders';
import type { Account } from './account';
import { type Change, noUserFolder, userFolder } from './changes';

const stateFolder = dirname(historyRoot);

/** Each runner's user gets a folder, named after its uid, in each of these. */
const kinds = [
  { parent: historyRoot, mode: 0o700, outlivesUndo: true },
  { parent: queueRoot, mode: 0o755, outlivesUndo: false },
];

const foldersIn = (parent: string): string[] =>
  existsSync(parent) ? readdirSync(parent).map((name) => `${parent}/${name}`) : [];

export const makeStateFolders = (account: Account): Change[] =>
  kinds.flatMap(({ parent, mode }) => userFolder(`${parent}/${account.uid}`, account, mode));

export const removeStateFolders = (): Change[] =>
  kinds.flatMap(({ parent, outlivesUndo }) => (outlivesUndo ? [] : foldersIn(parent).flatMap(noUserFolder)));

export function removeEmptyStateFolders(): void {
  for (const { parent } of kinds) for (const folder of [...foldersIn(parent), parent]) removeIfEmpty(folder);
  removeIfEmpty(stateFolder);
}
