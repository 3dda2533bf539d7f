import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Resources } from './resources';

export interface Inspection {
  Id: string;
  Name: string;
  State: { Running: boolean };
  Config: { Image: string; Labels?: Record<string, string> | null };
  HostConfig: Resources & { RestartPolicy?: { Name: string } };
}

export interface Info {
  Name: string;
  KernelVersion: string;
  CgroupDriver: string;
  SecurityOptions?: string[] | null;
}

export interface ContainerEvent {
  Action: string;
  Actor: { ID: string; Attributes?: { exitCode?: string } };
}

const usualSeconds = 60;

/** Our own questions to the daemon. */
export class DockerApi {
  constructor(readonly socket: string) {}

  async info(): Promise<Info> {
    return (await this.call('GET', '/info')) as Info;
  }

  /** Takes a name or an id. Undefined if there is no such container. */
  async inspect(container: string, seconds?: number): Promise<Inspection | undefined> {
    return (await this.call('GET', `/containers/${container}/json`, undefined, seconds)) as Inspection | undefined;
  }

  async update(id: string, changes: Resources, seconds?: number): Promise<void> {
    await this.call('POST', `/containers/${id}/update`, changes, seconds);
  }

  /** Unlike a signal, this also keeps a restart policy from starting it again. */
  async stop(id: string, graceSeconds: number, spareSeconds = usualSeconds): Promise<void> {
    const grace = Math.ceil(graceSeconds);
    await this.call('POST', `/containers/${id}/stop?t=${grace}`, undefined, grace + spareSeconds);
  }

  /** Resolves once the daemon is listening. */
  async follow(onEvent: (line: string) => void): Promise<IncomingMessage> {
    const filters = encodeURIComponent(JSON.stringify({ type: ['container'] }));
    const events = await this.send('GET', `/events?filters=${filters}`, undefined, usualSeconds);
    events.socket.setTimeout(0);
    let rest = '';
    return events
      .setEncoding('utf8')
      .on('error', () => {})
      .on('data', (chunk) => {
        const lines = (rest + chunk).split('\n');
        rest = lines.pop() ?? '';
        for (const line of lines) if (line) onEvent(line);
      });
  }

  private async call(method: string, path: string, body?: object, seconds = usualSeconds): Promise<unknown> {
    const response = await this.send(method, path, body, seconds);
    const answer = await text(response);
    const status = response.statusCode ?? 0;
    if (status >= 400 && status !== 404) throw new Error(`Docker answered ${method} ${path} with ${answer.trim()}`);
    return status === 200 && answer ? JSON.parse(answer) : undefined;
  }

  private send(method: string, path: string, body: object | undefined, seconds: number): Promise<IncomingMessage> {
    const headers = { 'content-type': 'application/json' };
    return new Promise((resolve, reject) => {
      const sent = request(
        { socketPath: this.socket, method, path, headers, agent: false, timeout: 1000 * seconds },
        resolve,
      );
      sent.on('timeout', () => sent.destroy(new Error(`Docker did not answer ${method} ${path} in ${seconds} s`)));
      sent.on('error', reject).end(body && JSON.stringify(body));
    });
  }
}
