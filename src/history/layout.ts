import { userInfo } from 'node:os';

// A user's folder holds `jobs/HOUR.jsonl`, with one short line for each job, and `reports/HOUR/NAME.json.gz`.

export const historyRoot = '/var/lib/limit-action/history';

export const historyVersion = 1;

export const hourMilliseconds = 3600_000;

/** For a host where `setup --all-jobs` has made no folder. */
export function homeHistory(): string | undefined {
  try {
    return `${process.env.XDG_STATE_HOME || `${userInfo().homedir}/.local/state`}/limit-action/history`;
  } catch {
    // A user that /etc/passwd does not list.
    return undefined;
  }
}

/** In UTC, such as `2027-01-02T09`. These sort by time. */
export const hourOf = (time: number): string => new Date(time).toISOString().slice(0, 13);

/** The hour of a file in `jobs` or a folder in `reports`. */
export const hourIn = (name: string): string | undefined => /^(\d{4}-\d\d-\d\dT\d\d)(\.jsonl)?$/.exec(name)?.[1];
