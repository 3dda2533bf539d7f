import { type Option, optional } from '../plan/option-table';
import { BadValue, parseDuration } from '../plan/units';
import { quote } from '../text/quote';

const day = 24 * 3600;

/** In milliseconds since 1970. */
export function parseSince(text: string, now = Date.now()): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? startOfDay(text) : now - 1000 * secondsIn(text);
  if (time < now) return Math.max(0, time);
  throw new BadValue(
    `${quote(text)} is not a time in the past. Write \`7d\`, \`2w\`, \`36h\`, \`90m\` or a date as YYYY-MM-DD.`,
  );
}

function startOfDay(date: string): number {
  const time = Date.parse(date);
  // Date.parse takes 30 February for a day in March.
  return time >= 0 && new Date(time).toISOString().startsWith(date) ? time : Number.NaN;
}

function secondsIn(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(d|days?|w|weeks?|h|hours?)$/.exec(text.toLowerCase()) ?? [];
  if (amount !== undefined)
    return Number(amount) * (unit.startsWith('h') ? 3600 : unit.startsWith('d') ? day : 7 * day);
  try {
    return parseDuration(text);
  } catch {
    return Number.NaN;
  }
}

function parseRepository(text: string): string {
  if (text.includes('/') || text.includes('*')) return text;
  throw new BadValue(`${quote(text)} has no owner. Write \`owner/name\`, or ${quote(`'*/${text}'`)}.`);
}

export const historyOptions = {
  since: {
    description: 'How far back to look: `7d`, `36h`, or a date in UTC as YYYY-MM-DD.',
    default: '7d',
    parse: (text) => parseSince(text),
  } satisfies Option<number>,
  repository: optional(parseRepository, 'Only this `owner/name`, in which `*` stands for any text.'),
  folder: optional(String, "Read this history, such as a copy of another host's."),
};
