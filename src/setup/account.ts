import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { runHelper } from '../systemd/manager';

/** The user that a runner's jobs run as. */
export interface Account {
  name: string;
  uid: number;
  /** The primary one first. */
  groups: number[];
}

/** Takes a unit's `User=` and `Group=`. Undefined if the host does not know the user. */
export async function findAccount(user: string, group: string): Promise<Account | undefined> {
  try {
    const [name = '', , uid] = (await runHelper(['getent', 'passwd', '--', user || '0'])).split(':');
    const own = (await runHelper(['id', '-G', '--', name])).trim().split(' ');
    const extra = group ? (await runHelper(['getent', 'group', '--', group])).split(':').slice(2, 3) : [];
    return { name, uid: Number(uid), groups: [...extra, ...own].map(Number) };
  } catch {
    return undefined;
  }
}

export const canActAs = ({ uid }: Account): boolean => [0, uid].includes(process.geteuid?.() ?? 0);

/** Root touches what jobs can change only with their own rights, so that no link of theirs leads it anywhere. */
export function actingAs<T>({ uid, groups }: Pick<Account, 'uid' | 'groups'>, act: () => T): T {
  const ids = process as Required<NodeJS.Process>;
  if (ids.geteuid() !== 0 || uid === 0) return act();
  const before = { gid: ids.getegid(), groups: ids.getgroups() };
  try {
    ids.setgroups(groups);
    ids.setegid(groups[0] ?? uid);
    ids.seteuid(uid);
    return act();
  } finally {
    ids.seteuid(0);
    ids.setegid(before.gid);
    ids.setgroups(before.groups);
  }
}

/** Whether a user other than root could change a file, or put another in its place. */
export function canChange(account: Account, path: string): boolean {
  if (account.uid === 0) return false;
  for (let at = realpathSync(path); ; at = dirname(at)) {
    const { uid, gid, mode } = statSync(at);
    const isOpen = (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
    const isSticky = (mode & 0o1000) !== 0;
    if (uid === account.uid || (isOpen && !isSticky)) return true;
    if (at === '/') return false;
  }
}
