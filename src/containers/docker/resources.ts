import type { Limits } from '../../plan/limits';
import { MiB } from '../../plan/units';

/** The part of a container's `HostConfig` that can be changed later. Zero, a negative number or null is no limit. */
export type Resources = { [Name in (typeof resourceNames)[number]]?: number | null };

export const resourceNames = [
  'Memory',
  'MemorySwap',
  'MemoryReservation',
  'PidsLimit',
  'NanoCpus',
  'CpuQuota',
  'CpuPeriod',
] as const;

export const leastMemory = 6 * MiB;
export const usualPeriod = 100_000;
const leastQuota = 1000;
// Docker can't take a memory limit away again.
const endless = 2 ** 52;

const bound = (value: number | null | undefined): number => (value && value > 0 ? value : Infinity);

export const memoryLimitOf = ({ Memory }: Resources): number => (bound(Memory) < endless ? bound(Memory) : Infinity);

export const resourcesOf = (config: Resources): Resources =>
  Object.fromEntries(resourceNames.flatMap((name) => (config[name] ? [[name, config[name]]] : [])));

/** What was asked for, lowered to the limits. */
export function heldTo(asked: Resources, limits: Limits): Resources {
  const held = { ...asked, ...heldMemory(asked, limits) };
  const { cpus, 'max-processes': processes } = limits;
  if (processes) held.PidsLimit = Math.min(bound(asked.PidsLimit), processes.value);
  // Docker refuses a quota beside `NanoCpus`, and `NanoCpus` above the host's number of CPUs.
  if (cpus && asked.NanoCpus) held.NanoCpus = Math.min(asked.NanoCpus, Math.round(cpus.value * 1e9));
  else if (cpus) {
    held.CpuPeriod = asked.CpuPeriod || usualPeriod;
    held.CpuQuota = Math.min(bound(asked.CpuQuota), Math.max(leastQuota, Math.round(cpus.value * held.CpuPeriod)));
  }
  return held;
}

function heldMemory(asked: Resources, limits: Limits): Resources {
  const own = bound(asked.Memory);
  const memory = Math.min(own, Math.max(leastMemory, Math.floor(limits.memory?.value ?? Infinity)));
  if (memory === Infinity || !(limits.memory || limits.swap)) return {};
  // `MemorySwap` is memory and swap together, and is twice the memory unless given.
  const ownSwap = own === Infinity ? Infinity : asked.MemorySwap ? bound(asked.MemorySwap) - own : own;
  const swap = Math.min(ownSwap, Math.floor(limits.swap?.value ?? Infinity));
  return {
    Memory: memory,
    MemorySwap: swap === Infinity ? -1 : memory + swap,
    ...(asked.MemoryReservation && { MemoryReservation: Math.min(asked.MemoryReservation, memory) }),
  };
}

/** The body of an update that gives a container what is wanted, if it has something else. There, zero is "leave it". */
export function changesFor(has: Resources, wanted: Resources): Resources | undefined {
  const changes: Resources = {};
  const swapWith = (one: Resources): number => bound(one.MemorySwap || 2 * memoryLimitOf(one));
  if (memoryLimitOf(has) !== memoryLimitOf(wanted) || swapWith(has) !== swapWith(wanted)) {
    changes.Memory = Math.min(memoryLimitOf(wanted), endless);
    changes.MemorySwap = swapWith(wanted) === Infinity ? -1 : swapWith(wanted);
  }
  for (const name of ['PidsLimit', 'CpuQuota'] as const) {
    if (bound(has[name]) !== bound(wanted[name]))
      changes[name] = bound(wanted[name]) === Infinity ? -1 : bound(wanted[name]);
  }
  for (const name of ['MemoryReservation', 'NanoCpus', 'CpuPeriod'] as const) {
    if (wanted[name] && wanted[name] !== has[name]) changes[name] = wanted[name];
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}
