import {
  type ClientHttp2Session,
  connect,
  constants,
  createServer,
  type IncomingHttpHeaders,
  type ServerHttp2Stream,
} from 'node:http2';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { faultLine } from '../../report/containers';

export interface Editor {
  wants(path: string): boolean;
  /** Takes and gives a whole request. */
  edit(path: string, request: Buffer): Promise<Buffer>;
}

const sessionOptions = { maxSessionMemory: 256, settings: { initialWindowSize: 1 << 20 } };
const internalError = '13';

/** Passes gRPC calls from one connection to another, until either closes. */
export function relayGrpc(client: Socket, daemon: Socket, editor: Editor): void {
  const upstream = connect('http://localhost', { ...sessionOptions, createConnection: () => daemon });
  upstream.on('error', () => {});
  createServer(sessionOptions)
    .on('session', (session) => {
      session.on('close', () => upstream.destroy());
      upstream.on('close', () => session.destroy());
    })
    .on('sessionError', () => {})
    .on('stream', (call: ServerHttp2Stream, headers) => {
      call.on('error', () => {});
      relayCall(call, headers, upstream, editor).catch((error) => {
        if (call.closed || call.destroyed || call.headersSent) return void call.destroy();
        const status = { 'grpc-status': internalError, 'grpc-message': encodeURIComponent(faultLine(error)) };
        call.respond({ 'content-type': 'application/grpc', ...status }, { endStream: true });
      });
    })
    .emit('connection', client);
}

async function relayCall(
  call: ServerHttp2Stream,
  headers: IncomingHttpHeaders,
  upstream: ClientHttp2Session,
  editor: Editor,
): Promise<void> {
  const path = headers[':path'] ?? '';
  const edited = editor.wants(path)
    ? await editor.edit(path, await buffer(call.iterator({ destroyOnReturn: false })))
    : undefined;
  if (call.closed || call.destroyed) return;
  const onward = upstream.request(headers, { endStream: false }).on('error', () => {});
  let trailers: IncomingHttpHeaders | undefined;
  onward.on('response', (response, flags) => {
    if (call.closed || call.destroyed) return;
    // A call that fails at once has its status in its only headers.
    const isAll = (flags & constants.NGHTTP2_FLAG_END_STREAM) !== 0;
    call.respond(response, isAll ? { endStream: true } : { waitForTrailers: true });
    if (isAll) onward.resume();
    else onward.pipe(call);
  });
  onward.on('trailers', (received) => {
    trailers = received;
  });
  call.on('wantTrailers', () => call.sendTrailers(trailers ?? {}));
  onward.on('close', () => void (trailers || call.writableEnded || call.destroy(new Error('reset by the daemon'))));
  call.on('close', () => onward.destroy());
  if (edited) onward.end(edited);
  else call.pipe(onward);
}
