import { availableParallelism, totalmem } from 'node:os';
import { readCaps } from '../cgroup/limit-files';
import { lineage } from '../cgroup/tree';
import type { HostFacts } from '../plan/host-facts';
import type { Wishes } from '../plan/wishes';
import { hasSwap, readNofileHardLimit } from '../proc/system';
import type { Place } from './place';

/** With no place, the facts of the bare host. */
export function readHostFacts(wishes: Wishes, place?: Pick<Place, 'tree' | 'parent' | 'carried'>): HostFacts {
  return {
    totalMemory: totalmem(),
    hasSwap: hasSwap(),
    cpuCount: availableParallelism(),
    nofileHardLimit: wishes.asked.nofile || wishes.ceilings.nofile ? readNofileHardLimit() : undefined,
    enclosing: place ? readCaps(place.tree, lineage(place.tree, place.parent)) : {},
    carried: place?.carried ?? {},
  };
}
