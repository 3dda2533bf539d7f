import { gatherWishes } from '../files/limit-sources';
import { type Limits, limitEntries } from '../plan/limits';
import type { Values } from '../plan/option-table';
import { makePlan } from '../plan/plan';
import { Refusal, Unsupported } from '../plan/refusal';
import { translate } from '../plan/translate';
import type { Wishes } from '../plan/wishes';
import { readHostFacts } from '../probe/facts';
import { currentRun, type LiveRun } from '../probe/live-runs';
import type { commands } from './commands';
import { print, stderrSink } from './output';

type Options = Values<typeof commands.translate.options>;

export async function translateLimits(options: Options): Promise<number> {
  const wishes = await gatherWishes(options, 'flag', options.to ? [] : ['Give `--to docker` or `--to systemd`.']);
  const run = enclosingRun();
  const limits = resolveLimits(wishes, options, run);
  if (!options.to || (!run && limitEntries(limits).length === 0)) {
    throw new Refusal(['There are no limits to translate. Call this inside a run, or give limits or `--manifest`.']);
  }
  const { args, warnings } = translate(limits, options.to);
  for (const warning of [...wishes.warnings, ...warnings]) stderrSink.warning(warning);
  print([args.join(' ')]);
  return 0;
}

/** Flags and manifests may lower a run's limits. A container must not be a way to raise them. */
function resolveLimits(wishes: Wishes, options: Options, run: LiveRun | undefined): Limits {
  const facts = readHostFacts();
  const given = limitEntries(wishes.asked).filter(([, { source }]) => !run || source !== 'policy default');
  if (run && given.length === 0) return run.limits;
  for (const [name, { value }] of limitEntries(run?.limits ?? {}))
    facts.carried[name] = { value, group: run?.group ?? '' };
  const { limits, notices } = makePlan({ ...wishes, asked: Object.fromEntries(given) }, options, facts);
  for (const notice of notices) stderrSink.notice(notice);
  return limits;
}

/** Translating works on hosts that can't enforce. */
function enclosingRun(): LiveRun | undefined {
  try {
    return currentRun();
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
