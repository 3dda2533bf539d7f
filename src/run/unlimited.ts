import { type Findings, nothingFound } from '../judge/findings';
import { launch } from '../launch/launcher';
import type { Target } from '../proc/ending';
import { exists, signalProcess } from '../proc/identity';
import { Stopper } from '../supervise/stopper';
import type { Run } from './limited';

/** For `on-unsupported: warn`. A process group stands in for the cgroup, to stop the command by. */
export async function runUnlimited({ request, command, sink, interruptions, onStart }: Run): Promise<Findings> {
  const { options } = request;
  const hasOwnGroup = !interruptions.sharesTerminal && process.platform !== 'win32';
  await sink.launching?.();
  interruptions.signal.throwIfAborted();
  const { pid, leader, exited, release } = await launch(command, undefined, hasOwnGroup);
  onStart();
  const startedAt = process.uptime();
  const all = hasOwnGroup ? -leader : pid;
  const target: Target = {
    send: (signal) => void ((signal !== 'SIGCONT' || process.platform !== 'win32') && signalProcess(all, signal)),
    kill: () => signalProcess(all, 'SIGKILL'),
    isGone: () => !exists(all),
  };
  const stopper = new Stopper({ options, isUnderRunner: request.via !== 'cli' }, () => target);
  stopper.arm();
  interruptions.tell({ pid, cancel: (stop) => stopper.begin(stop), killNow: () => stopper.killNow() });
  const timeOut = (): void => void (exists(pid) && stopper.begin({ reason: 'timed-out' }));
  const timer = options.timeout ? setTimeout(timeOut, 1000 * options.timeout) : undefined;

  const exit = await Promise.race([exited, stopper.gaveUp]);
  const durationSeconds = process.uptime() - startedAt;
  clearTimeout(timer);
  stopper.noteEnd();
  const stop = stopper.stop ?? interruptions.cancellationAtTerminal(exit);
  if (stop || options.leftovers === 'kill') await stopper.clear();
  interruptions.tell(undefined);
  release();
  return { ...nothingFound, exit, stop, durationSeconds };
}
