import type { Exit, Stop } from '../judge/findings';
import { exitCodeOf } from '../launch/child';
import { readStat } from '../proc/read';

// The runner sends SIGINT, then SIGTERM after 7.5 s and SIGKILL after 10 s. The report must be out before that.
const terminateAfter = 2000;
const killAfter = 4000;
const giveUpAfter = 1000;

/** Ends a command early: on a signal to the supervisor, or when asked. The first reason is the one that counts. */
export class Stopper {
  stop: Stop | null = null;
  hasTarget = false;
  /** Resolves if the command outlives SIGKILL, as one stuck in the kernel can. */
  readonly gaveUp: Promise<Exit>;
  private giveUp = (): void => {};
  private send = (_signal: NodeJS.Signals): void => {};
  private wasInterruptedAtTerminal = false;
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(private readonly sharesTerminal: boolean) {
    this.gaveUp = new Promise((resolve) => {
      this.giveUp = () => resolve({ code: exitCodeOf('SIGKILL'), signal: 'SIGKILL' });
    });
    // These stay until the process ends, so that a late signal can't cut the report short.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => this.onSignal(signal));
    if (sharesTerminal) process.on('SIGQUIT', () => {});
  }

  aimAt(send: (signal: NodeJS.Signals) => void): void {
    this.send = send;
    this.hasTarget = true;
  }

  stopAfter(seconds: number | undefined): void {
    if (seconds) this.later(seconds * 1000, () => this.begin({ reason: 'timed-out' }, 'SIGTERM'));
  }

  begin(stop: Stop, signal: NodeJS.Signals): void {
    if (this.stop) return;
    this.stop = stop;
    this.send(signal);
    if (signal !== 'SIGTERM') this.later(terminateAfter, () => this.send('SIGTERM'));
    this.later(killAfter, () => this.kill());
  }

  kill(): void {
    this.send('SIGKILL');
    this.later(giveUpAfter, this.giveUp);
  }

  /** Returns why the command was stopped, if it was. Later signals change nothing. */
  finish(exit: Exit | undefined): Stop | null {
    for (const timer of this.timers) clearTimeout(timer);
    this.send = () => {};
    const diedOfCtrlC = this.wasInterruptedAtTerminal && exit?.code === exitCodeOf('SIGINT');
    return this.stop ?? (diedOfCtrlC ? cancelledBy('SIGINT') : null);
  }

  private onSignal(signal: NodeJS.Signals): void {
    // Ctrl-C has reached the command too, and a shell or an editor may well live on.
    if (signal === 'SIGINT' && this.sharesTerminal && isInForeground()) this.wasInterruptedAtTerminal = true;
    else if (this.stop) this.kill();
    else this.begin(cancelledBy(signal), signal);
  }

  private later(milliseconds: number, action: () => void): void {
    this.timers.push(setTimeout(action, milliseconds).unref());
  }
}

const cancelledBy = (signal: NodeJS.Signals): Stop => ({ reason: 'cancelled', signal, exitCode: exitCodeOf(signal) });

function isInForeground(): boolean {
  const stat = readStat('self');
  return !stat || stat.processGroup === stat.terminalForegroundGroup;
}

export function hasTerminal(): boolean {
  return readStat('self')?.terminalForegroundGroup !== -1;
}
