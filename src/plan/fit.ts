import { quote } from '../text/quote';
import { availableMemory, type HostFacts } from './host-facts';
import { describeLimit, type LimitName, type Limits, limitEntries, limitKinds } from './limits';
import { formatExactSize, formatSize } from './units';

/** Limits that contradict each other. */
export function conflicts(asked: Limits): string[] {
  const memory = asked.memory?.value ?? Infinity;
  return (['memory-high', 'memory-reservation'] as const).flatMap((name) => {
    const value = asked[name]?.value ?? 0;
    if (value <= memory) return [];
    return `${quote(name)}: ${formatSize(value)} is above \`memory\`, ${formatSize(memory)}. Lower it, or raise \`memory\`.`;
  });
}

/** What this host can't give. */
export function shortfalls(limits: Limits, minMemory: number | undefined, facts: HostFacts): string[] {
  const problems: string[] = [];
  if (limits.nofile && limits.nofile.value > (facts.nofileHardLimit ?? Infinity)) {
    problems.push(
      `\`nofile\`: ${limits.nofile.value} is above the hard limit here, ${facts.nofileHardLimit}. Lower it, or raise \`LimitNOFILE=\` in the runner's unit.`,
    );
  }

  const reservation = limits['memory-reservation']?.value ?? 0;
  const granted = facts.enclosing['memory-reservation'];
  if (granted && granted.value < reservation) {
    problems.push(
      `\`memory-reservation\`: ${formatSize(reservation)} would protect nothing, since ${quote(granted.group)} grants ${formatSize(granted.value)}. Set \`MemoryLow=${formatExactSize(reservation)}\` on the runner's unit and on each slice above it, or remove the reservation.`,
    );
  }

  if (minMemory !== undefined) {
    const wanted = `\`min-memory\`: the command needs ${formatSize(minMemory)}`;
    if (availableMemory(facts) < minMemory) {
      problems.push(`${wanted}, and this runner allows ${formatSize(availableMemory(facts))}. Use a larger runner.`);
    } else if (limits.memory && limits.memory.value < minMemory) {
      const { value, source } = limits.memory;
      problems.push(`${wanted}, and its limit is ${formatSize(value)} (${source}). Raise that, or use another runner.`);
    }
  }
  return problems;
}

/** Limits that will be set, but won't do what their author expects. */
export function cautions(limits: Limits, facts: HostFacts): string[] {
  const warnings = limitEntries(limits).flatMap(([name, { value }]) => {
    const tighter = tighterLimit(name, facts);
    if (!tighter || tighter.value >= value) return [];
    const allowed = limitKinds[name].format(tighter.value);
    if (facts.job !== undefined && facts.enclosing[name]?.group === facts.job) {
      return `The limit ${describeLimit(name, value)} is above the whole job's, ${allowed}, which binds first. Raise that with \`org/limit-action/job\`.`;
    }
    return `The limit ${describeLimit(name, value)} can't protect the runner: ${tighter.holder} allows ${allowed}, and that binds first. Set a lower limit.`;
  });
  if (limits['memory-high'] && (!facts.hasSwap || limits.swap?.value === 0)) {
    warnings.push(
      'With no swap, a command that needs more than `memory-high` crawls or hangs. Allow `swap`, or use `memory` alone.',
    );
  }
  return warnings;
}

function tighterLimit(name: LimitName, facts: HostFacts): { value: number; holder: string } | undefined {
  if (name === 'memory-reservation') return undefined;
  const cap = facts.enclosing[name];
  const host = { memory: facts.totalMemory, cpus: facts.cpuCount }[name as string] ?? Infinity;
  return cap && cap.value < host ? { value: cap.value, holder: quote(cap.group) } : { value: host, holder: 'the host' };
}
