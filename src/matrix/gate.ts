import { gravity } from '../judge/verdict';
import { formatSize, MiB } from '../plan/units';
import { memoryHeadroom } from '../report/render/figures';
import type { Report } from '../report/schema';
import { count, percent } from '../text/phrases';
import { quote } from '../text/quote';
import { baselineKey, countLegs, newestAttempts } from './legs';
import type { GateOptions } from './options';
import type { ReportFile } from './parse';

interface Fault {
  /** For the table. */
  brief: string;
  text: string;
}

export interface Row {
  report: Report;
  name: string;
  baselineBytes: number | undefined;
  /** Why this row fails the gate. */
  faults: Fault[];
}

export interface Gate {
  /** The worst first. */
  rows: Row[];
  legs: number;
  /** Empty if the gate passes. */
  failures: string[];
  /** Those that the table's verdicts don't show. */
  otherFailures: string[];
  warnings: string[];
}

/** Runs of one build differ by this much, so less is not growth. */
const noise = 16 * MiB;

const reportsIn = (files: ReportFile[]): Report[] =>
  newestAttempts(files.flatMap((file) => ('report' in file ? file.report : [])));

export function judgeReports(files: ReportFile[], baselineFiles: ReportFile[], options: GateOptions): Gate {
  const reports = reportsIn(files);
  const baseline = neededByKey(reportsIn(baselineFiles));
  const nameOf = distinctNames(reports);
  const rows = reports.map((report) => {
    const baselineBytes = baseline.get(baselineKey(report));
    return { report, name: nameOf(report), baselineBytes, faults: faultsOf(report, baselineBytes, options) };
  });
  rows.sort(worstFirst);

  const legs = countLegs(reports);
  const failures = [...files, ...baselineFiles].flatMap((file) =>
    'damage' in file ? `${quote(file.path)} can't be read: ${file.damage}.` : [],
  );
  if (legs === 0) {
    failures.push(
      `No readable report was found in ${quote(options.reports)}. Upload each leg's \`report-path\` under \`if: always()\`.`,
    );
  } else if (legs < (options.expect ?? 0)) {
    failures.push(`Expected ${options.expect} legs, and found ${legs}. A leg whose runner was lost uploads no report.`);
  }
  const failing = rows.filter(({ faults }) => faults.length > 0);
  const describe = ({ name, faults }: Row): string => `${name}: ${faults.map(({ text }) => text).join('; ')}.`;
  const otherFailures = [...failures, ...failing.filter(({ report }) => report.verdict === 'passed').map(describe)];

  const warnings: string[] = [];
  const foreign = files.filter((file) => 'isForeign' in file);
  if (foreign[0])
    warnings.push(`Skipped ${count(foreign.length, 'JSON file')} of another kind, such as ${quote(foreign[0].path)}.`);
  const uncompared = rows.filter(({ baselineBytes }) => baselineBytes === undefined);
  if (options.baseline !== undefined && uncompared[0]) {
    warnings.push(
      `Growth was not checked for ${count(uncompared.length, 'run')}, such as ${uncompared[0].name}: ${quote(options.baseline)} has no passing report to compare with.`,
    );
  }
  return { rows, legs, failures: [...failures, ...failing.map(describe)], otherFailures, warnings };
}

function neededByKey(reports: Report[]): Map<string, number> {
  const needed = new Map<string, number>();
  for (const report of reports) {
    const { neededBytes, neededIsLowerBound } = report.memory;
    if (report.verdict !== 'passed' || neededBytes === null || neededIsLowerBound) continue;
    needed.set(baselineKey(report), Math.max(neededBytes, needed.get(baselineKey(report)) ?? 0));
  }
  return needed;
}

function distinctNames(reports: Report[]): (report: Report) => string {
  const uses = new Map<string, number>();
  for (const { label } of reports) uses.set(label, (uses.get(label) ?? 0) + 1);
  return ({ label, origin }) =>
    quote(label) + (uses.get(label) !== 1 && origin.step ? ` step ${quote(origin.step)}` : '');
}

function faultsOf({ verdict, enforced, memory }: Report, before: number | undefined, options: GateOptions): Fault[] {
  if (verdict !== 'passed') return [{ brief: verdict, text: verdict }];
  const faults = enforced ? [] : [{ brief: 'not enforced', text: 'its limits were not enforced' }];
  const needed = memory.neededBytes;
  const { 'memory-budget': budget, 'max-growth': maxGrowth } = options;
  const checksGrowth = maxGrowth !== undefined && before !== undefined;
  if (needed === null)
    return budget !== undefined || checksGrowth
      ? [...faults, { brief: 'need unknown', text: 'its needed memory is unknown' }]
      : faults;
  if (budget !== undefined && needed > budget) {
    faults.push({
      brief: 'over-budget',
      text: `needed ${formatSize(needed)}, over the budget of ${formatSize(budget)}`,
    });
  }
  if (checksGrowth && needed - before > Math.max(noise, (before * maxGrowth) / 100)) {
    const brief = `grew by ${percent(needed - before, Math.max(before, 1))}`;
    faults.push({ brief, text: `${brief}, from ${formatSize(before)} to ${formatSize(needed)}` });
  }
  return faults;
}

function worstFirst(a: Row, b: Row): number {
  return (
    gravity(b.report.verdict) - gravity(a.report.verdict) ||
    Math.sign(b.faults.length) - Math.sign(a.faults.length) ||
    (memoryHeadroom(a.report) ?? 1) - (memoryHeadroom(b.report) ?? 1) ||
    Number(a.name > b.name) - Number(a.name < b.name)
  );
}
