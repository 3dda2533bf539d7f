import type { Cgroup } from '../cgroup/cgroup';
import { LimitedGroup } from '../cgroup/limited-group';
import { giveRoomBack, hidesLimits, makeRoom } from '../cgroup/room';
import { type Controller, controllersFor, type Limits, lacking, limitEntries } from '../plan/limits';
import { asRefusal, Refusal } from '../plan/refusal';
import type { Route } from '../probe/routes';
import { controllersNotDelegated } from '../probe/unsupported';
import type { Sink } from '../report/sink';
import type { Manager } from '../systemd/manager';
import { quote } from '../text/quote';
import { bringIntoScope, enterNewScope, isOurScope } from './scope';
import { removeOrWarn, sweep } from './sweep';

/** A group of ours, held by this process. */
export class Lease {
  readonly limited: LimitedGroup;

  constructor(
    readonly group: Cgroup,
    /** The top of the subtree that the build's user may write. */
    readonly top: Cgroup,
    private readonly scopeManager: Manager | undefined,
  ) {
    this.limited = new LimitedGroup(group);
  }

  /** Brings one of the user's processes to where it can be moved into the group. */
  async welcome(pid: number): Promise<void> {
    if (this.scopeManager) await bringIntoScope(this.top, this.scopeManager, pid);
  }

  /** For when the group's processes have been ended. Returns warnings. */
  release(): string[] {
    const warnings = removeOrWarn(this.group);
    restoreSightOfLimits(this.group.parent);
    return warnings;
  }
}

/** A copy of a limit could go stale with nobody watching, so those who made room go back to the original. */
export function restoreSightOfLimits(parent: Cgroup): void {
  try {
    if (hidesLimits(parent)) giveRoomBack(parent);
  } catch {
    // A run under sudo made the room. The limit holds either way.
  }
}

export interface Claim {
  route: Route;
  name: string;
  needs: Controller[];
  limits: Limits;
}

/** The first thing that changes the host. */
export async function acquire(claim: Claim, { signal, sink }: { signal: AbortSignal; sink: Sink }): Promise<Lease> {
  const { parent, top, scope } = claim.route;
  signal.throwIfAborted();
  if (!scope) return build(claim, parent, top, sink);

  const [shed] = scope.left.flatMap((group) => group.otherLimits());
  if (shed) {
    throw new Refusal(
      [`A new scope would shed the ${quote(shed)} limit of the current unit.`],
      [{ text: 'Delegate that unit instead, with `sudo limit-action setup`.' }],
    );
  }
  const entered = await enterNewScope(parent, scope);
  await sweep(parent.children().flatMap((other) => (isOurScope(other) ? other.children() : [])));
  return build(claim, entered, entered, sink).catch((error: unknown) => {
    // We have left the unit's limits behind, so `on-unsupported: warn` must not run the command from here.
    const { problems, fixes } = asRefusal(error);
    throw new Refusal(problems, fixes);
  });
}

async function build({ route, name, needs, limits }: Claim, parent: Cgroup, top: Cgroup, sink: Sink): Promise<Lease> {
  const group = parent.child(name);
  sink.holding?.(group.folder);
  const lease = new Lease(group.create(), top, route.scope?.manager);
  try {
    const chain = parent.lineage().filter((outer) => top.contains(outer) && outer.isWritable());
    for (const outer of chain.reverse()) await makeRoom(outer);
    // Limits carried over from the old unit may need more than was asked for.
    const wanted = new Set([...needs, ...controllersFor(limitEntries(limits).map(([limit]) => limit))]);
    const missing = lacking([...wanted], parent.enabledControllers());
    if (missing.length > 0) throw controllersNotDelegated(missing, route.unit);
    lease.limited.apply(limits);
    for (const warning of await sweep(parent.children())) sink.warning(warning);
    return lease;
  } catch (error) {
    lease.release();
    throw error;
  }
}
