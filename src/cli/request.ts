import { subjectOf } from '../files/limit-sources';
import type { RunOptions } from '../plan/options';
import { readOrigin } from '../run/origin';
import { type Request, scopeAccessFor } from '../run/request';

export function cliRequest(options: RunOptions, problems: string[]): Request {
  return {
    via: 'cli',
    options,
    problems,
    origin: readOrigin(options.label),
    subject: subjectOf(process.env),
    scopeAccess: scopeAccessFor(options['new-scope'], 'cli'),
    // No job is in sight, so kept processes live until they end.
    keeper: 'itself',
  };
}
