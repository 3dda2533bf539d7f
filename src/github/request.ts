import { identify } from '../proc/identity';
import { readOrigin } from '../run/origin';
import { checkReportPath } from '../run/report-file';
import { type Request, scopeAccessFor } from '../run/request';
import type { JobOptions } from './options';

export function actionRequest(options: JobOptions, problems: string[]): Request {
  return {
    via: 'action',
    options,
    problems: [...problems, ...checkReportPath(options['report-path'])],
    origin: readOrigin(options.label, options.matrix),
    scopeAccess: scopeAccessFor(options['new-scope'], 'action'),
    // The runner's worker lives as long as the job. In a job's container we have no parent, and its init does.
    keeper: identify(process.ppid || 1) ?? 'itself',
  };
}
