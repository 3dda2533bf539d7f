import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import type { Exit } from '../judge/findings';
import { Refusal } from '../plan/refusal';
import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import type { Command } from './command';
import type { Confinement } from './confinement';
import { launchLine } from './launch-line';
import { sealFix } from './seal';

export const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];
export const killedBy = (signal: NodeJS.Signals): Exit => ({ code: exitCodeOf(signal), signal });

/** A command that is under way. Its output goes straight to our own stdout and stderr, never through Node. */
export interface Launched {
  /** Of its first process. */
  pid: number;
  /** Of what we started, which leads the session if there is a new one. */
  leader: number;
  exited: Promise<Exit>;
  /** Sends the watchdog home, and stops waiting for a process that even SIGKILL did not end. */
  release(): void;
}

/** A shell gives 128 and the signal's number for a death, and tells it from such an exit code by a line of its own. */
export function parseExit(said: string): Exit | undefined {
  const [, remark, status] = /^ready \d+\n(.*?)^exit (\d+)\n/ms.exec(said) ?? [];
  if (status === undefined) return undefined;
  const code = Number(status);
  if (!remark || code <= 128) return { code, signal: null };
  const name = Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
  return { code, signal: name ?? `signal ${code - 128}` };
}

/**
 * Refuses if the command did not get under way. `meanwhile` runs while the kernel moves the launcher into the group,
 * which takes it a while, and the command waits for both.
 */
export function launch(
  command: Command,
  confinement: Confinement | undefined,
  ownSession: boolean,
  meanwhile = (): void => {},
): Promise<Launched> {
  if (process.platform !== 'linux') return launchPlainly(command, ownSession);
  const { argv, env, channelDescriptor, gateDescriptor } = launchLine(command, confinement);
  const inherited = command.inheritance?.descriptors ?? [];
  const stdio: StdioOptions = Array.from({ length: Math.max(gateDescriptor, ...inherited) + 1 }, (_, index) => {
    if (index === channelDescriptor || index === gateDescriptor) return 'pipe';
    return index <= 2 || inherited.includes(index) ? index : 'ignore';
  });
  // The first touch of a stream makes its pipe non-blocking, and a spawn undoes that. Later, it would break the command's writes.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const child = spawn(argv[0] ?? '', argv.slice(1), { cwd: command.cwd, env, detached: ownSession, stdio });
  const channel = child.stdio?.[channelDescriptor] as Socket | undefined;
  const gate = (child.stdio?.[gateDescriptor] as Socket | undefined)?.on('error', () => {}).unref();
  const release = (): void => {
    if (channel?.writable) channel.write('done\n');
    channel?.unref();
    child.unref();
  };

  return new Promise((resolve, reject) => {
    let said = '';
    let fault: unknown;
    const refuse = (cause: string): void => {
      release();
      const problem = `The command could not be started: ${quote(cause.replace(/^exit \d+$/m, '').trim())}.`;
      reject(fault ?? new Refusal([problem], confinement?.seal.length ? [sealFix] : []));
    };
    const exited = new Promise<Exit>((settle) => {
      channel?.on('error', () => {}).setEncoding('utf8');
      channel?.on('data', (chunk) => {
        said += chunk;
        const pid = /^ready (\d+)\n/m.exec(said)?.[1];
        if (pid) resolve({ pid: Number(pid), leader: child.pid ?? 0, exited, release });
        const exit = parseExit(said);
        // A signal that ended the command may have come to us too, and Node tells of it up to a turn of its loop later.
        if (exit) setImmediate(() => setImmediate(settle, exit));
      });
      // Whatever it said has been read by then. A launcher that was killed can't vouch for the command.
      child.once('exit', (_, signal) =>
        setImmediate(() => {
          if (!parseExit(said)) settle(killedBy(signal ?? 'SIGKILL'));
          if (!/^ready \d+\n/m.test(said)) refuse(said || 'the launcher ended early');
        }),
      );
    });
    child.on('error', (error) => refuse(errorMessage(error)));
    try {
      meanwhile();
      gate?.write('\n');
    } catch (error) {
      fault = error;
      gate?.destroy();
    }
  });
}

/** For `on-unsupported: warn` on other systems. */
function launchPlainly({ argv: [program = '', ...args], cwd, env }: Command, ownSession: boolean): Promise<Launched> {
  const child: ChildProcess = spawn(program, args, { cwd, env, detached: ownSession, stdio: 'inherit' });
  const exited = new Promise<Exit>((settle) => {
    child.once('exit', (code, signal) => settle(signal ? killedBy(signal) : { code: code ?? 1, signal }));
  });
  const pid = child.pid ?? 0;
  return new Promise((resolve, reject) => {
    child.once('spawn', () => resolve({ pid, leader: pid, exited, release: () => child.unref() }));
    child.on('error', (error) => reject(new Refusal([`The command could not be started: ${quote(error.message)}.`])));
  });
}
