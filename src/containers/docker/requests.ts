import type { Limits } from '../../plan/limits';
import type { Way } from '../way';
import { heldTo, memoryLimitOf, type Resources, resourceNames, resourcesOf } from './resources';

/** Holds the limits that the container's maker asked for, since a later run may start it again under other limits. */
export const askedLabel = 'limit-action.asked';

interface HostConfig extends Resources {
  CgroupParent?: string;
  OomScoreAdj?: number;
  Ulimits?: { Name: string; Soft: number; Hard: number }[] | null;
  Binds?: string[] | null;
  Mounts?: { Source?: string }[] | null;
}

/** What we change of a request to create a container, or a process in one. */
export interface Creation {
  Env?: string[] | null;
  Labels?: Record<string, string> | null;
  HostConfig?: HostConfig | null;
}

/** What is ours, and must not get into a container: it would mean nothing there, or end before the container does. */
export interface Disguise extends Way {
  socket: { ours: string; real: string };
}

export interface Placement {
  limits: Limits;
  cgroupParent: string | undefined;
  oomScore: number;
}

/** Reads a body as Go does, which matches names in any case and has 64-bit integers. Undefined if it is no object. */
export function parseCreation(body: string): Creation | undefined {
  const safe = Number.MAX_SAFE_INTEGER;
  try {
    const parsed = JSON.parse(body, (_, value) => (typeof value === 'number' ? Math.min(value, safe) : value));
    const creation: Creation | undefined = spelled(parsed, ['Env', 'Labels', 'HostConfig']);
    const names = [...resourceNames, 'CgroupParent', 'OomScoreAdj', 'Ulimits', 'Binds', 'Mounts'];
    if (creation?.HostConfig) creation.HostConfig = spelled(creation.HostConfig, names) ?? creation.HostConfig;
    return creation;
  } catch {
    return undefined;
  }
}

function spelled(value: unknown, names: string[]): object | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  const nameOf = (key: string): string => names.find((name) => name.toLowerCase() === key.toLowerCase()) ?? key;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [nameOf(key), entry]));
}

export function withoutOurVariables(creation: Creation, { folder, variables }: Disguise): Creation {
  const restore = (entry: string): string | string[] => {
    // The runner gives a job's container the job's additions to PATH, and only those if its image has no PATH.
    if (entry.startsWith('PATH=')) return entry === `PATH=${folder}` ? [] : entry.replace(`${folder}:`, '');
    const [name, variable] = Object.entries(variables).find(([key, { ours }]) => entry === `${key}=${ours}`) ?? [];
    if (!variable) return entry;
    return variable.before ? `${name}=${variable.before}` : [];
  };
  return creation.Env ? { ...creation, Env: creation.Env.flatMap(restore) } : creation;
}

export function heldCreation(creation: Creation, placement: Placement, disguise: Disguise): Creation {
  const { limits, cgroupParent, oomScore } = placement;
  const asked = creation.HostConfig ?? {};
  const { ours, real } = disguise.socket;
  const held: HostConfig = { ...asked, ...heldTo(resourcesOf(asked), limits) };
  if (cgroupParent) held.CgroupParent ||= cgroupParent;
  // At Docker's usual 0, the kernel would sooner kill the step's shell than a container that fills the memory.
  held.OomScoreAdj ||= oomScore;
  if (limits.nofile) held.Ulimits = withOpenFiles(asked.Ulimits ?? [], limits.nofile.value);
  if (asked.Binds)
    held.Binds = asked.Binds.map((bind) => (bind.startsWith(`${ours}:`) ? real + bind.slice(ours.length) : bind));
  if (asked.Mounts)
    held.Mounts = asked.Mounts.map((mount) => (mount.Source === ours ? { ...mount, Source: real } : mount));
  // A run inside this one has noted what was really asked for.
  const Labels = { [askedLabel]: JSON.stringify(resourcesOf(asked)), ...creation.Labels };
  return { ...withoutOurVariables(creation, disguise), Labels, HostConfig: held };
}

function withOpenFiles(asked: NonNullable<HostConfig['Ulimits']>, most: number): NonNullable<HostConfig['Ulimits']> {
  const own = asked.find(({ Name }) => Name === 'nofile');
  const lowered = (value = -1): number => (value < 0 ? most : Math.min(value, most));
  return [
    ...asked.filter((one) => one !== own),
    { Name: 'nofile', Soft: lowered(own?.Soft), Hard: lowered(own?.Hard) },
  ];
}

/** For the builder before BuildKit, which runs each `RUN` line as a container. */
export function holdClassicBuild(query: URLSearchParams, { limits, cgroupParent }: Placement): number {
  const names = { Memory: 'memory', MemorySwap: 'memswap', CpuQuota: 'cpuquota', CpuPeriod: 'cpuperiod' } as const;
  const pairs = Object.entries(names) as [keyof typeof names, string][];
  const held = heldTo(
    resourcesOf(Object.fromEntries(pairs.map(([name, key]) => [name, Number(query.get(key))]))),
    limits,
  );
  for (const [name, key] of pairs) if (held[name]) query.set(key, String(held[name]));
  if (cgroupParent && !query.get('cgroupparent')) query.set('cgroupparent', cgroupParent);
  return memoryLimitOf(held);
}
