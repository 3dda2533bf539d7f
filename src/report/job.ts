import type { Findings } from '../judge/findings';
import type { JobStatus, RunnerLog } from '../judge/runner-log';
import { findNews, type JudgedStep, judgeSteps, type Watched, withSteps } from '../judge/steps';
import { type Ruling, refusedExitCode } from '../judge/verdict';
import type { Plan } from '../plan/plan';
import { quote } from '../text/quote';
import { buildReport, type RunRecord } from './build';
import type { Report } from './schema';

/** All that is known of a job, so far or at its end. */
export interface JobAccount {
  record: RunRecord;
  plan: Plan;
  findings: Findings;
  watched: Watched[];
  log: RunnerLog;
  /** Our own steps, or all that were not watched. */
  hidden: Set<number> | 'all';
  status: JobStatus | undefined;
  /** For each OOM kill among the processes that steps left, the pids of the steps that were running. */
  backgroundKills: (number | undefined)[][];
  warnings: string[];
  isOver: boolean;
}

/** `key` is the same each time that the same thing is news. */
export interface JobNews {
  key: string;
  report: Report;
  fails: boolean;
}

export function reportJob(account: JobAccount): { report: Report; news: JobNews[] } {
  const { record, plan, log } = account;
  const steps = judgeSteps(account.watched, log, account.hidden, record.options);
  const findings = withSteps(account.findings, steps, account.status);
  const reportOfStep = ({ name, id, pid, startedAt, findings: own, ruling }: JudgedStep): Report => {
    const origin = { ...record.origin, label: name, step: id };
    return buildReport(
      { ...record, id: `${record.id}-${pid}`, origin, startedAt, subject: 'step' },
      { ...plan, warnings: [] },
      own,
      true,
      ruling,
    );
  };
  const stepReports = steps.map(reportOfStep);
  const ofJob = (ruling?: Ruling): Report => buildReport(record, plan, findings, true, ruling);
  const own = ofJob();
  const cause = stepReports.find((_, index) => steps[index]?.ruling === findings.parts.find(isSame(own)));
  const report = {
    ...own,
    ...(cause && own.verdict !== 'passed' ? toldBy(cause) : {}),
    warnings: [...own.warnings, ...account.warnings],
    steps: stepReports,
  };
  if (account.isOver && account.hidden === 'all' && steps.length === 0) {
    const refused = { ...report, ...nothingWrapped };
    return { report: refused, news: [{ key: 'refused', report: refused, fails: true }] };
  }

  const failedOfIt = (pid: number | undefined): boolean =>
    steps.some(
      (step) => step.ruling.verdict === 'out-of-memory' && (step.pid === pid || step.name === log.stepOf(pid)?.name),
    );
  const unshownKill = account.backgroundKills.some((witnesses) => !witnesses.some(failedOfIt));
  const news = findNews(findings, steps, unshownKill, record.options).map(({ ruling, step, fails }) => {
    const told = step && reportOfStep(step);
    return {
      key: `${ruling.verdict} ${step?.pid}`,
      report: told ? { ...told, ...toldBy(told) } : ofJob(ruling),
      fails,
    };
  });
  return { report, news };
}

const isSame = (report: Report) => (ruling: Ruling) => ruling.verdict === report.verdict;

function toldBy({ headline, label, details, advice }: Report): Pick<Report, 'headline' | 'details' | 'advice'> {
  return { headline: `${headline.slice(0, -1)} (${quote(label)}).`, details, advice };
}

const nothingWrapped: Pick<Report, 'verdict' | 'exitCode' | 'enforced' | 'headline' | 'advice'> = {
  verdict: 'refused',
  exitCode: refusedExitCode,
  enforced: false,
  headline: 'Refused: no step of this job ran under the limits.',
  advice: [
    {
      text: 'Add this to the job. A step with a `shell:` of its own needs it too:',
      snippet: { language: 'yaml', code: 'defaults:\n  run:\n    shell: limit-action shell {0}' },
    },
  ],
};
