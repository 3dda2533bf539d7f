import { subjectOf } from '../files/limit-sources';
import { claimReportPath } from '../files/report-file';
import type { RunOptions } from '../plan/options';
import { identify, jobProcess } from '../proc/identity';
import type { Origin } from '../report/schema';
import { readOrigin } from '../run/origin';
import { type Request, scopeAccessFor } from '../run/request';

export function actionRequest(options: RunOptions & Pick<Origin, 'matrix'>, problems: string[]): Request {
  return {
    via: 'action',
    options,
    problems: [...problems, ...claimReportPath(options['report-path'])],
    origin: readOrigin(options.label, options.matrix),
    subject: subjectOf(process.env),
    scopeAccess: scopeAccessFor(options['new-scope'], 'action'),
    keeper: identify(jobProcess()) ?? 'itself',
  };
}
