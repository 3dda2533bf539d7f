import { type Findings, nothingFound } from '../judge/findings';
import type { Target } from '../proc/ending';
import { exists, signalProcess } from '../proc/identity';
import { Stopper } from '../supervise/stopper';
import { awaitExit, type Run, start } from './start';

/** For `on-unsupported: warn`. A process group stands in for the cgroup, to stop the command by. */
export async function runUnlimited(run: Run): Promise<Findings> {
  const { request, interruptions } = run;
  const { options } = request;
  const hasOwnGroup = !interruptions.sharesTerminal && process.platform !== 'win32';
  const launched = await start(run, undefined, hasOwnGroup);
  const { pid, leader } = launched;
  const startedAt = process.uptime();
  const all = hasOwnGroup ? -leader : pid;
  const target: Target = {
    send: (signal) => void ((signal !== 'SIGCONT' || process.platform !== 'win32') && signalProcess(all, signal)),
    kill: () => signalProcess(all, 'SIGKILL'),
    isGone: () => !exists(all),
  };
  const stopper = new Stopper({ options, isUnderRunner: request.via !== 'cli' }, () => target);
  stopper.arm();
  const timeOut = (): void => void (exists(pid) && stopper.begin({ reason: 'timed-out' }));
  const timer = options.timeout ? setTimeout(timeOut, 1000 * options.timeout) : undefined;

  const exit = await awaitExit(run, launched, stopper);
  const durationSeconds = process.uptime() - startedAt;
  clearTimeout(timer);
  stopper.noteEnd();
  const { stop } = stopper;
  if (stop || options.leftovers === 'kill') await stopper.clear();
  interruptions.tell(undefined);
  launched.release();
  return { ...nothingFound, exit, stop, durationSeconds };
}
