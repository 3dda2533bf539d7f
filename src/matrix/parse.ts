import { formatVersion } from '../judge/verdict';
import { type Report, reportSchema } from '../report/schema';
import { quote } from '../text/quote';

export type ReportFile = { path: string } & ({ report: Report } | { damage: string } | { isForeign: true });

const deepestMatrix = 32;

const isDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1)));

export function parseReportFile(path: string, text: string): ReportFile {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { path, damage: 'it is not valid JSON, and may be cut short' };
  }
  const keys = typeof data === 'object' && data !== null ? Object.keys(data) : [];
  // Other artifacts may share the folder.
  if (keys.length > 0 && !keys.includes('formatVersion') && !keys.includes('verdict')) return { path, isForeign: true };

  const version = (data as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof version === 'number' && version > formatVersion) {
    return { path, damage: `its format, ${version}, is newer than this release reads; upgrade limit-action` };
  }
  const result = reportSchema.safeParse(data);
  if (!result.success) {
    return { path, damage: `${quote(result.error.issues[0]?.path.join('.') || 'the report')} is missing or wrong` };
  }
  if (isDeeperThan(result.data.origin.matrix, deepestMatrix)) {
    return { path, damage: `its matrix is nested more than ${deepestMatrix} levels deep` };
  }
  return { path, report: result.data };
}
