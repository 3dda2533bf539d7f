import { enableControllers, enabledControllers, offeredControllers } from '../cgroup/controllers';
import { contains, isWritable } from '../cgroup/files';
import { lineage, type Tree } from '../cgroup/tree';
import type { Cap } from '../plan/host-facts';
import type { Controller, PerLimit } from '../plan/limits';
import type { Manager } from '../systemd/manager';
import type { Unit } from '../systemd/unit';
import { controllersNotDelegated, notWritable } from './unsupported';

export interface Scope {
  name: string;
  manager: Manager;
}

/** Where a run's group can be made. */
export interface Place {
  tree: Tree;
  route: 'nested' | 'delegated' | 'scope';
  /** The top of the subtree that is ours. */
  top: string;
  parent: string;
  scope?: Scope;
  /** The limits of the groups that were left for a new scope. */
  carried: PerLimit<Cap>;
}

export const lacking = (needs: Controller[], present: Controller[]): Controller[] =>
  needs.filter((controller) => !present.includes(controller));

/** Makes the controllers reach the children of `place.parent`. */
export function openPlace(place: Place, needs: Controller[], unit?: Unit): Place {
  const { tree, top, parent } = place;
  const insistOn = (present: Controller[]): void => {
    if (lacking(needs, present).length > 0) throw controllersNotDelegated(lacking(needs, present), unit);
  };
  insistOn(offeredControllers(top));
  if (!isWritable(parent)) throw notWritable(parent);
  const chain = lineage(tree, parent).filter((group) => contains(top, group));
  for (const group of chain.reverse().filter(isWritable)) enableControllers(group);
  insistOn(enabledControllers(parent));
  return place;
}
