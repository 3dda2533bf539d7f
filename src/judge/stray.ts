/** Where a process is, seen from a supervised group. `nearby` is elsewhere in the subtree that the user may write. */
export type Whereabouts = 'inside' | 'nearby' | 'far';

/** A process that was found nearby. */
export interface Suspect {
  parent: Whereabouts | undefined;
  /** Whether it is in the same group as its parent, which is not init. */
  isWithParent: boolean;
  /** Whether its environment names the supervised group. Costly, so asked last. */
  isMarked(): boolean;
}

/** A daemon such as sccache starts workers in its own group with the command's environment. They did not move. */
export function hasStrayed({ parent, isWithParent, isMarked }: Suspect): boolean {
  return parent === 'inside' || (!isWithParent && isMarked());
}
