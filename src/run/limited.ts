import { CapMirror, mirrored } from '../cgroup/mirror';
import { hidesLimits, withRoom } from '../cgroup/room';
import { entering } from '../containers/way';
import type { Findings } from '../judge/findings';
import { confinementOf } from '../launch/confinement';
import type { Launched } from '../launch/launcher';
import type { Lease } from '../lease/lease';
import type { Plan } from '../plan/plan';
import { identify } from '../proc/identity';
import { markerEntry } from '../proc/marker';
import { standBackFromOomKiller } from '../proc/oom-score';
import { labelOf } from '../report/label';
import { equipForCommand } from '../supervise/command-parts';
import { ContainerWatch } from '../supervise/container-watch';
import { Guard } from '../supervise/guard';
import type { Control } from '../supervise/parts';
import { Supervision } from '../supervise/supervision';
import { awaitExit, type Run, start } from './start';

/** Runs the command in its group, and leaves nothing behind but what it was told to keep. */
export async function runLimited(run: Run, lease: Lease): Promise<Findings> {
  const { request, plan, sink, interruptions } = run;
  const { options } = request;
  const { group } = lease;
  const supervision = new Supervision({
    group,
    plan,
    options,
    isUnderRunner: request.via !== 'cli',
    warn: sink.warning,
  });
  let launched: Launched | undefined;
  let findings: Findings | undefined;
  try {
    const { containers, standGuard } = equip(supervision, lease, run.command.env);
    const lines = containers?.watchdogLines(options.grace);
    const afterDeath = lines ? [lines.atDeath, lines.atEnd] : [];
    const confinement = { ...confinementOf(group, plan, options), afterDeath };
    const marker = markerEntry({ group: group.folder, label: labelOf(request.origin), limits: plan.limits });
    const command = { ...run.command, env: { ...entering(containers?.way, run.command.env), ...marker } };
    standBackFromOomKiller();
    launched = await start({ ...run, command }, confinement, !interruptions.sharesTerminal, standGuard);
    supervision.start(identify(launched.pid) ?? { pid: launched.pid, startTime: -1 });
    const exit = await awaitExit(run, launched, supervision.stopper, (stop) => supervision.cancel(stop));
    findings = await supervision.finish(exit, options.leftovers);
    return findings;
  } finally {
    interruptions.tell(undefined);
    supervision.close();
    // After an error of ours, the watchdog must still end the command.
    if (findings) launched?.release();
    // The post step goes by the group to end what is kept.
    const isKept = findings?.leftovers.kept || (findings?.containers?.kept && typeof request.keeper === 'object');
    if (!isKept) for (const warning of lease.release()) sink.warning(warning);
  }
}

/** `standGuard` does the rest, which the launcher need not wait for. */
function equip(supervision: Supervision, lease: Lease, env: NodeJS.ProcessEnv) {
  const { stopper, charge } = supervision;
  let guard: Guard | undefined;
  if (charge.options['on-oom'] === 'kill') lease.limited.killTogether();
  const { limits } = equipForCommand(supervision, { onChildElsewhere: (pid) => guard?.checkDescendant(pid) });
  const watch = ContainerWatch.open(supervision, {
    env,
    limits,
    starter: () => undefined,
    onKill({ owner }) {
      if (owner.kind !== 'nested' && charge.options['on-oom'] !== 'continue')
        stopper.begin({ reason: 'out-of-memory' });
    },
  });
  const standGuard = (): void => {
    guard = guardOf(supervision, lease);
    supervision.controls.unshift(guard, mirrorControl(lease, charge.plan));
    watch?.listen();
  };
  return { containers: watch?.containers, standGuard };
}

function guardOf(supervision: Supervision, { top, group, limited }: Lease): Guard {
  return new Guard(supervision, {
    top,
    inside: group,
    limited: [limited],
    refuge: () => group,
    onTampering(_tampering, holdsAgain) {
      supervision.stopper.begin({ reason: 'tampered' });
      if (!holdsAgain) supervision.stopper.killNow();
    },
  });
}

function mirrorControl({ group }: Lease, { limits }: Plan): Control {
  const mirror = new CapMirror(group.parent);
  mirror.show(
    group,
    mirrored.filter((name) => !limits[name]),
  );
  if (hidesLimits(group.parent)) mirror.show(withRoom(group.parent));
  return {
    subject: 'the copies of enclosing limits',
    act: ({ isPatrol, isOver }) => void (isPatrol && !isOver && mirror.refresh()),
    close: () => mirror.close(),
  };
}
