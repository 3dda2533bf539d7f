import { basename } from 'node:path';
import { type Identity, identify, pidNamespace } from '../proc/identity';
import type { Cgroup } from './cgroup';

/** Takes the processes of a group that needs children, since the kernel allows only one or the other. */
export const homeName = 'limit-action.home';

/** The two children of a job's group. */
export const workerName = 'worker';
export const stepsName = 'steps';

/** A group's name says who owns it, so that a sweep needs no other state. */
export interface Ownership {
  /** A `closing` group holds nothing: it is a sign that its parent is being put back as it was found. */
  kind: 'run' | 'job' | 'step' | 'closing';
  pidNamespace: number;
  supervisor: Identity;
  /** Holds the group after its supervisor: a process, or just the group's own processes. */
  keeper?: Identity | 'itself' | undefined;
}

const namePattern = /^limit-action\.(run|job|step|closing)(?:-\d+)?\.(\d+)\.(\d+)-(\d+)(\.kept(?:\.(\d+)-(\d+))?)?$/;

const tag = (identity: Identity | undefined): string => `${identity?.pid}-${identity?.startTime}`;
let ownTag: string | undefined;

export function newGroupName(kind: Ownership['kind'] | `step-${number}`, keeper?: Ownership['keeper']): string {
  ownTag ??= `${pidNamespace()}.${tag(identify(process.pid))}`;
  const name = `limit-action.${kind}.${ownTag}`;
  if (!keeper) return name;
  return keeper === 'itself' ? `${name}.kept` : `${name}.kept.${tag(keeper)}`;
}

/** Takes a group's name or folder. Undefined for a group that is not ours. */
export function ownershipOf(name: string): Ownership | undefined {
  const [, kind, namespace, pid, startTime, kept, keeperPid, keeperStart] = namePattern.exec(basename(name)) ?? [];
  if (!kind) return undefined;
  const keeper = keeperPid ? { pid: Number(keeperPid), startTime: Number(keeperStart) } : 'itself';
  return {
    kind: kind as Ownership['kind'],
    pidNamespace: Number(namespace),
    supervisor: { pid: Number(pid), startTime: Number(startTime) },
    keeper: kept ? keeper : undefined,
  };
}

export const kindOf = (group: Cgroup): Ownership['kind'] | undefined => ownershipOf(group.name)?.kind;

/** The group that a process was in before we made room there. */
export const withoutHome = (group: Cgroup): Cgroup => (group.name === homeName ? group.parent : group);

/** The nearest run, step or job of ours around a group. */
export const enclosingRun = (group: Cgroup): Cgroup | undefined => group.lineage().find(kindOf);

export const enclosingJob = (group: Cgroup): Cgroup | undefined =>
  group.lineage().find((outer) => kindOf(outer) === 'job');

/** Our outermost groups below `group`. */
export function findOurGroups(group: Cgroup): Cgroup[] {
  return group.children().flatMap((child) => (kindOf(child) ? child : findOurGroups(child)));
}
