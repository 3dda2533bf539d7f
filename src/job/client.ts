import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import type { Cgroup } from '../cgroup/cgroup';
import { enclosingJob, ownershipOf } from '../cgroup/names';
import { inDist } from '../install/this-copy';
import { Unsupported } from '../plan/refusal';
import { ownGroup } from '../probe/locate';
import { variablesOf } from '../proc/read';
import type { Sink } from '../report/sink';
import { Channel } from './channel';
import { type Answer, addressOf, doorVariable, type Question, type Remark } from './protocol';

/** One conversation with a job's supervisor. */
export class JobClient {
  private readonly channel: Channel<Answer | Remark, Question | string>;

  private constructor(
    socket: Socket,
    readonly supervisorPid: number,
  ) {
    this.channel = new Channel(socket);
  }

  /** It outlives this step, so it has none of its output, and none of its variables, which hold the runner's tokens. */
  static startSupervisor(): JobClient {
    const child = spawn(process.execPath, [inDist('job-supervisor/index.js')], {
      env: { [doorVariable]: `${randomUUID()} ${randomUUID()}` },
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    child.on('error', () => {}).unref();
    return new JobClient(child.stdio[3] as Socket, child.pid ?? 0);
  }

  /** Undefined if the supervisor of the job with this group's name or folder has gone. */
  static reach(group: string): JobClient | undefined {
    const pid = ownershipOf(group)?.supervisor.pid;
    const door = pid && variablesOf(pid)(doorVariable);
    if (!pid || !door) return undefined;
    const client = new JobClient(connect(addressOf(door)), pid);
    client.channel.say(door);
    return client;
  }

  say(question: Question): void {
    this.channel.say(question);
  }

  /** Passes remarks on to `sink` until the answer comes. Undefined if the supervisor has died. */
  async hear(sink: Sink): Promise<Answer | undefined> {
    for (;;) {
      const heard = await this.channel.hear();
      if (heard?.type !== 'remark') return heard;
      sink[heard.level](heard.text);
    }
  }

  async ask(question: Question, sink: Sink): Promise<Answer | undefined> {
    this.say(question);
    const answer = await this.hear(sink);
    await this.close();
    return answer;
  }

  close(): Promise<void> {
    return this.channel.close();
  }
}

/** The group of the job that holds this process. */
export function holdingJob(): Cgroup | undefined {
  try {
    return enclosingJob(ownGroup());
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
