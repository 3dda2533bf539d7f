import type { Exit } from '../judge/findings';
import type { Command } from '../launch/command';
import type { Confinement } from '../launch/confinement';
import { type Launched, launch } from '../launch/launcher';
import type { Plan } from '../plan/plan';
import type { Sink } from '../report/sink';
import type { Stopper } from '../supervise/stopper';
import type { Interruptions } from './interruptions';
import type { Request } from './request';

/** A request that is about to be carried out. */
export interface Run {
  request: Request;
  command: Command;
  plan: Plan;
  sink: Sink;
  interruptions: Interruptions;
  onStart(): void;
}

/** Launches the command, unless it has been cancelled meanwhile. */
export async function start(
  run: Run,
  confinement: Confinement | undefined,
  ownSession: boolean,
  meanwhile?: () => void,
): Promise<Launched> {
  await run.sink.launching?.();
  run.interruptions.signal.throwIfAborted();
  const launched = await launch(run.command, confinement, ownSession, meanwhile);
  run.onStart();
  return launched;
}

/** Passes interruptions on from now, and waits for the command's first process. */
export async function awaitExit(
  { interruptions }: Run,
  { pid, exited }: Launched,
  stopper: Stopper,
  cancel = stopper.begin.bind(stopper),
): Promise<Exit> {
  interruptions.tell({ pid, cancel, killNow: () => stopper.killNow() });
  const exit = await Promise.race([exited, stopper.gaveUp]);
  stopper.stop ??= interruptions.cancellationAtTerminal(exit);
  return exit;
}
