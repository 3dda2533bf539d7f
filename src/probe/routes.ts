import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { Cgroup } from '../cgroup/cgroup';
import { enclosingRun, kindOf, ownershipOf, withoutHome, workerName } from '../cgroup/names';
import { type Controller, lacking } from '../plan/limits';
import { Refusal, Unsupported } from '../plan/refusal';
import { isAlive } from '../proc/identity';
import { waitUntil } from '../proc/waiting';
import { isOwnUnitDelegated, type Manager } from '../systemd/manager';
import { isService, type Unit, unitAround } from '../systemd/unit';
import { errorMessage } from '../text/errors';
import { list } from '../text/phrases';
import { quote } from '../text/quote';
import { ownGroup } from './locate';
import * as unsupported from './unsupported';

/** How far we may go for a group outside the current unit. */
export type ScopeAccess = 'none' | 'without-sudo' | 'with-sudo';

/** A way to a group of our own. */
export interface Route {
  /** Where our group goes, or the new scope that holds it. */
  parent: Cgroup;
  /** The top of the subtree that is ours. */
  top: Cgroup;
  unit: Unit | undefined;
  /** For a new scope: whom to ask, and the groups that it takes us out of. */
  scope?: { manager: Manager; unit: Unit; left: Cgroup[] };
}

export interface Routes {
  /** The best first. Only systemd can tell whether it will give a scope, so there may be several. */
  routes: Route[];
  /** Why none of them would do, given what systemd said. */
  refusal(answers: string[]): Unsupported;
}

const uid = process.getuid?.() ?? 0;

/** Only reads. Inside a run of ours we nest; otherwise we take the delegated subtree, or a new scope. */
export async function findRoutes(needs: Controller[], scopeAccess: ScopeAccess): Promise<Routes> {
  const own = await settledGroup();
  const parent = withoutHome(own);
  const outerRun = enclosingRun(own);
  const unit = unitAround(parent);

  const treeTop = Cgroup.top(own.tree);
  const absent = lacking(needs, treeTop.offeredControllers());
  if (absent.length > 0 && treeTop.isHostRoot()) throw unsupported.offAtBoot(absent);
  if (own.tree.isReadOnly && outerRun) throw unsupported.sealedOuterRun();
  if (own.tree.isReadOnly) throw unit ? unsupported.readOnlyInUnit(unit) : unsupported.readOnlyContainer();

  const route = { parent, top: outerRun ?? unit?.group ?? parent, unit: outerRun ? undefined : unit };
  try {
    if (route.unit) await requireDelegation(own, route.unit, needs);
    const missing = lacking(needs, route.top.offeredControllers());
    if (missing.length > 0) throw unsupported.controllersNotDelegated(missing, route.unit);
    if (!parent.isWritable()) throw unsupported.notWritable(parent.folder);
    return { routes: [route], refusal: () => unsupported.notWritable(parent.folder) };
  } catch (error) {
    if (!(error instanceof Unsupported) || !route.unit) throw error;
    return scopeRoutes(own, route.unit, needs, scopeAccess, error);
  }
}

/** A step of a held job is born beside the runner's worker, and is about to be moved to a group of its own. */
async function settledGroup(): Promise<Cgroup> {
  const isNewborn = ({ name, parent }: Cgroup): boolean => {
    const supervisor = name === workerName && kindOf(parent) === 'job' && ownershipOf(parent.name)?.supervisor;
    return supervisor ? isAlive(supervisor) && supervisor.pid !== process.pid : false;
  };
  const own = ownGroup();
  if (!isNewborn(own)) return own;
  if (await waitUntil(() => !isNewborn(ownGroup()), 60)) return ownGroup();
  throw new Refusal(["The job's supervisor does not respond. It may have been stopped."]);
}

async function requireDelegation(own: Cgroup, unit: Unit, needs: Controller[]): Promise<void> {
  // An earlier run asked systemd and moved us here. Once delegation ends, systemd switches the controllers off.
  const parent = withoutHome(own);
  const enabled = parent.enabledControllers();
  if (!own.is(parent) && enabled.length > 0 && lacking(needs, enabled).length === 0) return;

  const isInOurReach = unit.managerUid === undefined || unit.managerUid === uid;
  if (!isInOurReach || unit.name.startsWith('session-')) throw unsupported.notDelegated(unit);
  const manager = unit.managerUid === undefined ? 'system' : 'user';
  const isDelegated = await isOwnUnitDelegated(manager, isService(unit) ? 'Service' : 'Scope').catch(
    (error: unknown) => {
      throw unsupported.systemdSilent(unit, errorMessage(error));
    },
  );
  if (!isDelegated) throw unsupported.notDelegated(unit);
  if (!parent.isWritable()) throw unsupported.notRestarted(unit);
}

function scopeRoutes(own: Cgroup, unit: Unit, needs: Controller[], access: ScopeAccess, cause: Unsupported): Routes {
  if (access === 'none') throw unsupported.withoutScope(cause, []);
  const treeTop = Cgroup.top(own.tree);
  const userManager = treeTop.child(`user.slice/user-${uid}.slice/user@${uid}.service`);
  const obstacles = uid === 0 ? [] : userManagerObstacles(own, userManager, needs);
  const managers: Manager[] = uid === 0 ? ['system'] : obstacles.length > 0 ? [] : ['user'];
  if (uid !== 0 && access === 'with-sudo') managers.push('sudo');

  const routes = managers.map((manager): Route => {
    const usual = manager === 'user' ? userManager.child('app.slice') : treeTop.child('system.slice');
    const staysInSlice = isManagedBy(unit, manager) && unit.group.parent.name.endsWith('.slice');
    const parent = staysInSlice ? unit.group.parent : usual;
    const left = own.lineage().filter((group) => !group.contains(parent));
    return { parent, top: parent, unit: undefined, scope: { manager, unit, left } };
  });
  return { routes, refusal: (answers) => unsupported.withoutScope(cause, [...obstacles, ...answers]) };
}

export const isManagedBy = (unit: Unit, manager: Manager): boolean =>
  unit.managerUid === (manager === 'user' ? uid : undefined);

function userManagerObstacles(own: Cgroup, userManager: Cgroup, needs: Controller[]): string[] {
  // Without a login or linger, the manager may stop at any time and take the build with it.
  if (!userManager.parent.contains(own) && !existsSync(`/var/lib/systemd/linger/${userInfo().username}`)) {
    return ['this user has no login session here and does not linger'];
  }
  const missing = lacking(needs, userManager.offeredControllers());
  return missing.length > 0 ? [`the user's manager lacks ${list(missing.map(quote))}`] : [];
}
