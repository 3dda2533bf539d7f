import { nothingObserved, type Outcome } from '../judge/findings';
import { Child } from '../launch/child';
import { Refusal } from '../plan/refusal';
import { signalProcess } from '../proc/identity';
import { quote } from '../text/quote';
import type { Run } from './request';

/** For `on-unsupported: warn`. A process group stands in for the cgroup, to stop the command by. */
export async function runUnlimited({ request, command, stopper, sharesTerminal }: Run): Promise<Outcome> {
  const hasOwnGroup = !sharesTerminal && process.platform !== 'win32';
  const child = new Child(command, false, hasOwnGroup);
  const { pid } = child;
  const startedAt = process.uptime();
  const send = (signal: NodeJS.Signals): void => {
    if (pid && (hasOwnGroup || child.pid)) signalProcess(hasOwnGroup ? -pid : pid, signal);
  };
  stopper.aimAt(send);
  stopper.stopAfter(request.options.timeout);
  const failure = await child.started;
  if (failure) throw new Refusal([`The command could not be started: ${quote(failure)}.`]);

  const exit = await Promise.race([child.exited, stopper.gaveUp]);
  const stop = stopper.finish(exit);
  if (stop || request.options.leftovers === 'kill') send('SIGKILL');
  child.release();
  return {
    ...nothingObserved,
    exit,
    stop,
    durationSeconds: process.uptime() - startedAt,
    leftovers: { count: 0, kept: false },
  };
}
