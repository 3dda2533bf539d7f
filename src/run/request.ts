import type { Ownership } from '../cgroup/names';
import type { Command } from '../launch/command';
import type { RunOptions } from '../plan/options';
import type { Plan } from '../plan/plan';
import type { ScopeAccess } from '../probe/routes';
import type { Origin } from '../report/schema';
import type { Stopper } from './stopper';

/** What an entry point asks of the engine. */
export interface Request {
  /** Actions always need the memory and pids controllers. The command line needs those it uses, and shares the terminal. */
  via: 'action' | 'cli';
  options: RunOptions;
  /** Found while reading the options; told together with any that the engine finds. */
  problems: string[];
  origin: Origin;
  scopeAccess: ScopeAccess;
  /** Who holds leftovers that are kept. */
  keeper: Ownership['keeper'];
}

/** Where the engine speaks while it runs. */
export interface Sink {
  info(text: string): void;
  notice(text: string): void;
  warning(text: string): void;
  /** From now on the command shares our output. */
  launching?(): void;
  /** Told the group that someone may have to clean up. */
  holding?(group: string): void;
}

/** A self-hosted runner's unit is its operator's, so leaving it takes an explicit `true`. */
export function scopeAccessFor(newScope: RunOptions['new-scope'], via: Request['via']): ScopeAccess {
  if (newScope !== 'auto') return newScope === 'true' ? 'with-sudo' : 'none';
  const runner = process.env.RUNNER_ENVIRONMENT;
  if (runner === 'github-hosted') return 'with-sudo';
  return via === 'cli' && runner !== 'self-hosted' ? 'without-sudo' : 'none';
}

/** A request that is about to be carried out. */
export interface Run {
  request: Request;
  command: Command;
  plan: Plan;
  sink: Sink;
  stopper: Stopper;
  sharesTerminal: boolean;
}
