import { formatDuration, formatSize } from '../plan/units';
import { columns } from '../text/columns';
import { count } from '../text/phrases';
import { quote } from '../text/quote';
import { isFarTooGenerous } from './proposals';
import type { JobSummary, Kill, Summary, Waits } from './summary';

const mostJobs = 40;
const mostListed = 10;

const killers = {
  memory: 'its memory limit',
  'shared-memory': 'the memory that all jobs share',
  processes: 'its process limit',
};

const when = (iso: string): string => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
const size = (bytes: number | null, otherwise = '-'): string => (bytes === null ? otherwise : formatSize(bytes));
const nameOf = ({ repository, workflow, job }: JobSummary): string =>
  quote([repository, workflow, job].map((name) => name ?? '-').join(' / '));

function firstOf<T>(items: T[], most: number, lines: (shown: T[]) => string[]): string[] {
  const left = items.length - most;
  const rest = left > 0 ? [`... and ${left} more. Use --repository, or --json for all.`] : [];
  return [...lines(items.slice(0, most)), ...rest];
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

export function historyLines({ since, runs, kills, jobs, hostPeak, waits }: Summary, rules: string[]): string[] {
  const killed = jobs.filter(({ lastKill }) => lastKill);
  const spare = ({ limitBytes, largestBytes }: JobSummary): number => (limitBytes ?? 0) - (largestBytes ?? 0);
  const generous = jobs.filter(isFarTooGenerous).sort((a, b) => spare(b) - spare(a));
  return [
    `Since ${when(since)}: ${count(runs, 'run')} of ${count(jobs.length, 'job')}, ${kills} killed.`,
    ...(hostPeak
      ? [
          `Host's peak: ${formatSize(hostPeak.neededBytes)} needed by ${count(hostPeak.jobs, 'job')} at ${when(hostPeak.at)}.`,
        ]
      : []),
    ...waitLines(waits),
    '',
    ...firstOf(jobs, mostJobs, table),
    ...section(
      'Latest kills:',
      firstOf(killed, mostListed, (shown) =>
        shown.flatMap((job) => (job.lastKill ? killLines(job, job.lastKill) : [])),
      ),
    ),
    ...section(
      'Limits that are far too generous:',
      firstOf(generous, mostListed, (shown) =>
        shown.map(
          (job) =>
            `${nameOf(job)} has ${size(job.limitBytes)} (${job.limitSource}), and needed at most ${size(job.largestBytes)} in ${count(job.runs, 'run')}.`,
        ),
      ),
    ),
    ...(rules.length > 0 ? ['', "Rules to put first among the policy's:", 'rules:', ...rules] : []),
  ];
}

function waitLines({ runs, usualSeconds, longestSeconds, refused }: Waits): string[] {
  const waited = `${count(runs, 'run')} waited for memory, usually ${formatDuration(usualSeconds ?? 0)} and at most ${formatDuration(longestSeconds ?? 0)}.`;
  const parts = [runs > 0 && waited, refused > 0 && `${count(refused, 'run')} never got a turn.`].filter(Boolean);
  return parts.length > 0 ? [`Queue: ${parts.join(' ')}`] : [];
}

function table(jobs: JobSummary[]): string[] {
  const hasWaits = jobs.some(({ waits }) => waits.runs > 0);
  const row = (job: JobSummary): string[] => [
    String(job.runs),
    job.overLimit > 0 ? `${job.kills} (${job.overLimit} over)` : String(job.kills),
    size(job.usualBytes),
    (job.largestIsLowerBound ? '>= ' : '') + size(job.largestBytes),
    size(job.limitBytes, 'none'),
    ...(hasWaits
      ? [job.waits.runs > 0 ? `${job.waits.runs}, up to ${formatDuration(job.waits.longestSeconds ?? 0)}` : '0']
      : []),
    nameOf(job),
  ];
  const headings = ['Runs', 'Kills', 'Usual need', 'Largest', 'Limit'];
  return columns([[...headings, ...(hasWaits ? ['Waits'] : []), 'Repository / workflow / job'], ...jobs.map(row)]);
}

function killLines(job: JobSummary, { at, killedBy, branch, commit, runner, report }: Kill): string[] {
  const facts = Object.entries({ branch, commit: commit?.slice(0, 12), runner }).flatMap(([name, value]) =>
    value ? `, ${name} ${quote(value)}` : [],
  );
  return [`${nameOf(job)} by ${killers[killedBy ?? 'memory']} at ${when(at)}${facts.join('')}`, `  ${report}`];
}
