import { replaceReport } from '../files/report-file';
import type { Report } from '../report/schema';
import { writeFailure } from '../report/sink';
import type { JobWatchdog } from './watchdog';

const shortestPause = 0.05;
/** A report grows with its steps, and writing it may take this share of the time. */
const mostShare = 0.05;

/** Keeps a job's JSON report up to date, so that its last step can upload it. */
export class ReportKeeper {
  warnings: string[] = [];
  private path: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private pause = shortestPause;

  constructor(
    private readonly current: () => Report,
    private readonly watchdog: JobWatchdog,
    private readonly holdStill: () => () => void,
  ) {}

  keep(path: string | undefined): void {
    if (path === undefined) return;
    this.path = path;
    this.watchdog.guardReport(path);
    this.update();
  }

  updateSoon(): void {
    if (this.path !== undefined) this.timer ??= setTimeout(() => this.update(), 1000 * this.pause);
  }

  update(report?: Report): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.path === undefined) return;
    const start = process.uptime();
    const release = this.holdStill();
    try {
      this.warnings = [];
      replaceReport(this.path, report ?? this.current());
    } catch (error) {
      this.warnings = [writeFailure('the JSON report', error)];
    }
    release();
    this.pause = Math.min(0.5, Math.max(shortestPause, (process.uptime() - start) / mostShare));
  }

  /** Nothing replaces this one. */
  finish(report: Report): void {
    this.update(report);
    this.path = undefined;
  }
}
