import { waitUntil } from './waiting';

/** A tree of processes. */
export interface Target {
  send(signal: NodeJS.Signals): void;
  kill(): void;
  isGone(): boolean;
}

/** For a build that shrugs off the signal that cancelled it, as a waiting shell does. */
const terminateAfter = 1.5;
const patienceAfterKill = 10;

/** Ends a tree of processes in bounded time, and gives build tools the chance to delete half-written files. */
export class Ending {
  /** Whether all are gone. One that is stuck in the kernel can outlive SIGKILL. */
  readonly done: Promise<boolean>;
  private killAt: number;
  private giveUpAt = Infinity;

  constructor(
    private readonly target: Target,
    first: NodeJS.Signals,
    graceSeconds: number,
  ) {
    const grace = first === 'SIGTERM' ? graceSeconds : terminateAfter + graceSeconds;
    this.killAt = process.uptime() + (first === 'SIGKILL' ? 0 : grace);
    this.done = this.run(first);
  }

  /** Sends SIGKILL within this time, and then waits only a second more. */
  hurry(seconds: number): void {
    this.killAt = Math.min(this.killAt, process.uptime() + seconds);
    this.giveUpAt = this.killAt + 1;
  }

  private async run(first: NodeJS.Signals): Promise<boolean> {
    const { target } = this;
    if (target.isGone()) return true;
    const isGraceOver = (): boolean => target.isGone() || process.uptime() >= this.killAt;
    const ask = (signal: NodeJS.Signals): void => {
      if (isGraceOver()) return;
      target.send(signal);
      // A paused process handles no signal.
      target.send('SIGCONT');
    };
    ask(first);
    if (first !== 'SIGTERM' && !(await waitUntil(isGraceOver, terminateAfter))) ask('SIGTERM');
    await waitUntil(isGraceOver);
    await waitUntil(() => {
      if (target.isGone() || process.uptime() > this.giveUpAt) return true;
      target.kill();
      return false;
    }, patienceAfterKill);
    return target.isGone();
  }
}
