import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { RunnerLog } from '../judge/runner-log';
import { openFilesOf } from '../proc/read';

/** The runner begins a new file at 8 MiB. */
const nearlyFull = 7 * 1024 * 1024;
const longestLine = 4096;

/** Follows the diagnostic log of the runner's worker, if it has one. */
export class WorkerLog {
  private readonly log = new RunnerLog();
  private readonly buffer = Buffer.allocUnsafe(64 * 1024);
  private readonly decoder = new StringDecoder();
  private file: { path: string; descriptor: number; position: number } | undefined;
  private rest = '';

  constructor(private readonly workerPid: number) {
    this.follow();
  }

  get exists(): boolean {
    return this.file !== undefined;
  }

  catchUp(): RunnerLog {
    this.read();
    if (this.file && this.file.position > nearlyFull) this.follow();
    return this.log;
  }

  private follow(): void {
    const path = openFilesOf(this.workerPid).find((open) => /\/_diag\/Worker_[^/]*\.log$/.test(open));
    if (!path || path === this.file?.path) return;
    try {
      const descriptor = openSync(path, 'r');
      this.read();
      if (this.file) closeSync(this.file.descriptor);
      this.file = { path, descriptor, position: 0 };
      this.read();
    } catch {
      // Steps then go by their ids.
    }
  }

  private read(): void {
    const { file, buffer } = this;
    for (let size = 1; file && size > 0; file.position += size) {
      size = readSync(file.descriptor, buffer, 0, buffer.length, file.position);
      const lines = (this.rest + this.decoder.write(buffer.subarray(0, size))).split('\n');
      this.rest = (lines.pop() ?? '').slice(0, longestLine);
      for (const line of lines) if (line.startsWith('[')) this.log.add(line);
    }
  }
}
