import type { ProcessFamily } from '../measure/culprits';
import type { Heap } from '../measure/heaps';
import type { TimelineData } from '../measure/timeline';
import type { Pacing } from '../pace/pacer';
import type { ContainerFindings, ContainerKill } from './containers';
import type { Ruling } from './verdict';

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

/** Why the build was stopped. A cancellation without a signal is one that the runner carried out, or its loss. */
export type Stop =
  | { reason: 'timed-out' | 'stalled' | 'out-of-memory' | 'process-limit' | 'tampered' }
  | { reason: 'cancelled'; signal: NodeJS.Signals | null; exitCode: number; isLoss?: boolean };

export type Tampering =
  | { kind: 'setting'; file: string; from: string; to: string }
  | { kind: 'controller'; name: string }
  | { kind: 'removal' }
  | { kind: 'escape'; group: string };

/** A process of another step of the job, which the kernel killed meanwhile. */
export interface Bystander {
  name: string | null;
  step: string | null;
  owner: LimitOwner;
  jobNeededBytes: number | null;
  container?: ContainerKill;
}

/** What is known of a command, a step or a job. Each monitor and control gives its part. Null is unknown. */
export interface Findings {
  /** Only a process's parent learns this. Of a held step, the runner's log may tell. */
  exit: Exit | null;
  stop: Stop | null;
  durationSeconds: number | null;
  /** Processes still there at the end. */
  leftovers: { count: number; kept: boolean };
  peakMemory: number | null;
  neededMemory: number | null;
  /** What the job's other steps added to the need, when together they needed the most. */
  neededAlongside: number;
  mappedFiles: number;
  hugeTlb: number;
  peakSwap: number | null;
  peakTmpfs: number | null;
  tmpfsLeft: number | null;
  thrashSeconds: number;
  /** Null without `pace`. */
  pacing: Pacing | null;
  /** Null where none could be held. */
  containers: ContainerFindings | null;
  oom: OomKills | null;
  bystander: Bystander | null;
  forks: ForkDenials | null;
  peakProcesses: number | null;
  cpu: CpuUse;
  timeline: TimelineData | null;
  largest: ProcessFamily[];
  likelyVictim: { name: string; bytes: number } | null;
  busiest: { processes: number; threads: number };
  /** For each of `largest`, the most that one held which then ended by itself. */
  finishedBytes: { name: string; bytes: number }[];
  /** Build tools that were seen, such as `make`. */
  drivers: string[];
  /** For each runtime, the process that would need the highest limit. */
  heaps: Heap[];
  zombies: number;
  /** What else held memory under the enclosing limit that was hit, the largest first. */
  neighbours: { name: string; bytes: number }[];
  /** Names of processes that left the group in good faith. */
  movedOut: string[];
  /** Tools whose daemon worked for the command from outside. */
  outsideDaemons: string[];
  tampering: Tampering | null;
  /** Of a job: those of its steps that count against it. */
  parts: Ruling[];
  /** Monitors and controls that failed. */
  faults: { subject: string; cause: string }[];
}

export const nothingFound: Findings = {
  exit: null,
  stop: null,
  durationSeconds: null,
  leftovers: { count: 0, kept: false },
  peakMemory: null,
  neededMemory: null,
  neededAlongside: 0,
  mappedFiles: 0,
  hugeTlb: 0,
  peakSwap: null,
  peakTmpfs: null,
  tmpfsLeft: null,
  thrashSeconds: 0,
  pacing: null,
  containers: null,
  oom: null,
  bystander: null,
  forks: null,
  peakProcesses: null,
  cpu: { seconds: null, throttledSeconds: null },
  timeline: null,
  largest: [],
  likelyVictim: null,
  busiest: { processes: 0, threads: 0 },
  finishedBytes: [],
  drivers: [],
  heaps: [],
  zombies: 0,
  neighbours: [],
  movedOut: [],
  outsideDaemons: [],
  tampering: null,
  parts: [],
  faults: [],
};
