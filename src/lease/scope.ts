import type { Cgroup } from '../cgroup/cgroup';
import { homeName, withoutHome } from '../cgroup/names';
import { ownGroup } from '../probe/locate';
import { isManagedBy, type Route } from '../probe/routes';
import { identify } from '../proc/identity';
import { waitUntil } from '../proc/waiting';
import { callManager, type Manager, runHelper } from '../systemd/manager';
import { isService } from '../systemd/unit';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';

/** systemd gave no scope, and we are still where we were. */
export class NoScope extends Error {}

const managerNames: Record<Manager, string> = { user: "the user's manager", system: 'systemd', sudo: '`sudo -n`' };

export const isOurScope = ({ name }: Cgroup): boolean => /^limit-action-\d+-\d+\.scope$/.test(name);

/** Moves this process into a new delegated scope in `slice`, and returns the scope's group. */
export async function enterNewScope(slice: Cgroup, { manager, unit }: NonNullable<Route['scope']>): Promise<Cgroup> {
  const name = `limit-action-${process.pid}-${identify(process.pid)?.startTime}.scope`;
  const properties = [
    ['PIDs', 'au', '1', String(process.pid)],
    ['Slice', 's', slice.name],
    ['Delegate', 'b', 'true'],
    ['CollectMode', 's', 'inactive-or-failed'],
    // The old unit's task limit carries over, in place of the default for new units.
    ['TasksMax', 't', String(2n ** 64n - 1n)],
  ];
  // Not to a scope, which may end just because we left it.
  if (isManagedBy(unit, manager) && isService(unit)) properties.push(['BindsTo', 'as', '1', unit.name]);
  try {
    const args = [name, 'fail', String(properties.length), ...properties.flat(), '0'];
    await callManager(manager, 'StartTransientUnit', 'ssa(sv)a(sa(sv))', ...args);
  } catch (error) {
    throw new NoScope(`${managerNames[manager]} said ${quote(errorMessage(error))}`);
  }
  if (!(await waitUntil(() => withoutHome(ownGroup()).name === name, 15))) {
    throw new Error(`this process was not moved into ${name}`);
  }
  const scope = ownGroup();
  if (manager === 'sudo') {
    await runHelper(['sudo', '-n', 'chown', `${process.getuid?.()}:${process.getgid?.()}`, ...scope.delegatedFiles()]);
  }
  return scope;
}

/** Only systemd may move a process between units. */
export function bringIntoScope(scope: Cgroup, manager: Manager, pid: number): Promise<void> {
  return callManager(manager, 'AttachProcessesToUnit', 'ssau', scope.name, `/${homeName}`, '1', String(pid));
}
