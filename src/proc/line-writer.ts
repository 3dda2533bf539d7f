import { write } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { errorCode } from '../text/errors';

/**
 * Writes to a descriptor that a build shares, in order, and never blocks this process: a log that nobody reads must not
 * hold up a stop. Node's streams would block, or change the pipe's mode under the build.
 */
export class LineWriter {
  /** Resolves when all so far is written, or can't be. */
  drained: Promise<void> = Promise.resolve();

  constructor(private readonly descriptor: number) {}

  write(lines: string[]): void {
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
    this.drained = this.drained.then(() => this.writeWhole(bytes));
  }

  private async writeWhole(bytes: Buffer): Promise<void> {
    for (let written = 0; written < bytes.length; ) {
      try {
        written += (await promisify(write)(this.descriptor, bytes.subarray(written))).bytesWritten;
      } catch (error) {
        // With nobody left to read, the exit code still tells the result.
        if (errorCode(error) !== 'EAGAIN') return;
        await sleep(10);
      }
    }
  }
}
