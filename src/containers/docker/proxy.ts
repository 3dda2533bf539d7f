import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { MiB } from '../../plan/units';
import { faultLine } from '../../report/containers';
import type { Editor } from './grpc';
import { type Creation, parseCreation } from './requests';

/** What a run does about the requests that start work. */
export interface Interventions {
  create(creation: Creation, name: string): Promise<Creation>;
  exec(creation: Creation, container: string): Promise<Creation>;
  /** `isHeld` says that a run inside this one has set its limits. */
  start(container: string, isHeld: boolean): Promise<void>;
  /** May change the query. Returns who is to read the answer as it passes. */
  build(query: URLSearchParams): Promise<((text: string) => void) | undefined>;
  /** For one connection to BuildKit. */
  buildKit(closed: Promise<unknown>): Promise<Editor>;
}

const mostHeadBytes = MiB;
const mostBodyBytes = 16 * MiB;
const heldHeader = 'Limit-Action-Held: 1';

/**
 * Stands between a run's clients and the daemon. A connection carries one request, so that after its head, bytes pass
 * unread: uploads, terminals and half-closed streams behave as they do without us.
 */
export class DockerProxy {
  constructor(
    private readonly daemonSocket: string,
    private readonly interventions: Interventions,
  ) {}

  /** Never rejects: the client is told of a fault. */
  async serve(client: Socket): Promise<void> {
    try {
      const head = await readHead(client);
      if (head === undefined) client.destroy();
      else await this.route(client, head);
    } catch (error) {
      const body = faultBody(error);
      const head = `HTTP/1.1 502 Bad Gateway\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      client.resume().end(`${head}\r\nConnection: close\r\n\r\n${body}`);
    }
  }

  private async route(client: Socket, head: string): Promise<void> {
    const [first = '', ...headers] = head.split(/\r?\n/).filter(Boolean);
    const [method, target = '', version] = first.split(' ');
    const [fullPath = '', search = ''] = target.split(/\?(.*)/s);
    const path = method === 'POST' ? fullPath.replace(/^(http:\/\/[^/]*)?(\/v[\d.]+)?/, '') : '';
    const query = new URLSearchParams(search);
    const [, container = '', verb] = /^\/containers\/(.+)\/(start|restart|exec)$/.exec(path) ?? [];
    const { interventions } = this;

    if (method === 'PRI') return this.relayBuildKit(putBack(client, head), await this.dial(client));
    if (path === '/grpc') return this.upgradeToBuildKit(client, head);
    if (path === '/containers/create') {
      return this.rewrite(putBack(client, head), (body) => interventions.create(body, query.get('name') ?? ''));
    }
    if (verb === 'exec') return this.rewrite(putBack(client, head), (body) => interventions.exec(body, container));
    if (verb) {
      await interventions.start(container, headers.includes(heldHeader));
      headers.push(heldHeader);
    }
    const reader = path === '/build' ? await interventions.build(query) : undefined;
    const line = reader ? `${method} ${fullPath}?${query} ${version}` : first;
    const isUpgrade = headers.some((header) => /^upgrade:/i.test(header));
    const closing = isUpgrade
      ? headers
      : [...headers.filter((header) => !/^connection:/i.test(header)), 'Connection: close'];
    const daemon = await this.dial(client);
    daemon.write(`${[line, ...closing].join('\r\n')}\r\n\r\n`, 'latin1');
    join(client, daemon);
    if (reader) daemon.on('data', (chunk) => reader(chunk.toString('latin1')));
  }

  private async dial(client: Socket): Promise<Socket> {
    const daemon = connect({ path: this.daemonSocket, allowHalfOpen: true });
    await once(daemon, 'connect');
    if (client.destroyed) daemon.destroy();
    client.on('close', () => daemon.destroy());
    return daemon.on('error', () => {});
  }

  private async upgradeToBuildKit(client: Socket, head: string): Promise<void> {
    const daemon = await this.dial(client);
    daemon.write(head, 'latin1');
    const answer = await readHead(daemon);
    if (answer === undefined) throw new Error('Docker closed the connection');
    client.write(answer, 'latin1');
    if (answer.split(' ')[1] === '101') await this.relayBuildKit(client, daemon);
    else join(client, daemon);
  }

  private async relayBuildKit(client: Socket, daemon: Socket): Promise<void> {
    const closed = new Promise((resolve) => client.on('close', resolve));
    const [{ relayGrpc }, editor] = await Promise.all([import('./grpc'), this.interventions.buildKit(closed)]);
    if (client.destroyed || daemon.destroyed) return void client.destroy();
    // HTTP/2 has no use for half a connection, and would not notice that the other half has gone.
    for (const socket of [client, daemon]) socket.on('end', () => socket.destroy());
    relayGrpc(client, daemon, editor);
  }

  private rewrite(client: Socket, change: (creation: Creation) => Promise<Creation>): void {
    createServer((asked, answer) => {
      answer.setHeader('connection', 'close');
      this.forwardChanged(asked, answer, change).catch((error) => {
        if (answer.headersSent) answer.destroy();
        else answer.writeHead(502, { 'content-type': 'application/json' }).end(faultBody(error));
      });
    }).emit('connection', client);
    client.resume();
  }

  private async forwardChanged(
    asked: IncomingMessage,
    answer: ServerResponse,
    change: (creation: Creation) => Promise<Creation>,
  ): Promise<void> {
    const original = await readBody(asked);
    const creation = parseCreation(original.toString());
    // Docker says best what is wrong with a body.
    const body = creation ? JSON.stringify(await change(creation)) : original;
    const { 'transfer-encoding': _chunked, expect: _expect, ...kept } = asked.headers;
    const headers = { ...kept, connection: 'close', 'content-length': Buffer.byteLength(body) };
    const onward = request({ socketPath: this.daemonSocket, method: 'POST', path: asked.url, headers, agent: false });
    answer.on('close', () => onward.destroy());
    const [response] = (await once(onward.on('error', () => {}).end(body), 'response')) as [IncomingMessage];
    await pipeline(response, answer.writeHead(response.statusCode ?? 502, response.headers));
  }
}

const faultBody = (error: unknown): string => JSON.stringify({ message: faultLine(error) });

function putBack(socket: Socket, head: string): Socket {
  socket.unshift(Buffer.from(head, 'latin1'));
  return socket;
}

/** Up to the empty line, with the rest left unread. Undefined if the other side goes first. */
function readHead(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    let text = '';
    const onEnd = (): void => resolve(undefined);
    const onData = (chunk: Buffer): void => {
      text += chunk.toString('latin1');
      const end = /\r?\n\r?\n/.exec(text);
      if (!end && text.length <= mostHeadBytes) return;
      socket.pause().off('data', onData).off('end', onEnd).off('close', onEnd);
      if (!end) return void reject(new Error('the headers of a request may have 1 MiB'));
      const length = end.index + end[0].length;
      if (length < text.length) putBack(socket, text.slice(length));
      resolve(text.slice(0, length));
    };
    socket.on('data', onData).on('end', onEnd).on('close', onEnd).resume();
  });
}

async function readBody(asked: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of asked) {
    size += chunk.length;
    if (size <= mostBodyBytes) chunks.push(chunk);
  }
  if (size > mostBodyBytes) throw new Error("a container's settings may have 16 MiB");
  return Buffer.concat(chunks);
}

/** The daemon ends every exchange, and what it has said must reach a client that is still sending. */
function join(client: Socket, daemon: Socket): void {
  client.pipe(daemon);
  daemon.pipe(client);
  const hangUp = (): void => void client.end(() => client.destroy());
  daemon.on('end', hangUp).on('close', hangUp);
}
