import type { Ownership } from '../cgroup/names';
import type { Subject } from '../plan/files/rules';
import type { RunOptions } from '../plan/options';
import type { ScopeAccess } from '../probe/routes';
import type { RunRecord } from '../report/build';
import type { Origin } from '../report/schema';

/** What an entry point asks of the engine. It survives JSON. */
export interface Request {
  /** The command line needs only the controllers that it uses, and shares the terminal. A hook speaks for the operator. */
  via: 'action' | 'cli' | 'hook';
  options: RunOptions;
  /** Found while reading the options; told together with any that the engine finds. */
  problems: string[];
  origin: Origin;
  /** What the policy's rules are matched with. */
  subject: Subject;
  scopeAccess: ScopeAccess;
  /** Who holds leftovers that are kept. */
  keeper: Ownership['keeper'];
}

export function startRecord({ options, origin, via }: Request, subject: RunRecord['subject'] = 'command'): RunRecord {
  const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  return { id, options, origin, via, subject, startedAt: new Date() };
}

/** A self-hosted runner's unit is its operator's, so leaving it takes an explicit `true`. */
export function scopeAccessFor(newScope: RunOptions['new-scope'], via: Request['via']): ScopeAccess {
  if (newScope !== 'auto') return newScope === 'true' ? 'with-sudo' : 'none';
  const runner = process.env.RUNNER_ENVIRONMENT;
  if (runner === 'github-hosted') return 'with-sudo';
  return via === 'cli' && runner !== 'self-hosted' ? 'without-sudo' : 'none';
}
