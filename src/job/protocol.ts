import type { Way } from '../containers/way';
import type { Exit, Stop } from '../judge/findings';
import type { JobStatus } from '../judge/runner-log';
import type { Confinement } from '../launch/confinement';
import type { Plan } from '../plan/plan';
import type { Identity } from '../proc/identity';
import type { Report } from '../report/schema';
import type { Request } from '../run/request';

// What the job action, its post step, the hooks and `limit-action shell` say to a job's supervisor, and hear back.

/** The supervisor's only variable: its socket's name, and a key. Only its own user can read that. */
export const doorVariable = 'LIMIT_ACTION_JOB';

/** An abstract socket needs no file that a step could delete. Node's releases agree on its name only at full length. */
export const addressOf = (door: string): string => `\0limit-action.${door.split(' ')[0]}`.padEnd(108, '.');

/** Opens a job, or changes the limits of one that is open. */
export interface Opening {
  type: 'open';
  request: Request;
  /** The process that starts the job's steps, and lives as long as the job. */
  runnerPid: number;
  /** The runner's worker, if it is to be held. */
  worker: Identity | undefined;
  reportPath: string | undefined;
  annotates: boolean;
  /** As a `run:` step would have it. */
  env: NodeJS.ProcessEnv;
  cwd: string;
  pid: number;
}

export interface Closing {
  type: 'close';
  via: Request['via'];
  status: JobStatus | undefined;
  pid: number;
}

export type Question =
  | Opening
  | Closing
  | { type: 'step'; pid: number; id: string | null }
  | { type: 'started'; pid: number }
  | { type: 'cancel'; stop: Stop }
  | { type: 'exited'; exit: Exit };

export interface Opened {
  type: 'opened';
  report: Report;
  plan: Plan;
  /** The folder of the job's group. Without one, the supervisor has gone again. */
  group: string | undefined;
  /** For the later steps. */
  variables: Record<string, string>;
  way?: Way | undefined;
}

export interface Closed {
  type: 'closed';
  report: Report;
  /** What no step has told. */
  news: Report[];
  exitCode: number;
  /** The job action's post step has shown the report already. */
  wasShown: boolean;
}

export type Answer =
  | Opened
  | Closed
  | { type: 'launch'; confinement: Confinement; variables: Record<string, string>; way: Way | undefined }
  | { type: 'report'; report: Report };

export type Remark = { type: 'remark'; level: 'info' | 'notice' | 'warning'; text: string };
