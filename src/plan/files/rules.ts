import { quote } from '../../text/quote';
import { limitEntries, type PerLimit, type Wish } from '../limits';

export const subjectKeys = ['repository', 'workflow', 'job'] as const;
export type SubjectKey = (typeof subjectKeys)[number];

/** Whose limits are being decided. Null where it is not known, as outside a workflow. */
export type Subject = Record<SubjectKey, string | null>;

/** What the policy's top level, or one rule, sets. */
export interface Settings {
  defaults?: PerLimit<Wish> | undefined;
  ceilings?: PerLimit<Wish> | undefined;
  mode?: 'enforce' | 'measure' | undefined;
  pace?: boolean | undefined;
  /** In seconds. Infinity for `off`. */
  'queue-timeout'?: number | undefined;
}

export type Rule = Settings & { [Key in SubjectKey]?: string | undefined };

export interface Policy extends Settings {
  rules?: Rule[] | undefined;
}

export interface Terms {
  defaults: PerLimit<Wish>;
  ceilings: PerLimit<Wish>;
  mode: 'enforce' | 'measure';
  pace: boolean | undefined;
  queueTimeout: number | undefined;
  rule: string | null;
}

const usualQueueTimeout = 30 * 60;

/** The rule's index, or -1. */
export function firstMatch({ rules = [] }: Policy, subject: Subject): number {
  return rules.findIndex((rule) => subjectKeys.every((key) => matches(rule[key] ?? '*', subject[key] ?? '')));
}

/** The first rule that matches overrides the top level, key by key. */
export function termsFor(policy: Policy, subject: Subject): Terms {
  const index = firstMatch(policy, subject);
  const rule = policy.rules?.[index];
  const overlay = (section: 'defaults' | 'ceilings') =>
    Object.fromEntries([...limitEntries(policy[section] ?? {}), ...limitEntries(rule?.[section] ?? {})]);
  const queueTimeout = rule?.['queue-timeout'] ?? policy['queue-timeout'] ?? usualQueueTimeout;
  return {
    defaults: overlay('defaults'),
    ceilings: overlay('ceilings'),
    mode: rule?.mode ?? policy.mode ?? 'enforce',
    pace: rule?.pace ?? policy.pace,
    queueTimeout: Number.isFinite(queueTimeout) ? queueTimeout : undefined,
    rule: rule ? nameOf(rule, index) : null,
  };
}

function nameOf(rule: Rule, index: number): string {
  const patterns = subjectKeys.flatMap((key) => (rule[key] === undefined ? [] : `${key} ${quote(rule[key])}`));
  return `rule ${index + 1} (${patterns.join(', ')})`;
}

/** Letter case and the kind or amount of white space tell no two names apart. */
const comparable = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** `*` stands for any text, and all else for itself. Without a regular expression, no name can make it backtrack. */
export function matches(pattern: string, name: string): boolean {
  if (pattern === '*') return true;
  const text = comparable(name);
  const [first = '', ...middle] = comparable(pattern).split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - position >= last.length && text.endsWith(last);
}
