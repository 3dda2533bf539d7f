import { enabledControllers, offeredControllers } from '../cgroup/controllers';
import { isWritable } from '../cgroup/files';
import { isHostRoot } from '../cgroup/limit-files';
import { ownershipOf, withoutHome } from '../cgroup/names';
import { lineage } from '../cgroup/tree';
// biome-ignore lint/style/noRestrictedImports: finding a place and taking it are still one step
import { moveToNewScope } from '../lease/scope';
import type { Controller } from '../plan/limits';
import { Unsupported } from '../plan/refusal';
import { isOwnUnitDelegated } from '../systemd/manager';
import { isService, type Unit, unitAround } from '../systemd/unit';
import { errorMessage } from '../text/errors';
import { type Location, locate } from './locate';
import { lacking, openPlace, type Place } from './place';
import * as refusals from './unsupported';

/** How far we may go for a group outside the current unit. */
export type ScopeAccess = 'none' | 'without-sudo' | 'with-sudo';

/** Takes the first route that works: inside a run of ours, the delegated subtree, or a new scope. */
export async function findPlace(needs: Controller[], scopeAccess: ScopeAccess): Promise<Place> {
  const location = locate();
  const { tree } = location;
  const parent = withoutHome(location.own);
  const outerRun = enclosingRun(location);
  const unit = unitAround(tree, parent);

  const absent = lacking(needs, offeredControllers(tree.mountPoint));
  if (absent.length > 0 && isHostRoot(tree.mountPoint)) throw refusals.offAtBoot(absent);
  if (tree.isReadOnly && outerRun) throw refusals.sealedOuterRun();
  if (tree.isReadOnly) throw unit ? refusals.readOnlyInUnit(unit) : refusals.readOnlyContainer();

  if (outerRun) return openPlace({ tree, route: 'nested', top: outerRun, parent, carried: {} }, needs);
  const delegated: Place = { tree, route: 'delegated', top: unit?.group ?? parent, parent, carried: {} };
  if (!unit) return openPlace(delegated, needs);
  try {
    await requireDelegation(location, unit, needs);
    return openPlace(delegated, needs, unit);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    if (scopeAccess === 'none') throw refusals.withoutScope(error, []);
    return moveToNewScope({ location, unit, needs, maySudo: scopeAccess === 'with-sudo', cause: error });
  }
}

export function enclosingRun({ tree, own }: Location): string | undefined {
  return lineage(tree, own).find(ownershipOf);
}

async function requireDelegation({ own }: Location, unit: Unit, needs: Controller[]): Promise<void> {
  // An earlier run asked systemd and moved us here. Once delegation ends, systemd switches the controllers off.
  const parent = withoutHome(own);
  const enabled = enabledControllers(parent);
  if (own !== parent && enabled.length > 0 && lacking(needs, enabled).length === 0) return;

  const isInOurReach = unit.managerUid === undefined || unit.managerUid === process.getuid?.();
  if (!isInOurReach || unit.name.startsWith('session-')) throw refusals.notDelegated(unit);
  const manager = unit.managerUid === undefined ? 'system' : 'user';
  const isDelegated = await isOwnUnitDelegated(manager, isService(unit) ? 'Service' : 'Scope').catch(
    (error: unknown) => {
      throw refusals.systemdSilent(unit, errorMessage(error));
    },
  );
  if (!isDelegated) throw refusals.notDelegated(unit);
  if (!isWritable(parent)) throw refusals.notRestarted(unit);
}
