import { enabledControllers, showLimitsAtHome } from '../cgroup/controllers';
import { childGroups } from '../cgroup/files';
import { canLimitSwap, type LimitedGroup } from '../cgroup/group';
import { sweep } from '../cgroup/sweep';
import { gatherWishes } from '../files/limit-sources';
import type { HostFacts } from '../plan/host-facts';
import { type Controller, controllersFor, limitEntries } from '../plan/limits';
import { makePlan, type Plan } from '../plan/plan';
import { Refusal, Unsupported } from '../plan/refusal';
import { askedNames, ceilingNames, type Wishes } from '../plan/wishes';
import { readHostFacts } from '../probe/facts';
import { lacking, type Place } from '../probe/place';
import { findPlace } from '../probe/routes';
import { controllersNotDelegated, noSwapAccounting } from '../probe/unsupported';
import type { Request } from './request';

/** All that is settled before a group is made. It survives JSON, so that a job's steps can share it. */
export interface Preparation {
  plan: Plan;
  /** Absent when the command runs without limits, under `on-unsupported: warn`. */
  site?: Site;
}

export interface Site {
  place: Place;
  enclosing: HostFacts['enclosing'];
  hasSwap: boolean;
  /** In job mode, the group that holds all steps. */
  job?: LimitedGroup;
}

export async function prepare(request: Request): Promise<Preparation> {
  const { options } = request;
  const wishes = await gatherWishes(options, request.via === 'cli' ? 'flag' : 'input', request.problems);
  if (options.mode === 'enforce' && askedNames(wishes).length + ceilingNames(wishes).length === 0) {
    throw new Refusal(['No limit is set. Give one, such as `memory` or `max-processes`, or use `mode: measure`.']);
  }

  let place: Place | undefined;
  try {
    place = await findPlace(neededControllers(request, wishes), request.scopeAccess);
    return await prepareAt(place, wishes, request);
  } catch (error) {
    if (!(error instanceof Unsupported) || options['on-unsupported'] === 'fail' || place?.scope) throw error;
    if (ceilingNames(wishes).length > 0) {
      const binding = "`on-unsupported: warn` does not apply, because the runner's policy sets ceilings.";
      throw new Refusal([...error.problems, binding], error.fixes);
    }
    const plan = makePlan(wishes, { ...options, mode: 'measure' }, readHostFacts(wishes));
    const warning = `NO LIMITS ARE IN FORCE. ${error.message} Run \`limit-action doctor\` for the fix.`;
    return { plan: { ...plan, measured: {}, warnings: [warning, ...plan.warnings] } };
  }
}

function neededControllers({ via, options }: Request, wishes: Wishes): Controller[] {
  const isMeasuring = options.mode === 'measure';
  const needs = controllersFor([...(isMeasuring ? [] : askedNames(wishes)), ...ceilingNames(wishes)]);
  if (via === 'action') needs.push('memory', 'pids');
  if (isMeasuring || options['memory-budget'] !== undefined) needs.push('memory');
  return [...new Set(needs)];
}

async function prepareAt(place: Place, wishes: Wishes, { options }: Request): Promise<Preparation> {
  const facts = readHostFacts(wishes, place);
  showLimitsAtHome(place.parent, facts.enclosing);
  const plan = makePlan(wishes, options, facts);
  // Limits carried over from the old unit may need more than was asked for.
  const needs = controllersFor(limitEntries(plan.limits).map(([name]) => name));
  const missing = place.scope ? lacking(needs, enabledControllers(place.parent)) : [];
  if (missing.length > 0) throw controllersNotDelegated(missing, undefined);
  if (plan.limits.swap && facts.hasSwap && !canLimitSwap(place.parent)) throw noSwapAccounting();
  plan.warnings.push(...(await sweep(childGroups(place.parent))));
  return { plan, site: { place, enclosing: facts.enclosing, hasSwap: facts.hasSwap } };
}
