import type { Limit } from '../plan/limits';
import { Refusal } from '../plan/refusal';
import { formatExactSize, formatSize, GiB, MiB } from '../plan/units';
import type { Report } from '../report/schema';

/** What one run needed. A `partial` run failed or was cancelled, and may have ended before its heaviest step. */
export interface Need {
  /** In seconds since 1970. */
  at: number;
  bytes: number;
  kind: 'whole' | 'partial' | 'killed';
}

export interface Reservation {
  bytes: number;
  basis: 'history' | 'limit' | 'share';
}

export interface Cap {
  bytes: number;
  runners: number;
}

export interface Asked {
  /** The job's memory limit. */
  limit: Limit | undefined;
  /** False in measure mode. */
  isEnforced: boolean;
}

const day = 24 * 3600;
const leastReservation = 64 * MiB;
/** For a job of which nothing is known, unless an equal share of the cap is more. */
const blindGuess = 2 * GiB;
/** The runner's listener and worker, and the job's supervisor. */
const runnersOwn = 128 * MiB;

export const roomForRunners = ({ bytes, runners }: Cap): number => Math.min(runners * runnersOwn, bytes / 2);

export function needOf({ verdict, memory }: Report, at: number): Need | undefined {
  if (memory.neededBytes === null) return undefined;
  const hasFinished = verdict === 'passed' || verdict === 'over-budget';
  const kind = memory.neededIsLowerBound ? 'killed' : hasFinished ? 'whole' : 'partial';
  return { at, bytes: Math.round(memory.neededBytes), kind };
}

/**
 * The needs that can still decide a reservation: a few, however often the job runs. "Recent" counts back from the
 * job's latest run, so that a weekly job is not forgotten. A kill counts for less long, since most are mended at once.
 */
export function recentNeeds(needs: Need[]): Need[] {
  const newestFirst = [...needs].sort((a, b) => b.at - a.at || b.bytes - a.bytes);
  const latest = newestFirst[0]?.at ?? 0;
  const largestSince = { whole: -1, partial: -1, killed: -1 };
  return newestFirst.filter(({ at, bytes, kind }) => {
    if (latest - at > (kind === 'killed' ? day : 7 * day) || bytes <= largestSince[kind]) return false;
    largestSince[kind] = bytes;
    return true;
  });
}

/** Refuses a job that could never fit. `now` is in seconds since 1970. */
export function reserve(needs: Need[], { limit, isEnforced }: Asked, cap: Cap, now: number): Reservation {
  const recent = recentNeeds(needs);
  const capacity = cap.bytes - roomForRunners(cap);
  const most = (isEnforced ? limit?.value : undefined) ?? Infinity;
  const lastWhole = recent.find(({ kind }) => kind === 'whole');
  // A killed run would have needed more than it showed.
  const shown = Math.max(0, ...recent.map(({ bytes, kind }) => (kind === 'killed' ? 2 : 1.25) * bytes));

  if (lastWhole && now - lastWhole.at < 7 * day && Math.min(lastWhole.bytes, most) > cap.bytes) {
    throw neverFits(`Its last full run needed ${formatSize(lastWhole.bytes)}`, 1.25 * lastWhole.bytes, cap);
  }
  // A ceiling says what a job may ask for, not what it is expected to need.
  if (!lastWhole && limit && isEnforced && limit.value > cap.bytes && limit.source !== 'policy ceiling') {
    const cause = `It has no history, so it must reserve its memory limit of ${formatSize(limit.value)} (${limit.source})`;
    throw neverFits(cause, limit.value, cap, 'Lower that limit in the policy, or raise');
  }

  const guess = lastWhole ? 0 : (limit?.value ?? Math.max(blindGuess, capacity / Math.max(1, cap.runners)));
  const wanted = Math.ceil(Math.max(leastReservation, shown, guess) / MiB) * MiB;
  // A job whose margin alone does not fit runs by itself.
  const bytes = Math.min(wanted, most, Math.floor(capacity));
  return { bytes, basis: shown > guess || lastWhole ? 'history' : limit ? 'limit' : 'share' };
}

function neverFits(cause: string, bytes: number, cap: Cap, remedy = 'Use a larger host, or raise'): Refusal {
  const enough = formatExactSize(Math.ceil((bytes + cap.runners * runnersOwn) / GiB) * GiB);
  return new Refusal(
    [`The job could never fit in the ${formatSize(cap.bytes)} that this host's runners share. ${cause}.`],
    [
      {
        text: `${remedy} the shared cap:`,
        snippet: { language: 'sh', code: `sudo limit-action setup --shared-memory ${enough}` },
      },
    ],
  );
}
