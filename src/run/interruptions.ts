import { constants } from 'node:os';
import type { Exit, Stop } from '../judge/findings';
import { exitCodeOf } from '../launch/launcher';
import { signalProcess } from '../proc/identity';
import { readStat } from '../proc/read';

export const cancelledBy = (signal: NodeJS.Signals): Stop => ({
  reason: 'cancelled',
  signal,
  exitCode: exitCodeOf(signal),
});

interface Listener {
  pid: number;
  cancel(stop: Stop): void;
  killNow(): void;
}

/** The signals that this process gets while it stands in for a command. */
export class Interruptions {
  readonly sharesTerminal: boolean;
  stop: Stop | null = null;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private listener: Listener | undefined;
  private wasInterruptedAtTerminal = false;
  private interrupts = 0;

  /** A wrapper on the command line ignores what its caller ignored, and passes on what is meant for the command. */
  constructor(isWrapper: boolean, ignoredSignals: number[] = []) {
    this.sharesTerminal = isWrapper && (readStat('self')?.terminalForegroundGroup ?? 0) !== -1;
    // These stay until the process ends, so that a late signal can't cut the report short.
    const on = (signal: NodeJS.Signals, handle: () => void): void => {
      process.on(signal, ignoredSignals.includes(constants.signals[signal]) ? () => {} : handle);
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) on(signal, () => this.onCancel(signal));
    if (!isWrapper || process.platform === 'win32') return;
    on('SIGQUIT', () => this.isAtTerminal() || this.passOn('SIGQUIT'));
    for (const signal of ['SIGUSR1', 'SIGUSR2', 'SIGALRM'] as const) on(signal, () => this.passOn(signal));
  }

  tell(listener: Listener | undefined): void {
    this.listener = listener;
    if (this.stop) listener?.cancel(this.stop);
  }

  /** Ctrl-C cancels only a command that died of it. */
  cancellationAtTerminal(exit: Exit): Stop | null {
    return this.wasInterruptedAtTerminal && exit.code === exitCodeOf('SIGINT') ? cancelledBy('SIGINT') : null;
  }

  private onCancel(signal: NodeJS.Signals): void {
    // Ctrl-C has reached the command too, and a shell or an editor may well live on.
    if (signal === 'SIGINT' && this.listener && this.isAtTerminal()) {
      this.wasInterruptedAtTerminal = true;
      return;
    }
    this.stop ??= cancelledBy(signal);
    this.controller.abort();
    this.listener?.cancel(this.stop);
    // Only a person repeats SIGINT. Tools repeat SIGTERM without meaning to cut the grace short.
    if (signal === 'SIGINT' && ++this.interrupts > 1) this.listener?.killNow();
  }

  private passOn(signal: NodeJS.Signals): void {
    if (this.listener) signalProcess(this.listener.pid, signal);
  }

  private isAtTerminal(): boolean {
    const stat = readStat('self');
    return this.sharesTerminal && (!stat || stat.processGroup === stat.terminalForegroundGroup);
  }
}
