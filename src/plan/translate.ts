import { describeLimit, type LimitName, type Limits, limitEntries } from './limits';
import { MiB } from './units';

export type Target = 'docker' | 'systemd';

/** A limit's arguments, or why the target has none for it. */
type Translator = (value: number, limits: Limits) => string[] | string;

const dockerLeast = 6 * MiB;

const translators: Record<Target, Record<LimitName, Translator>> = {
  docker: {
    // `--memory-swap` is memory and swap together, and defaults to twice the memory.
    memory: (bytes, { swap }) => [`--memory=${bytes}`, `--memory-swap=${swap ? bytes + swap.value : -1}`],
    swap: (_bytes, { memory }) => (memory ? [] : 'Docker limits swap only together with memory'),
    'memory-high': () => 'Docker has no such limit',
    'memory-reservation': (bytes) =>
      bytes < dockerLeast ? "Docker's least is 6 MiB" : [`--memory-reservation=${bytes}`],
    'max-processes': (most) => [`--pids-limit=${most}`],
    // `--cpus` is refused above the host's number of CPUs; a quota is not.
    cpus: (cpus) => ['--cpu-period=100000', `--cpu-quota=${Math.round(cpus * 100000)}`],
    nofile: (most) => [`--ulimit=nofile=${most}:${most}`],
  },
  systemd: {
    memory: (bytes) => [`--property=MemoryMax=${bytes}`],
    swap: (bytes) => [`--property=MemorySwapMax=${bytes}`],
    'memory-high': (bytes) => [`--property=MemoryHigh=${bytes}`],
    'memory-reservation': (bytes) => [`--property=MemoryLow=${bytes}`],
    'max-processes': (most) => [`--property=TasksMax=${most}`],
    cpus: (cpus) => [`--property=CPUQuota=${Number((cpus * 100).toFixed(2))}%`],
    nofile: (most) =>
      `\`systemd-run --scope\` rejects it. For a service, add \`--property=LimitNOFILE=${most}\` yourself`,
  },
};

/** Every argument is one word, safe in an unquoted `$(...)`. */
export function translate(given: Limits, target: Target): { args: string[]; warnings: string[] } {
  const args: string[] = [];
  const warnings: string[] = [];
  const limits = { ...given };
  if (target === 'docker' && limits.memory && limits.memory.value < dockerLeast) {
    warnings.push(`Raised ${describeLimit('memory', limits.memory.value)} to Docker's least, 6 MiB.`);
    limits.memory = { ...limits.memory, value: dockerLeast };
  }
  for (const [name, { value }] of limitEntries(limits)) {
    const result = translators[target][name](value, limits);
    if (typeof result === 'string') warnings.push(`Left out ${describeLimit(name, value)}: ${result}.`);
    else args.push(...result);
  }
  return { args, warnings };
}
