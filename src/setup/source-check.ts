import { isCopyCurrent, isNodeLinked, sourcePaths } from '../install/copy';
import { Refusal } from '../plan/refusal';
import { systemctl } from '../systemd/manager';
import { quote } from '../text/quote';
import { type Account, canChange, findAccount } from './account';
import { findRunnerUnits, hasSystemd } from './runners';

export async function runnerAccounts(): Promise<Account[]> {
  const accounts: Account[] = [];
  for (const name of hasSystemd() ? await findRunnerUnits() : []) {
    const user = await systemctl('show', '--property=User', '--value', '--', name);
    const account = await findAccount(user.trim(), '');
    if (account) accounts.push(account);
  }
  return accounts;
}

/** Root will run the copy from now on, so it must know if jobs could have changed what that is made from. */
export function examineSource(accounts: Account[]): string[] {
  if (accounts.length === 0 || isCopyCurrent()) return [];
  return sourcePaths().flatMap((path) => {
    const account = accounts.find((candidate) => canChange(candidate, path));
    if (!account) return [];
    const cause = `Jobs, which run as ${quote(account.name)}, can change ${quote(path)}`;
    if (path === process.execPath && isNodeLinked()) {
      throw new Refusal([
        `${cause}, and it needs libraries that can't be copied with it. Install with \`install.sh\`.`,
      ]);
    }
    return `Warning: ${cause}, which the copy is made from. If you don't trust them, run \`install.sh\` from a fresh clone that root owns.`;
  });
}
