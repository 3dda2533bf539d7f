import { formatVersion } from '../judge/verdict';
import { type Report, reportSchema } from '../report/schema';
import { quote } from '../text/quote';

export type ReportFile = { path: string } & ({ report: Report } | { damage: string } | { isForeign: true });

// For one run: a job's steps each count by themselves. The schema's check takes time and stack for every wrong value.
const mostValues = 20_000;
const deepestValue = 34;
const longestText = 128 * 1024;

const ownKeys = ['formatVersion', 'verdict', 'enforced', 'origin', 'headline'];

type Fields = Record<string, unknown>;

/** Other artifacts may share the folder, and have a `formatVersion` or a `verdict` of their own. */
function isOurs(data: unknown): data is Fields {
  if (typeof data !== 'object' || data === null) return false;
  const found = ownKeys.filter((key) => key in data);
  return found.length > 1 || (found[0] === 'formatVersion' && Object.keys(data).length === 1);
}

export function parseReportFile(path: string, text: string): ReportFile {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { path, damage: 'it is not valid JSON, and may be cut short' };
  }
  return isOurs(data) ? { path, ...checkReport(data) } : { path, isForeign: true };
}

function checkReport({ steps, ...fields }: Fields): { report: Report } | { damage: string } {
  if (typeof fields.formatVersion === 'number' && fields.formatVersion > formatVersion) {
    return { damage: `its format, ${fields.formatVersion}, is newer than this release reads; upgrade limit-action` };
  }
  const whole = checkRun(fields, []);
  if ('damage' in whole || steps === undefined) return whole;
  if (!Array.isArray(steps)) return wrongAt(['steps']);
  const reports: Report[] = [];
  for (const [index, step] of steps.entries()) {
    const checked = checkRun(step, ['steps', index]);
    if ('damage' in checked) return checked;
    reports.push(checked.report);
  }
  return { report: { ...whole.report, steps: reports } };
}

const nameOf = (keys: PropertyKey[]): string => (keys.length > 0 ? quote(keys.join('.')) : 'it');
const wrongAt = (keys: PropertyKey[]) => ({ damage: `${nameOf(keys)} is missing or wrong` });

function checkRun(data: unknown, keys: PropertyKey[]): { report: Report } | { damage: string } {
  const excess = excessIn(data);
  if (excess) return { damage: `${nameOf(keys)} ${excess}, which no report does` };
  const result = reportSchema.safeParse(data);
  return result.success ? { report: result.data } : wrongAt([...keys, ...(result.error.issues[0]?.path ?? [])]);
}

function excessIn(data: unknown): string | undefined {
  let values = 0;
  const look = (value: unknown, depth: number): string | undefined => {
    if (++values > mostValues) return `holds more than ${mostValues} values`;
    if (typeof value === 'string' && value.length > longestText)
      return `holds a text of over ${longestText} characters`;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth >= deepestValue) return `nests more than ${deepestValue} levels deep`;
    for (const item of Array.isArray(value) ? value : Object.values(value)) {
      const excess = look(item, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  };
  return look(data, 0);
}
