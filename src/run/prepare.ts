import { canLimitSwap } from '../cgroup/caps';
import { gatherWishes } from '../files/limit-sources';
import { acquire, type Lease } from '../lease/lease';
import { NoScope } from '../lease/scope';
import { type Controller, controllersFor, type Limits } from '../plan/limits';
import { makePlan, type Plan } from '../plan/plan';
import { Refusal, Unsupported } from '../plan/refusal';
import { askedNames, ceilingNames, type Wishes } from '../plan/wishes';
import { readHostFacts } from '../probe/facts';
import { findRoutes, type Route } from '../probe/routes';
import { noSwapAccounting } from '../probe/unsupported';
import type { Sink } from '../report/sink';
import type { Request } from './request';

export interface Prepared {
  plan: Plan;
  /** Absent when the command runs without limits, under `on-unsupported: warn`. */
  lease?: Lease;
  /** The way that was taken, by which to plan again. */
  route?: Route;
}

interface Wanted {
  /** Of the group. */
  name: string;
  /** What the group itself is to hold. */
  limitsOf(plan: Plan): Limits;
  /** May wait, and may refuse. */
  beforeAcquiring?(plan: Plan, route: Route): Promise<void>;
  signal: AbortSignal;
  sink: Sink;
}

/** Reads the options, the manifest and the policy. */
export async function wishesOf(request: Request): Promise<Wishes> {
  const { options, via, problems, subject } = request;
  const wishes = await gatherWishes(options, via === 'cli' ? 'flag' : 'input', problems, subject);
  if (via !== 'hook' && options.mode === 'enforce' && !setsLimits(wishes)) {
    throw new Refusal(['No limit is set. Give one, such as `memory` or `max-processes`, or use `mode: measure`.']);
  }
  return wishes;
}

export const setsLimits = (wishes: Wishes): boolean => askedNames(wishes).length + ceilingNames(wishes).length > 0;

export function planFor(route: Route, wishes: Wishes, { options }: Request): Plan {
  const facts = readHostFacts(route.parent, route.scope?.left);
  const plan = makePlan(wishes, options, facts);
  if (plan.limits.swap && facts.hasSwap && !canLimitSwap(route.parent)) throw noSwapAccounting();
  return plan;
}

/** Probes, plans, and acquires a group. */
export async function prepare(request: Request, wishes: Wishes, wanted: Wanted): Promise<Prepared> {
  try {
    const needs = neededControllers(request, wishes);
    const { routes, refusal } = await findRoutes(needs, request.scopeAccess);
    const answers: string[] = [];
    for (const route of routes) {
      const plan = planFor(route, wishes, request);
      await wanted.beforeAcquiring?.(plan, route);
      try {
        const lease = await acquire({ route, needs, name: wanted.name, limits: wanted.limitsOf(plan) }, wanted);
        return { plan, lease, route };
      } catch (error) {
        if (!(error instanceof NoScope)) throw error;
        answers.push(error.message);
      }
    }
    throw refusal(answers);
  } catch (error) {
    if (!(error instanceof Unsupported) || request.options['on-unsupported'] === 'fail') throw error;
    return { plan: planWithoutLimits(request, wishes, error) };
  }
}

function planWithoutLimits({ options }: Request, wishes: Wishes, cause: Unsupported): Plan {
  if (ceilingNames(wishes).length > 0) {
    const binding = "`on-unsupported: warn` does not apply, because the runner's policy sets ceilings.";
    throw new Refusal([...cause.problems, binding], cause.fixes);
  }
  const plan = makePlan(wishes, { ...options, mode: 'measure' }, readHostFacts());
  const warning = `NO LIMITS ARE IN FORCE. ${cause.message} Run \`limit-action doctor\` for the fix.`;
  return { ...plan, measured: {}, warnings: [warning, ...plan.warnings] };
}

function neededControllers({ via, options }: Request, wishes: Wishes): Controller[] {
  const isMeasuring = options.mode === 'measure';
  const needs = controllersFor([...(isMeasuring ? [] : askedNames(wishes)), ...ceilingNames(wishes)]);
  if (via !== 'cli') needs.push('memory', 'pids');
  if (isMeasuring || options.pace || options['memory-budget'] !== undefined) needs.push('memory');
  return [...new Set(needs)];
}
