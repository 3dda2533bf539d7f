import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname } from 'node:path';
import { offeredControllers } from '../cgroup/controllers';
import { childGroups, contains } from '../cgroup/files';
import { readCaps, readOtherLimits, tightest } from '../cgroup/limit-files';
import { homeName, withoutHome } from '../cgroup/names';
import { sweep } from '../cgroup/sweep';
import { lineage } from '../cgroup/tree';
import type { Controller } from '../plan/limits';
import { asRefusal, Refusal, type Unsupported } from '../plan/refusal';
import { type Location, locate } from '../probe/locate';
import { lacking, openPlace, type Place, type Scope } from '../probe/place';
import { withoutScope } from '../probe/unsupported';
import { identify } from '../proc/identity';
import { callManager, type Manager, runHelper } from '../systemd/manager';
import { isService, type Unit } from '../systemd/unit';
import { errorMessage } from '../text/errors';
import { list } from '../text/phrases';
import { quote } from '../text/quote';

interface ScopeRequest {
  location: Location;
  unit: Unit;
  needs: Controller[];
  maySudo: boolean;
  /** Why the current unit won't do. */
  cause: Unsupported;
}

interface GroupLimits {
  group: string;
  caps: Place['carried'];
  others: string[];
}

const uid = process.getuid?.() ?? 0;
const scopeNames = /\/limit-action-\d+-\d+\.scope$/;
const managerNames: Record<Manager, string> = { user: "the user's manager", system: 'systemd', sudo: '`sudo -n`' };

export async function moveToNewScope(request: ScopeRequest): Promise<Place> {
  const name = `limit-action-${process.pid}-${identify(process.pid)?.startTime}.scope`;
  const managers: Manager[] = uid === 0 ? ['system'] : request.maySudo ? ['user', 'sudo'] : ['user'];
  const reasons: string[] = [];
  // Read first: a group that we were the last to leave is removed.
  const { tree, own } = request.location;
  const origin = lineage(tree, own).map((group) => ({
    group,
    caps: readCaps(tree, [group]),
    others: readOtherLimits(group),
  }));
  for (const manager of managers) {
    const obstacle =
      (manager === 'user' && userManagerObstacle(request)) || (await startScope(manager, name, request.unit));
    if (obstacle) {
      reasons.push(obstacle);
      continue;
    }
    try {
      return await settleIn({ name, manager }, origin, request);
    } catch (error) {
      // We have left the unit's limits behind, so `on-unsupported: warn` must not run the command from here.
      const { problems, fixes } = asRefusal(error);
      throw new Refusal(problems, fixes);
    }
  }
  throw withoutScope(request.cause, reasons);
}

function userManagerObstacle({ location, needs }: ScopeRequest): string | undefined {
  const userSlice = `${location.tree.mountPoint}/user.slice/user-${uid}.slice`;
  // Without a login or linger, the manager may stop at any time and take the build with it.
  if (!contains(userSlice, location.own) && !existsSync(`/var/lib/systemd/linger/${userInfo().username}`)) {
    return 'this user has no login session here and does not linger';
  }
  const missing = lacking(needs, offeredControllers(`${userSlice}/user@${uid}.service`));
  return missing.length > 0 ? `the user's manager lacks ${list(missing.map(quote))}` : undefined;
}

/** Returns why it failed, if it did. */
async function startScope(manager: Manager, name: string, unit: Unit): Promise<string | undefined> {
  const properties = [
    ['PIDs', 'au', '1', String(process.pid)],
    ['Delegate', 'b', 'true'],
    ['CollectMode', 's', 'inactive-or-failed'],
    // The old unit's task limit carries over, in place of the default for new units.
    ['TasksMax', 't', String(2n ** 64n - 1n)],
  ];
  if (unit.managerUid === (manager === 'user' ? uid : undefined)) {
    if (unit.slice.endsWith('.slice')) properties.push(['Slice', 's', unit.slice]);
    // Not to a scope, which may end just because we left it.
    if (isService(unit)) properties.push(['BindsTo', 'as', '1', unit.name]);
  }
  try {
    const args = [name, 'fail', String(properties.length), ...properties.flat(), '0'];
    await callManager(manager, 'StartTransientUnit', 'ssa(sv)a(sa(sv))', ...args);
    await waitForMove(name);
    return undefined;
  } catch (error) {
    return `${managerNames[manager]} said ${quote(errorMessage(error))}`;
  }
}

async function settleIn(scope: Scope, origin: GroupLimits[], { location, needs }: ScopeRequest): Promise<Place> {
  const { tree } = location;
  const top = locate().own;
  const left = origin.filter(({ group }) => !contains(group, top));
  const [shed] = left.flatMap(({ others }) => others);
  if (shed) {
    throw new Refusal(
      [`A new scope would shed the ${quote(shed)} limit of the current unit.`],
      [{ text: 'Delegate that unit instead, with `sudo limit-action setup`.' }],
    );
  }
  if (scope.manager === 'sudo') {
    const files = ['cgroup.procs', 'cgroup.subtree_control', 'cgroup.threads'].map((file) => `${top}/${file}`);
    await runHelper(['sudo', '-n', 'chown', `${uid}:${process.getgid?.()}`, top, ...files]);
  }
  const otherScopes = childGroups(dirname(top)).filter((group) => scopeNames.test(group));
  await sweep(otherScopes.flatMap(childGroups));
  const carried = { ...tightest(left.map(({ caps }) => caps)), 'memory-reservation': undefined };
  return openPlace({ tree, route: 'scope', top, parent: top, scope, carried }, needs);
}

/** Moves this process into the scope that an earlier step of its job made. */
export async function joinScope({ name, manager }: Scope): Promise<void> {
  await callManager(manager, 'AttachProcessesToUnit', 'ssau', name, `/${homeName}`, '1', String(process.pid));
  await waitForMove(name);
}

async function waitForMove(scopeName: string): Promise<void> {
  for (const deadline = Date.now() + 15_000; Date.now() < deadline; ) {
    if (withoutHome(locate().own).endsWith(`/${scopeName}`)) return;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  throw new Error(`this process was not moved into ${scopeName}`);
}
