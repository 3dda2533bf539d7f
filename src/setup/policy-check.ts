import { existsSync } from 'node:fs';
import { canLimitSwap, tightestCaps } from '../cgroup/caps';
import { Cgroup } from '../cgroup/cgroup';
import type { Tree } from '../cgroup/tree';
import { loadPolicy, policyPath } from '../files/limit-sources';
import { textAt } from '../install/root-files';
import { type Policy, type Terms, termsFor } from '../plan/files/rules';
import type { HostFacts } from '../plan/host-facts';
import { controllersFor, limitEntries } from '../plan/limits';
import { makePlan } from '../plan/plan';
import { asRefusal, Refusal } from '../plan/refusal';
import { mergeLayers } from '../plan/wishes';
import { readHostFacts } from '../probe/facts';
import { noSwapAccounting, offAtBoot } from '../probe/unsupported';
import { findProgram } from '../proc/programs';
import { sharedSlice } from '../systemd/drop-in';
import { quote } from '../text/quote';
import { type Account, actingAs } from './account';
import type { Wanted, WantedRunner } from './wanted';

/** The terms of a job that no rule matches, and those of each rule. */
function allTerms({ rules = [], ...top }: Policy): Terms[] {
  const nobody = { repository: null, workflow: null, job: null };
  return [
    termsFor(top, nobody),
    ...rules.map(({ repository: _r, workflow: _w, job: _j, ...settings }, index) => ({
      ...termsFor({ ...top, rules: [settings] }, nobody),
      rule: `rule ${index + 1}`,
    })),
  ];
}

/** What a job of this runner will find, once setup has taken effect. */
function factsFor({ unit, isCapped }: WantedRunner, cap: number): HostFacts {
  const facts = readHostFacts(unit.group);
  // The slice's cap may be about to change.
  const own = tightestCaps(unit.group?.limitHolders().filter(({ name }) => name !== sharedSlice) ?? []).memory;
  const memory = isCapped && cap < (own?.value ?? Infinity) ? { value: cap, group: `/${sharedSlice}` } : own;
  return {
    ...facts,
    runnerMemory: Math.min(facts.totalMemory, memory?.value ?? Infinity),
    nofileHardLimit: unit.nofileHardLimit,
    enclosing: { ...facts.enclosing, memory },
  };
}

/** Plans a job as its hook will. Returns its warnings, and whether it has any limit. */
function tryTerms(tree: Tree, terms: Terms, facts: HostFacts): { warnings: string[]; isLimited: boolean } {
  const { defaults, mode, ...rest } = terms;
  const asked = mergeLayers([{ source: 'policy default', wishes: defaults }]);
  const { limits, warnings } = makePlan(
    { ...rest, asked, ...(mode === 'measure' && { ceilings: {} }), policyMode: mode, warnings: [] },
    { 'min-memory': undefined, mode },
    facts,
  );
  const top = Cgroup.top(tree);
  const names = limitEntries(limits).map(([name]) => name);
  const missing = controllersFor(names).filter((name) => !top.offeredControllers().includes(name));
  if (missing.length > 0) throw offAtBoot(missing);
  if (limits.swap && facts.hasSwap && !top.children().every(canLimitSwap)) throw noSwapAccounting();
  if (limits.nofile && !findProgram('prlimit')) throw new Refusal(['`nofile` needs `prlimit`. Install util-linux.']);
  return { warnings, isLimited: names.length > 0 };
}

function requireReadable(account: Account): void {
  try {
    if (actingAs(account, () => textAt(policyPath)) !== undefined) return;
  } catch {}
  throw new Refusal([
    `Jobs run as ${quote(account.name)}, who can't read ${quote(policyPath)}. Run \`sudo chmod a+rX ${policyPath} /etc/limit-action\`.`,
  ]);
}

/** Refuses a policy under which a job would fail at its start. Returns what the operator should know of it. */
export async function examinePolicy(tree: Tree, { runners, cap }: Wanted): Promise<string[]> {
  const hooked = runners.filter((runner) => runner.hooked);
  const policy = await loadPolicy().catch((error: unknown) => {
    if (hooked.length > 0) throw error;
    return asRefusal(error);
  });
  // With no hooks it stops only the steps that use limit-action, as it did before.
  if (policy instanceof Refusal) return policy.problems.map((problem) => `Warning: ${problem}`);
  if (hooked.length === 0) return [];

  const warnings = new Set<string>();
  let isLimited = false;
  for (const runner of hooked) {
    if (runner.hooked && existsSync(policyPath)) requireReadable(runner.hooked.account);
    const facts = factsFor(runner, cap);
    for (const terms of allTerms(policy ?? {})) {
      try {
        const outcome = tryTerms(tree, terms, facts);
        isLimited ||= outcome.isLimited;
        for (const warning of outcome.warnings) warnings.add(`Warning: ${warning}`);
      } catch (error) {
        const { message, fixes } = asRefusal(error);
        const source = `${terms.rule ? `${terms.rule} of ` : ''}${quote(policyPath)}`;
        throw new Refusal([`Under ${source}, jobs of ${quote(runner.unit.name)} would fail: ${message}`], fixes);
      }
    }
  }
  return isLimited ? [...warnings] : [...warnings, onlyMeasured];
}

const onlyMeasured = `Jobs are only measured: ${policyPath} enforces no limit. \`limit-action history\` shows what they need.`;
