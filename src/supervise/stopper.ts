import type { Exit, Stop } from '../judge/findings';
import { killedBy } from '../launch/launcher';
import type { RunOptions } from '../plan/options';
import { Ending, type Target } from '../proc/ending';

// The runner sends SIGINT, then SIGTERM after 7.5 s and SIGKILL after 10 s. The report must be out before that.
const secondsAfterCancel = 5;

/** Ends a build early. The first reason is the one that counts. */
export class Stopper {
  stop: Stop | null = null;
  /** Resolves if the build outlives SIGKILL, as one stuck in the kernel can. */
  readonly gaveUp: Promise<Exit>;
  private giveUp = (): void => {};
  private ending: Ending | undefined;
  private hasEnded = false;
  private isArmed = false;

  constructor(
    private readonly terms: { options: Pick<RunOptions, 'grace'>; isUnderRunner: boolean },
    private readonly aim: () => Target,
  ) {
    this.gaveUp = new Promise((resolve) => {
      this.giveUp = () => resolve(killedBy('SIGKILL'));
    });
  }

  get hasSignalled(): boolean {
    return this.ending !== undefined;
  }

  begin(stop: Stop, signal = (stop.reason === 'cancelled' && stop.signal) || 'SIGTERM'): void {
    // Once the command has ended, only what the kernel or the guard finds can change its verdict.
    if (!this.hasEnded || stop.reason === 'out-of-memory' || stop.reason === 'tampered') this.stop ??= stop;
    if (this.stop && this.isArmed) void this.clear(signal);
    if (stop.reason === 'cancelled' && this.terms.isUnderRunner) this.ending?.hurry(secondsAfterCancel);
  }

  /** For when the build is there to be ended. A stop that came sooner has waited for this. */
  arm(): void {
    this.isArmed = true;
    if (this.stop) void this.clear();
  }

  /** Cuts the grace short. */
  killNow(): void {
    this.ending?.hurry(0);
  }

  noteEnd(): void {
    this.hasEnded = true;
  }

  /** Ends all that is left, or waits for the ending that is under way. */
  async clear(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.ending ??= new Ending(this.aim(), signal, this.terms.options.grace);
    if (!(await this.ending.done.catch(() => false))) this.giveUp();
  }
}
