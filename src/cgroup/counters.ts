import type { EnclosingCounters, OwnCounters } from '../judge/blame';
import type { CpuUse } from '../judge/findings';
import type { Cgroup } from './cgroup';
import { field } from './formats';
import { homeName, kindOf, stepsName } from './names';

const seconds = (microseconds: number | null): number | null => (microseconds === null ? null : microseconds / 1e6);

export function readCpu(group: Cgroup): CpuUse {
  const stat = group.read('cpu.stat');
  return { seconds: seconds(field(stat, 'usage_usec')), throttledSeconds: seconds(field(stat, 'throttled_usec')) };
}

/** The running totals that tell work from thrashing. */
export function readProgress(group: Cgroup) {
  const pressure = group.read('memory.pressure')?.match(/^full .*total=(\d+)/m)?.[1];
  const cpu = group.read('cpu.stat');
  return {
    userSeconds: seconds(field(cpu, 'user_usec')) ?? 0,
    systemSeconds: seconds(field(cpu, 'system_usec')) ?? 0,
    blockedSeconds: pressure === undefined ? null : Number(pressure) / 1e6,
    throttlings: group.field('memory.events', 'high') ?? 0,
  };
}

export function readPeaks(group: Cgroup) {
  return {
    memory: group.number('memory.peak'),
    swap: group.number('memory.swap.peak'),
    processes: group.number('pids.peak'),
  };
}

export const readMemoryInUse = (group: Cgroup): number | null => group.number('memory.current');
export const readTasksInUse = (group: Cgroup): number | null => group.number('pids.current');

const sum = (groups: Cgroup[], file: string, key: string): number =>
  groups.reduce((total, group) => total + (group.field(file, key) ?? 0), 0);

/** A memory event of the group and all below it. */
export function countMemoryEvents(group: Cgroup, key: 'oom' | 'oom_kill'): number {
  return sum(group.tree.features.includes('memory_localevents') ? group.subtree() : [group], 'memory.events', key);
}

/** OOM kills in children that have since been removed. */
export function countKillsInRemoved(group: Cgroup): number {
  // The whole first, so that a kill in between does not count.
  const all = countMemoryEvents(group, 'oom_kill') - (group.field('memory.events.local', 'oom_kill') ?? 0);
  return group.children().reduce((left, child) => left - countMemoryEvents(child, 'oom_kill'), all);
}

/** Calls back on an OOM kill, among other things. Returns how to stop. */
export const watchMemoryEvents = (group: Cgroup, listener: () => void) => group.watch('memory.events', listener);

/** Calls back when the group becomes empty, among other things. Returns how to stop. */
export const watchPopulation = (group: Cgroup, listener: () => void) => group.watch('cgroup.events', listener);

/** From Linux 6.11 a denial counts where the limit is; before, where the fork was. */
const countsAtLimit = (group: Cgroup): boolean =>
  group.has('pids.events.local') && !group.tree.features.includes('pids_localevents');

export const countDenialsWithin = (group: Cgroup): number =>
  sum(countsAtLimit(group) ? [group] : group.subtree(), 'pids.events', 'max');

/** A cheap figure that changes with each OOM kill, and each denial that the group itself counts. */
export const countHits = (group: Cgroup): number => countMemoryEvents(group, 'oom_kill') + countDenialsWithin(group);

const mostTasks = (group: Cgroup): number => group.number('pids.peak') ?? readTasksInUse(group) ?? 0;
const isAtTaskLimit = (group: Cgroup): boolean => mostTasks(group) >= (group.limit('max-processes') ?? Infinity);

/** `holders` are the groups whose limits are the supervised thing's own: the first holds the others. */
export function readOwnCounters(holders: [Cgroup, ...Cgroup[]]): OwnCounters {
  const [group] = holders;
  const isAtLimit = countsAtLimit(group);
  return {
    memory: group.has('memory.events')
      ? {
          ooms: sum(holders, 'memory.events.local', 'oom'),
          oomsBelow: countMemoryEvents(group, 'oom'),
          kills: countMemoryEvents(group, 'oom_kill'),
          directKills: sum([group, group.child(homeName)], 'memory.events.local', 'oom_kill'),
          groupKills: group.field('memory.events', 'oom_group_kill'),
        }
      : null,
    forks: group.has('pids.events')
      ? {
          countsAtLimit: isAtLimit,
          denialsWithin: countDenialsWithin(group),
          wasAtLimit: isAtLimit ? sum(holders, 'pids.events.local', 'max') > 0 : holders.some(isAtTaskLimit),
        }
      : null,
  };
}

/** Of the groups above, the nearest first. */
export function readEnclosingCounters(group: Cgroup): EnclosingCounters[] {
  return group.parent.limitHolders().map((outer) => {
    // A job's own group has a little more than the limits that its steps share.
    const shown = kindOf(outer) === 'job' ? outer.child(stepsName) : outer;
    const finite = (value: number | null): number | undefined => (Number.isFinite(value) ? Number(value) : undefined);
    const processLimit = finite(shown.limit('max-processes'));
    const hasTaskLimit = processLimit !== undefined;
    return {
      kind: shown.name === stepsName && kindOf(shown.parent) === 'job' ? 'job' : 'enclosing',
      group: outer.path,
      processLimit,
      ooms: outer.field('memory.events.local', 'oom') ?? 0,
      denials: (hasTaskLimit && outer.field('pids.events.local', 'max')) || 0,
      // These two matter only once a limit has been hit.
      get memoryLimit() {
        return finite(shown.limit('memory'));
      },
      get wasAtTaskLimit() {
        return hasTaskLimit && isAtTaskLimit(outer);
      },
    };
  });
}
