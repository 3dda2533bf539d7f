import type { Cgroup } from '../cgroup/cgroup';
import type { ContainerKill } from '../judge/containers';
import type { Plan } from '../plan/plan';

/** The step that started a container, in a job. */
export type Starter = object | undefined;

/** Which containers are to end now, and how. */
export interface Dismissal {
  graceSeconds: number;
  /** How long to wait for the daemon, beyond the grace. */
  spareSeconds: number;
  /** `isService` is one that the daemon is to restart for ever. */
  keeps(starter: Starter, isService: boolean): boolean;
}

/** What containers need from the run or job that they belong to. */
export interface Holder {
  /** Has the limits. */
  group: Cgroup;
  /** A job's changes when the job action speaks. */
  plan(): Plan;
  /** Lets `group`, or a group below it, have containers as children. */
  makeRoom(group: Cgroup): Promise<void>;
  starter(): Starter;
  onKill(kill: ContainerKill, starter: Starter): void;
  /** Runs a callback of ours, whose fault must not end the build. */
  attempt(action: () => void): void;
}
