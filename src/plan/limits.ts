import { formatSize, parseCpus, parseMemoryOrShare, parseWholeNumber, type Share } from './units';

export type Controller = 'memory' | 'pids' | 'cpu';

/** A limit as someone wrote it. */
export type Wish = number | Share | 'unlimited';

interface LimitKind {
  description: string;
  controller?: Controller;
  parse(text: string): number | Share;
  format(value: number): string;
}

const memoryKind = { controller: 'memory', parse: parseMemoryOrShare, format: formatSize } as const;
const zero = /^0+(\.0+)?\s*([kmgt]i?)?[b%]?$/i;
const kernelPidLimit = 4 * 1024 * 1024;

const kinds = {
  memory: { ...memoryKind, description: 'Most memory, such as `4G` or `50%`. Past it the kernel kills the command.' },
  swap: {
    ...memoryKind,
    parse: (text) => (zero.test(text) ? 0 : parseMemoryOrShare(text)),
    description: 'Most swap, on top of `memory`. It is 0 when `memory` is set.',
  },
  'memory-high': { ...memoryKind, description: 'Memory past which the kernel slows the command down.' },
  'memory-reservation': {
    ...memoryKind,
    description: 'Memory that the kernel reclaims last. The enclosing groups must grant it.',
  },
  'max-processes': {
    controller: 'pids',
    parse: (text) => parseWholeNumber(text, 1, kernelPidLimit),
    format: String,
    description: 'Most processes and threads at one time.',
  },
  cpus: { controller: 'cpu', parse: parseCpus, format: String, description: 'Most CPU time, such as `1.5` or `150%`.' },
  nofile: {
    parse: (text) => parseWholeNumber(text, 16, 2 ** 30),
    format: String,
    description: 'Most open files of each process, from 16 to the hard limit.',
  },
} satisfies Record<string, LimitKind>;

export type LimitName = keyof typeof kinds;
export type PerLimit<T> = { [Name in LimitName]?: T | undefined };

export const limitKinds: Record<LimitName, LimitKind> = kinds;
export const limitNames = Object.keys(kinds) as LimitName[];

/** A limit in the kernel's units, with where it came from. */
export interface Limit {
  value: number;
  source: string;
}
export type Limits = PerLimit<Limit>;

/** `inherit` gives undefined. */
export function parseWish(name: LimitName, text: string): Wish | undefined {
  const word = text.toLowerCase();
  if (word === 'inherit') return undefined;
  return word === 'unlimited' ? word : limitKinds[name].parse(text);
}

export function limitEntries<T>(values: PerLimit<T>): [LimitName, T][] {
  return limitNames.flatMap((name) => (values[name] === undefined ? [] : [[name, values[name]] as [LimitName, T]]));
}

export function forEachLimit<T>(make: (name: LimitName) => T): Record<LimitName, T> {
  return Object.fromEntries(limitNames.map((name) => [name, make(name)])) as Record<LimitName, T>;
}

export function controllersFor(names: LimitName[]): Controller[] {
  return [...new Set(names.flatMap((name) => limitKinds[name].controller ?? []))];
}

export const lacking = (needs: Controller[], present: Controller[]): Controller[] =>
  needs.filter((controller) => !present.includes(controller));

export function describeLimit(name: LimitName, value: number): string {
  return `${name} ${limitKinds[name].format(value)}`;
}

export function describeLimits(limits: Limits): string {
  return limitEntries(limits)
    .map(([name, { value, source }]) => `${describeLimit(name, value)} (${source})`)
    .join(', ');
}
