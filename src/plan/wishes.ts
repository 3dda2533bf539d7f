import { type LimitName, limitEntries, type PerLimit, type Wish } from './limits';

/** Limits from one source. */
export interface Layer {
  source: string;
  wishes: PerLimit<Wish>;
}

export interface Wishes {
  asked: PerLimit<{ wish: Wish; source: string }>;
  /** The operator's. Nothing lifts these. */
  ceilings: PerLimit<Wish>;
  policyMode: 'enforce' | 'measure';
  /** The policy's rule that matched, as a phrase: "rule 2 (repository `acme/*`)". */
  rule: string | null;
  /** In seconds. Undefined when the wait has no bound. */
  queueTimeout: number | undefined;
  /** From the profile, the manifest or the policy. */
  pace: boolean | undefined;
  warnings: string[];
}

/** The first layer that names a limit decides it. */
export function mergeLayers(layers: Layer[]): Wishes['asked'] {
  const asked: Wishes['asked'] = {};
  for (const { source, wishes } of layers) {
    for (const [name, wish] of limitEntries(wishes)) asked[name] ??= { wish, source };
  }
  return asked;
}

/** A ceiling on a reservation caps one that is asked for, but limits nothing itself. */
export function ceilingNames({ ceilings }: Wishes): LimitName[] {
  return limitEntries(ceilings).flatMap(([name, wish]) =>
    wish === 'unlimited' || name === 'memory-reservation' ? [] : name,
  );
}

export function askedNames({ asked }: Wishes): LimitName[] {
  return limitEntries(asked).flatMap(([name, { wish }]) => (wish === 'unlimited' ? [] : name));
}
