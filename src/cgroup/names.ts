import { basename, dirname } from 'node:path';
import { type Identity, identify, pidNamespace } from '../proc/identity';

/** Takes the processes of a group that needs children, since the kernel allows only one or the other. */
export const homeName = 'limit-action.home';

/** A group's name says who owns it, so that a sweep needs no other state. */
export interface Ownership {
  kind: 'run' | 'job';
  pidNamespace: number;
  supervisor: Identity;
  /** Holds the group after its supervisor: a process, or just the group's own processes. */
  keeper?: Identity | 'itself' | undefined;
}

const namePattern = /^limit-action\.(run|job)\.(\d+)\.(\d+)-(\d+)(\.kept(?:\.(\d+)-(\d+))?)?$/;

export function newGroupName(kind: Ownership['kind'], keeper: Ownership['keeper']): string {
  const tag = (identity: Identity | undefined): string => `${identity?.pid}-${identity?.startTime}`;
  const name = `limit-action.${kind}.${pidNamespace()}.${tag(identify(process.pid))}`;
  if (!keeper) return name;
  return keeper === 'itself' ? `${name}.kept` : `${name}.kept.${tag(keeper)}`;
}

/** Undefined for a group that is not ours. */
export function ownershipOf(group: string): Ownership | undefined {
  const [, kind, namespace, pid, startTime, kept, keeperPid, keeperStart] = namePattern.exec(basename(group)) ?? [];
  if (!kind) return undefined;
  const keeper = keeperPid ? { pid: Number(keeperPid), startTime: Number(keeperStart) } : 'itself';
  return {
    kind: kind as Ownership['kind'],
    pidNamespace: Number(namespace),
    supervisor: { pid: Number(pid), startTime: Number(startTime) },
    keeper: kept ? keeper : undefined,
  };
}

/** The group that a process was in before we made room there. */
export function withoutHome(group: string): string {
  return basename(group) === homeName ? dirname(group) : group;
}
