import { chmodSync, chownSync, existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeFolder, removeIfEmpty, textAt, writeFile } from '../install/root-files';
import { unitFolder } from '../systemd/drop-in';
import { type Account, actingAs } from './account';

export type Say = (line: string) => void;

const pastTense = { write: 'Wrote', remove: 'Removed', make: 'Made', install: 'Installed' };

/** Something that is not yet as it should be. The functions below give none where all is well. */
export interface Change {
  verb: keyof typeof pastTense;
  subject: string;
  text?: string | undefined;
  apply(): void;
}

export function carryOut(changes: Change[], isDryRun: boolean, say: Say): void {
  for (const { verb, subject, text, apply } of changes) {
    if (!isDryRun) apply();
    say(`${isDryRun ? `Would ${verb}` : pastTense[verb]} ${subject}`);
    for (const line of text?.trimEnd().split('\n') ?? []) say(`    ${line}`);
  }
}

/** With no text, the file should not be there. */
export function unitFile(path: string, text: string | undefined): Change[] {
  if (textAt(path) === text) return [];
  if (text !== undefined) return [{ verb: 'write', subject: path, text, apply: () => writeFile(path, text) }];
  const apply = (): void => {
    rmSync(path);
    if (dirname(path) !== unitFolder) removeIfEmpty(dirname(path));
  };
  return [{ verb: 'remove', subject: path, apply }];
}

/** A user's folder, in one of root's. */
export function userFolder(path: string, { name, uid, groups }: Account, mode: number): Change[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.uid === uid && (stats.mode & 0o777) === mode) return [];
  const apply = (): void => {
    makeFolder(path);
    chmodSync(path, mode);
    chownSync(path, uid, groups[0] ?? 0);
  };
  return [{ verb: 'make', subject: `${path}, for ${name}`, apply }];
}

export function noUserFolder(path: string): Change[] {
  if (!existsSync(path)) return [];
  const apply = (): void => {
    const { uid, gid } = lstatSync(path);
    actingAs({ uid, groups: [gid] }, () => {
      for (const name of readdirSync(path)) rmSync(`${path}/${name}`, { recursive: true, force: true });
    });
    removeIfEmpty(path);
  };
  return [{ verb: 'remove', subject: path, apply }];
}
