import { closeSync, constants, fstatSync, ftruncateSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Refusal } from '../plan/refusal';
import { formatSize, MiB } from '../plan/units';
import { errorCode, errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { hasVariables, withoutVariables, withVariables } from './env-text';
import { runnerVariables } from './variables';

const { O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const largestFile = MiB;

/** Opens a file in a runner's folder, where a job may have left a pipe, a huge file, or a link for root to follow. */
function withFile<T>(path: string, flags: number, use: (descriptor: number) => T): T {
  const isRoot = process.geteuid?.() === 0;
  const descriptor = openSync(path, flags | O_NONBLOCK | (isRoot ? O_NOFOLLOW : 0), 0o644);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (isRoot && stats.nlink > 1) throw new Error('it is a hard link, which root does not follow');
    if (stats.size > largestFile) throw new Error(`it is larger than ${formatSize(largestFile)}`);
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function readRunnerFile(path: string): string | undefined {
  try {
    return withFile(path, O_RDONLY, (descriptor) => readFileSync(descriptor, 'latin1'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export function rewriteRunnerFile(path: string, text: string, isNew = false): void {
  withFile(path, O_WRONLY | (isNew ? O_CREAT : 0), (descriptor) => {
    writeFileSync(descriptor, text, 'latin1');
    ftruncateSync(descriptor, text.length);
  });
}

/** A runner's `.env`. Root uses it only through `actingAs`. */
export class EnvFile {
  readonly path: string;

  constructor(private readonly folder: string) {
    this.path = `${folder}/.env`;
  }

  hasHooks(): boolean {
    return this.explained(() => hasVariables(readRunnerFile(this.path), runnerVariables(this.folder)));
  }

  hasOurLines(): boolean {
    return this.explained(() => {
      const text = readRunnerFile(this.path);
      return withoutVariables(text, runnerVariables(this.folder)) !== text;
    });
  }

  /** Throws what would keep `addHooks` or `removeHooks` from working. */
  requireWritable(): void {
    this.explained(() => {
      const text = readRunnerFile(this.path);
      withVariables(text, runnerVariables(this.folder), {});
      if (text !== undefined) withFile(this.path, O_WRONLY, () => {});
    });
  }

  addHooks(): boolean {
    return this.edit((text) => withVariables(text, runnerVariables(this.folder), process.env));
  }

  removeHooks(): boolean {
    return this.edit((text) => withoutVariables(text, runnerVariables(this.folder)));
  }

  /** In place, so that the file keeps its owner, mode, label and links. Returns whether it changed. */
  private edit(change: (text: string | undefined) => string | undefined): boolean {
    return this.explained(() => {
      const before = readRunnerFile(this.path);
      const after = change(before);
      if (after === before) return false;
      if (after === undefined) rmSync(this.path);
      else rewriteRunnerFile(this.path, after, before === undefined);
      return true;
    });
  }

  private explained<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      const cause = errorCode(error) ? quote(errorMessage(error)) : errorMessage(error);
      throw new Refusal([
        `The job hooks are set in ${quote(this.path)}, which can't be used: ${cause}. It must be a text file that the runner's user can read and write.`,
      ]);
    }
  }
}
