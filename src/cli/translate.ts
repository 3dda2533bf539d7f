import { readHostFacts } from '../host/facts';
import { gatherWishes } from '../host/limit-sources';
import { limitEntries } from '../plan/limits';
import type { Values } from '../plan/option';
import { makePlan } from '../plan/plan';
import { Refusal, Unsupported } from '../plan/refusal';
import { translate } from '../plan/translate';
import { currentRun } from '../run/inspect';
import type { commands } from './commands';
import { print, stderrSink } from './output';

export async function translateLimits(options: Values<typeof commands.translate.options>): Promise<number> {
  const wishes = await gatherWishes(options, 'flag', options.to ? [] : ['Give `--to docker` or `--to systemd`.']);
  const facts = readHostFacts(wishes);
  const run = enclosingRun();
  // A run's limits are the defaults here, and the ceilings too: a container must not be a way out of them.
  for (const [name, { value, source }] of limitEntries(run?.limits ?? {})) {
    if (wishes.asked[name]?.source === 'policy default' || name === 'memory-reservation')
      wishes.asked[name] = { wish: value, source };
    facts.carried[name] = { value, group: run?.group ?? '' };
  }
  const { limits, notices } = makePlan(wishes, options, facts);
  if (!options.to || (!run && limitEntries(limits).length === 0)) {
    throw new Refusal(['There are no limits to translate. Call this inside a run, or give limits or `--manifest`.']);
  }

  const { args, warnings } = translate(limits, options.to);
  for (const notice of notices) stderrSink.notice(notice);
  for (const warning of [...wishes.warnings, ...warnings]) stderrSink.warning(warning);
  print([args.join(' ')]);
  return 0;
}

/** Translating works on hosts that can't enforce. */
function enclosingRun(): ReturnType<typeof currentRun> {
  try {
    return currentRun();
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
