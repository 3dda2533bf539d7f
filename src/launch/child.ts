import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import type { Exit } from '../judge/findings';
import { errorMessage } from '../text/errors';
import type { Command } from './command';
import { proceedWord, readyLine } from './launch-line';

export const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** The command's first process. Output goes straight to our own stdout and stderr, never through Node. */
export class Child {
  /** Resolves once the command is under way, or with what went wrong. */
  readonly started: Promise<string | undefined>;
  readonly exited: Promise<Exit>;
  private readonly process: ChildProcess;
  private readonly channel: Socket | undefined;

  constructor({ argv: [program = '', ...args], cwd, env }: Command, hasLauncher: boolean, ownSession: boolean) {
    this.process = spawn(program, args, {
      cwd,
      env,
      detached: ownSession,
      stdio: ['inherit', 'inherit', 'inherit', ...(hasLauncher ? ['pipe' as const] : [])],
    });
    this.channel = (this.process.stdio?.[3] as Socket | undefined)?.on('error', () => {});
    this.exited = new Promise((resolve) => {
      this.process.once('exit', (code, signal) => resolve({ code: signal ? exitCodeOf(signal) : (code ?? 1), signal }));
    });
    this.started = new Promise((resolve) => {
      this.process.on('error', (error) => resolve(errorMessage(error)));
      if (!this.channel) this.process.once('spawn', () => resolve(undefined));
      let said = '';
      this.channel?.on('data', (chunk) => {
        said += chunk;
        if (said.endsWith(readyLine)) resolve(undefined);
      });
      // Only when the watchdog has let go of the channel have we heard all.
      this.channel?.once('close', () => resolve(said.trim() || 'the launcher ended early'));
      this.exited.then(() => setImmediate(() => said.endsWith(readyLine) || this.channel?.end()));
    });
  }

  /** Undefined once it has ended, when the pid may be another's. */
  get pid(): number | undefined {
    return this.process.exitCode === null && this.process.signalCode === null ? this.process.pid : undefined;
  }

  /** Tells the launcher that its group is there. */
  proceed(): void {
    this.channel?.write(`${proceedWord}\n`);
  }

  /** Sends the watchdog home, and stops waiting for a process that even SIGKILL did not end. */
  release(): void {
    if (this.channel?.writable) this.channel.write('done\n');
    this.channel?.unref();
    if (this.pid !== undefined) this.process.unref();
  }
}
