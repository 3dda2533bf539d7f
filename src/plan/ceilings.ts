import { quote } from '../text/quote';
import type { HostFacts } from './host-facts';
import { describeLimit, type Limit, type LimitName, type Limits, limitEntries, limitKinds } from './limits';
import { bytesOf } from './units';
import type { Wishes } from './wishes';

/** The operator's ceilings and the limits of a unit left behind, whichever is lower. */
export function resolveCeilings({ ceilings }: Wishes, facts: HostFacts): Limits {
  const resolved: Limits = {};
  for (const [name, wish] of limitEntries(ceilings)) {
    if (wish !== 'unlimited') resolved[name] = { value: bytesOf(wish, facts.runnerMemory), source: 'policy ceiling' };
  }
  for (const [name, { value, group }] of limitEntries(facts.carried)) {
    if (value < (resolved[name]?.value ?? Infinity)) resolved[name] = { value, source: `limit of ${quote(group)}` };
  }
  if (resolved.nofile) resolved.nofile.value = Math.min(resolved.nofile.value, facts.nofileHardLimit ?? Infinity);
  return resolved;
}

/** `asked` holds Infinity for `unlimited`. The result holds only real limits. */
export function clamp(asked: Limits, ceilings: Limits): { limits: Limits; notices: string[] } {
  const limits = { ...asked };
  const notices: string[] = [];
  const lower = (name: LimitName, ceiling: Limit): void => {
    const wanted = limits[name];
    if (wanted && wanted.value <= ceiling.value) return;
    limits[name] = ceiling;
    if (!wanted) return;
    const before = Number.isFinite(wanted.value) ? describeLimit(name, wanted.value) : `unlimited ${name}`;
    const after = limitKinds[name].format(ceiling.value);
    notices.push(`Lowered ${before} (${wanted.source}) to ${after} by the ${ceiling.source}.`);
  };

  if (Number.isFinite(asked.memory?.value) || ceilings.memory) limits.swap ??= { value: 0, source: 'default' };
  for (const [name, ceiling] of limitEntries(ceilings)) {
    if (name !== 'memory-reservation' || Number.isFinite(asked[name]?.value)) lower(name, ceiling);
  }
  // Otherwise swap would be a way past the memory ceiling.
  if (ceilings.memory && limits.memory && !ceilings.swap) {
    lower('swap', { value: ceilings.memory.value - limits.memory.value, source: ceilings.memory.source });
  }
  return { limits: withoutUnlimited(limits), notices };
}

export function withoutUnlimited(limits: Limits): Limits {
  return Object.fromEntries(limitEntries(limits).filter(([, { value }]) => Number.isFinite(value)));
}
