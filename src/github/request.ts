import { claimReportPath } from '../files/report-file';
import { identify, jobProcess } from '../proc/identity';
import { readOrigin } from '../run/origin';
import { type Request, scopeAccessFor } from '../run/request';
import type { JobOptions } from './options';

export function actionRequest(options: JobOptions, problems: string[]): Request {
  return {
    via: 'action',
    options,
    problems: [...problems, ...claimReportPath(options['report-path'])],
    origin: readOrigin(options.label, options.matrix),
    scopeAccess: scopeAccessFor(options['new-scope'], 'action'),
    keeper: identify(jobProcess()) ?? 'itself',
  };
}
