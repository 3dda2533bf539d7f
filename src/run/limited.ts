import { createGroup } from '../cgroup/group';
import { emptyGroup, isPopulated, killAll, processesBelow, removeGroup, waitUntilEmpty } from '../cgroup/members';
import { newGroupName } from '../cgroup/names';
import { cleanUpFailure } from '../cgroup/sweep';
import type { Outcome } from '../judge/findings';
import { Child } from '../launch/child';
import { launchLine } from '../launch/launch-line';
import { type Marker, markerVariable } from '../launch/marker';
import { sealFix, sealPrefix } from '../launch/seal';
import { Refusal } from '../plan/refusal';
import { signalProcess } from '../proc/identity';
import { labelOf } from '../report/label';
import { quote } from '../text/quote';
import { Observer } from './observer';
import type { Site } from './prepare';
import type { Run } from './request';

// Time for a `tee` behind `exec > >(...)` to write its last lines.
const leftoverGrace = 500;
const emptyingTimeWhenCancelled = 1000;

/** Runs the command in a group of its own, and leaves nothing behind but what it was told to keep. */
export async function runLimited(run: Run, site: Site): Promise<Outcome> {
  const { request, plan, sink, stopper } = run;
  const { options } = request;
  const name = newGroupName('run', options.leftovers === 'keep' ? request.keeper : undefined);
  const path = `${site.job?.path ?? site.place.parent}/${name}`;

  // The launcher starts up while we make its group.
  const child = startLauncher(run, site, path);
  let observer: Observer | undefined;
  let outcome: Outcome | undefined;
  try {
    sink.holding?.(path);
    const killsTogether = options['on-oom'] === 'fail';
    const leaf = createGroup(path, { limits: plan.limits, enclosing: site.enclosing, killsTogether });
    observer = new Observer({ leaf, site, plan, options, stopper, warn: sink.warning });
    stopper.aimAt(signaller(path, child));
    child.proceed();
    const failure = await child.started;
    if (failure && !stopper.stop) {
      const problem = `The command could not be started in its group: ${quote(failure)}.`;
      throw new Refusal([problem], options.seal ? [sealFix] : []);
    }
    outcome = await supervise(run, path, child, observer);
    return outcome;
  } finally {
    observer?.close();
    if (!outcome?.leftovers.kept) await discard(path, run);
    child.release();
  }
}

function startLauncher({ request, plan, command, sharesTerminal }: Run, site: Site, group: string): Child {
  const marker: Marker = { group, label: labelOf(request.origin), limits: plan.limits };
  const marked = { ...command, env: { ...command.env, [markerVariable]: JSON.stringify(marker) } };
  const seal = request.options.seal ? sealPrefix(site.place.tree) : [];
  return new Child(launchLine(marked, group, plan.limits.nofile?.value, seal), true, !sharesTerminal);
}

async function supervise({ request, stopper }: Run, group: string, child: Child, observer: Observer): Promise<Outcome> {
  const wantsToKeep = request.options.leftovers === 'keep';
  const startedAt = process.uptime();
  stopper.stopAfter(request.options.timeout);
  observer.start(child);
  const exit = await Promise.race([child.exited, stopper.gaveUp]);
  const durationSeconds = process.uptime() - startedAt;
  const stop = stopper.finish(exit);

  const hasLeftovers = (): boolean => !stop && isPopulated(group) && !observer.isDoomed();
  if (!wantsToKeep && hasLeftovers()) await waitUntilEmpty(group, leftoverGrace);
  observer.stop();
  const count = hasLeftovers() ? processesBelow(group).length : 0;
  const kept = wantsToKeep && count > 0;
  const patience = stop?.reason === 'cancelled' ? emptyingTimeWhenCancelled : undefined;
  // A failure here is told when the group can't be removed.
  if (!kept) await emptyGroup(group, patience).catch(() => {});
  return { ...observer.observations(!kept), exit, stop, durationSeconds, leftovers: { count, kept } };
}

function signaller(group: string, child: Child): (signal: NodeJS.Signals) => void {
  return (signal) => {
    if (signal === 'SIGKILL') killAll(group);
    // The first process may not have entered the group yet, or may have left it.
    const pids = new Set(signal === 'SIGKILL' ? [] : processesBelow(group));
    if (child.pid) pids.add(child.pid);
    for (const pid of pids) signalProcess(pid, signal);
  };
}

async function discard(group: string, { sink }: Run): Promise<void> {
  try {
    await emptyGroup(group, 200);
    removeGroup(group);
  } catch (error) {
    sink.warning(cleanUpFailure(error));
  }
}
