import { createGroup } from '../cgroup/group';
import { emptyGroup, isPopulated, killAll, processesBelow, removeGroup, waitUntilEmpty } from '../cgroup/members';
import { newGroupName } from '../cgroup/names';
import { cleanUpFailure } from '../cgroup/sweep';
import type { Outcome } from '../measure/outcome';
import { Refusal } from '../plan/refusal';
import { signalProcess } from '../proc/identity';
import { labelOf } from '../report/label';
import { quote } from '../text/quote';
import { Child } from './child';
import { launchLine } from './launch-line';
import { type Marker, markerVariable } from './marker';
import { Observer } from './observer';
import type { Site } from './prepare';
import type { Run } from './request';
import { sealFix, sealPrefix } from './seal';

// Time for a `tee` behind `exec > >(...)` to write its last lines.
const leftoverGrace = 500;
const emptyingTimeWhenCancelled = 1000;

/** Runs the command in a group of its own, and leaves nothing behind but what it was told to keep. */
export async function runLimited(run: Run, site: Site): Promise<Outcome> {
  const { request, plan, sink, stopper } = run;
  const { options } = request;
  const seal = options.seal ? sealPrefix(site.place.tree) : [];
  const name = newGroupName('run', options.leftovers === 'keep' ? request.keeper : undefined);
  const path = `${site.job?.path ?? site.place.parent}/${name}`;
  const marker: Marker = { group: path, label: labelOf(request.origin), limits: plan.limits };
  const command = { ...run.command, env: { ...run.command.env, [markerVariable]: JSON.stringify(marker) } };

  sink.holding?.(path);
  const leaf = createGroup(path, {
    limits: plan.limits,
    enclosing: site.enclosing,
    killsTogether: options['on-oom'] === 'fail',
  });
  let observer: Observer | undefined;
  let child: Child | undefined;
  let isKept = false;
  try {
    observer = new Observer({ leaf, site, plan, options, stopper, warn: sink.warning });
    child = new Child(launchLine(command, path, plan.limits.nofile?.value, seal), true, !run.sharesTerminal);
    const startedAt = process.uptime();
    stopper.aimAt(signaller(path, child), options.timeout);
    const failure = await child.started;
    if (failure && !stopper.stop) {
      throw new Refusal(
        [`The command could not be started in its group: ${quote(failure)}.`],
        options.seal ? [sealFix] : [],
      );
    }

    observer.start(child);
    const exit = await Promise.race([child.exited, stopper.gaveUp]);
    const durationSeconds = process.uptime() - startedAt;
    const stop = stopper.finish(exit);
    const mayLiveOn = isPopulated(path) && !stop && !observer.isDoomed();
    if (mayLiveOn && options.leftovers === 'kill') await waitUntilEmpty(path, leftoverGrace);
    observer.stop();

    const count = mayLiveOn && !observer.isDoomed() ? processesBelow(path).length : 0;
    isKept = count > 0 && options.leftovers === 'keep';
    // A failure here is told when the group can't be removed.
    if (!isKept)
      await emptyGroup(path, stop?.reason === 'cancelled' ? emptyingTimeWhenCancelled : undefined).catch(() => {});
    return { ...observer.observations(!isKept), exit, stop, durationSeconds, leftovers: { count, kept: isKept } };
  } finally {
    observer?.close();
    if (!isKept) await discard(path, run);
    child?.release();
  }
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
    sink.holding?.(undefined);
  } catch (error) {
    sink.warning(cleanUpFailure(error));
  }
}
