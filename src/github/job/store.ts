import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceReport } from '../../files/report-file';
import { buildJobReport } from '../../report/job';
import type { Report } from '../../report/schema';
import { observeJob } from '../../run/job-group';
import type { Preparation } from '../../run/prepare';
import type { Request } from '../../run/request';
import { errorCode } from '../../text/errors';
import type { JobOptions } from '../options';

/** What the job action leaves in its folder, for the job's steps and its own post step. */
export interface Job {
  request: Request & { options: JobOptions };
  preparation: Preparation;
  blank: Report;
  reportPath: string;
}

const stepsFolder = (folder: string): string => join(folder, 'steps');

export function saveJob(folder: string, job: Job): void {
  mkdirSync(stepsFolder(folder));
  writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
}

export function loadJob(folder: string): Job {
  return JSON.parse(readFileSync(join(folder, 'job.json'), 'utf8')) as Job;
}

/** Steps may start at the same time, and each gets a number of its own. */
export function claimStepNumber(folder: string): number {
  for (let number = readdirSync(stepsFolder(folder)).filter((name) => name.endsWith('.claim')).length + 1; ; number++) {
    try {
      writeFileSync(join(stepsFolder(folder), `${number}.claim`), '', { flag: 'wx' });
      return number;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
  }
}

export function saveStep(folder: string, number: number, report: Report): void {
  replaceReport(join(stepsFolder(folder), `${number}.json`), report);
}

export function jobReport(folder: string, { request, preparation, blank }: Job): Report {
  const steps = readdirSync(stepsFolder(folder))
    .filter((name) => name.endsWith('.json'))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
    .map((name) => JSON.parse(readFileSync(join(stepsFolder(folder), name), 'utf8')) as Report);
  return buildJobReport({
    blank,
    plan: preparation.plan,
    hasGroup: preparation.site !== undefined,
    failsOnOom: request.options['on-oom'] === 'fail',
    steps,
    observed: observeJob(preparation),
  });
}
