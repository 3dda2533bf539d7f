import type { Findings, LimitOwner, OomKills } from './findings';

/** A container that was killed for memory. */
export interface ContainerKill {
  /** Null for a `RUN` line of an image's build. */
  image: string | null;
  /** `nested` is a lower limit that the container was given by whoever made it. */
  owner: LimitOwner;
  /** By the supervisor, for the sum, and not by the kernel. */
  isForSum: boolean;
}

/** Work that is outside the limits, or outside the figures. */
export type Unheld =
  | { kind: 'builder' | 'unseen' | 'unstopped'; name: string }
  | { kind: 'other-daemon' | 'shared-cache' | 'own-parent' | 'unseen-build' | 'old-build-api' };

export interface ContainerFindings {
  images: string[];
  /** The first at a limit of the run's, or else the first. */
  kill: ContainerKill | null;
  unheld: Unheld[];
  /** Whether any ran outside the run's group, and the most program code that those had mapped. */
  wereOutside: boolean;
  mappedFiles: number;
  /** How many were still running at the end, and what became of them. */
  stopped: number;
  kept: number;
}

export const nothingContained = (): ContainerFindings => ({
  images: [],
  kill: null,
  unheld: [],
  wereOutside: false,
  mappedFiles: 0,
  stopped: 0,
  kept: 0,
});

/** A container's kill is the run's, though the kernel counts it elsewhere, or takes it for a nested run's. */
export function withContainerKill(containers: ContainerFindings, counted: OomKills | null): Partial<Findings> {
  const { kill } = containers;
  if (!kill) return { containers };
  const isRunsOwn = counted?.owner && counted.owner.kind !== 'nested';
  // The run's limit killed something else, and that is the story.
  if (isRunsOwn && kill.owner.kind === 'nested') return { containers: { ...containers, kill: null } };
  const oom = { kills: Math.max(1, counted?.kills ?? 0), groupKills: counted?.groupKills ?? null, owner: kill.owner };
  return { containers, oom, likelyVictim: null };
}
