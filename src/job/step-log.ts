import { closeSync, constants, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { LineWriter } from '../proc/line-writer';
import { openFilesOf, readProcessLink } from '../proc/read';
import { annotationLine, type Level, plainLine } from '../text/workflow-commands';

/**
 * A way into the log of a step whose parent we are not: the pipe that its output goes to. While that is open, the worker
 * waits for up to five seconds before it ends the step.
 */
export class StepLog {
  private readonly writer: LineWriter;
  private hasWritten = false;
  private isOpen = true;

  /** Once a step has forked, its output may go to a pipe of its own making. */
  static open(pids: number[], workerPid: number): StepLog | undefined {
    const workersFiles = pids.length > 1 ? openFilesOf(workerPid) : undefined;
    for (const [pid, name] of pids.slice(0, 8).flatMap((one) => [[one, 'fd/1'] as const, [one, 'fd/2'] as const])) {
      const target = readProcessLink(pid, name);
      if (!target?.startsWith('pipe:') || workersFiles?.includes(target) === false) continue;
      try {
        return new StepLog(openSync(`/proc/${pid}/${name}`, constants.O_WRONLY | constants.O_NONBLOCK));
      } catch {
        // It has just ended.
      }
    }
    return undefined;
  }

  private constructor(private readonly descriptor: number) {
    this.writer = new LineWriter(descriptor);
  }

  /** `level` is undefined where annotations are off. The step may be in the middle of a line, or of a fold. */
  tell(level: Level | undefined, annotation: string[], more: string[] = []): void {
    if (!this.isOpen) return;
    const opening = level === 'error' ? ['', '::endgroup::'] : [''];
    const told = level
      ? [annotationLine(level, annotation)]
      : annotation.map((line) => plainLine(`limit-action: ${line}`));
    this.writer.write([...opening, ...told, ...more.map(plainLine)]);
    this.hasWritten = true;
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (!this.hasWritten) return closeSync(this.descriptor);
    const closing = this.writer.drained.then(() => closeSync(this.descriptor));
    await Promise.race([closing, sleep(5000, undefined, { ref: false })]);
  }
}
