import type { ProcessFamily } from '../measure/culprits';
import type { TimelineData } from '../measure/timeline';

export interface LimitOwner {
  /** `job` is all steps of a job together; `nested` is a run inside this one. */
  kind: 'own' | 'job' | 'enclosing' | 'host' | 'nested' | 'unknown';
  group?: string | undefined;
  limit?: number | undefined;
}

export interface OomKills {
  /** The kernel's count, in which a whole-group kill has its first victim twice. */
  kills: number;
  groupKills: number | null;
  owner: LimitOwner | null;
}

export interface ForkDenials {
  denied: number;
  owner: LimitOwner | null;
}

export interface CpuUse {
  seconds: number | null;
  throttledSeconds: number | null;
}

export interface Exit {
  /** 128 and the signal's number, if a signal ended it. */
  code: number;
  signal: string | null;
}

/** Why the supervisor stopped the command. */
export type Stop = { reason: 'timed-out' | 'stalled' } | { reason: 'cancelled'; signal: string; exitCode: number };

/** What was seen of a group. Null is unknown. */
export interface Observations {
  peakMemory: number | null;
  neededMemory: number | null;
  /** In job mode, what other steps' processes needed meanwhile. */
  neededAlongside: number;
  mappedFiles: number;
  peakSwap: number | null;
  peakTmpfs: number | null;
  tmpfsLeft: number | null;
  thrashSeconds: number;
  oom: OomKills | null;
  forks: ForkDenials | null;
  peakProcesses: number | null;
  cpu: CpuUse;
  timeline: TimelineData | null;
  largest: ProcessFamily[];
  likelyVictim: { name: string; bytes: number } | null;
  busiest: { processes: number; threads: number };
  /** Names of processes that left the group in good faith. */
  movedOut: string[];
  /** Tools whose daemon worked for the command from outside. */
  outsideDaemons: string[];
  tampering: string | null;
}

export const nothingObserved: Observations = {
  peakMemory: null,
  neededMemory: null,
  neededAlongside: 0,
  mappedFiles: 0,
  peakSwap: null,
  peakTmpfs: null,
  tmpfsLeft: null,
  thrashSeconds: 0,
  oom: null,
  forks: null,
  peakProcesses: null,
  cpu: { seconds: null, throttledSeconds: null },
  timeline: null,
  largest: [],
  likelyVictim: null,
  busiest: { processes: 0, threads: 0 },
  movedOut: [],
  outsideDaemons: [],
  tampering: null,
};

/** Everything known about a command that started. */
export interface Outcome extends Observations {
  exit: Exit;
  stop: Stop | null;
  durationSeconds: number;
  /** Processes still there when the command ended. */
  leftovers: { count: number; kept: boolean };
}
