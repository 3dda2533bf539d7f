// The proxy, between real clients and a mock daemon on sockets of the test's own.
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const http2 = require('node:http2');
const net = require('node:net');
const os = require('node:os');
const { buffer, text } = require('node:stream/consumers');
const { DockerProxy } = require('../../src/containers/docker/proxy');

let folder;
let servers;
let seen;
const interventions = {};

const listen = (server, name) => {
  servers.push(server);
  return once(server.listen(`${folder}/${name}`), 'listening');
};

function mockBuildKit() {
  return http2.createServer().on('stream', async (call, headers) => {
    call.on('error', () => {});
    const path = headers[':path'];
    if (path === '/missing') return call.respond({ 'grpc-status': '12' }, { endStream: true });
    if (path === '/reset') return call.close(http2.constants.NGHTTP2_INTERNAL_ERROR);
    call.respond({}, { waitForTrailers: true });
    call.on('wantTrailers', () => call.sendTrailers({ 'grpc-status': '0' })).pipe(call);
  });
}

function mockDaemon() {
  const daemon = http.createServer(async (request, response) => {
    const body = await buffer(request);
    seen.push({ url: request.url, headers: request.headers, body });
    response.writeHead(201).end(`got ${body.length}`);
  });
  return daemon.on('upgrade', async (request, socket, head) => {
    socket.write('HTTP/1.1 101 UPGRADED\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r\n');
    if (request.url === '/grpc') {
      const inner = net.connect(`${folder}/buildkit`).on('error', () => {});
      return socket
        .on('error', () => {})
        .pipe(inner)
        .pipe(socket);
    }
    socket.end(`read ${head}${await text(socket.iterator({ destroyOnReturn: false }))}`);
  });
}

beforeEach(async () => {
  folder = fs.mkdtempSync(`${os.tmpdir()}/proxy-`);
  [servers, seen] = [[], []];
  Object.assign(interventions, {
    create: async (creation, name) => ({ ...creation, name }),
    exec: async (creation, container) => ({ ...creation, container }),
    start: jest.fn(async () => {}),
    build: async () => undefined,
    buildKit: async () => ({
      wants: (path) => path.startsWith('/edit'),
      edit: async (path, request) => (path === '/edit' ? Buffer.from(`${request}!`) : Promise.reject(Error('no room'))),
    }),
  });
  await listen(mockDaemon(), 'daemon');
  await listen(mockBuildKit(), 'buildkit');
  await startProxy('proxy', 'daemon');
});

afterEach(() => {
  for (const server of servers) server.close();
  fs.rmSync(folder, { recursive: true });
});

function startProxy(name, upstream) {
  const proxy = new DockerProxy(`${folder}/${upstream}`, interventions);
  const serve = (client) => proxy.serve(client.on('error', () => {}));
  return listen(net.createServer({ allowHalfOpen: true, pauseOnConnect: true }, serve), name);
}

async function post(path, chunks = [], { agent = false, via = 'proxy' } = {}) {
  const request = http.request({ socketPath: `${folder}/${via}`, method: 'POST', path, agent }).on('error', () => {});
  for (const chunk of chunks) request.write(chunk);
  const [response] = await once(request.end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('an upload arrives whole', async () => {
  const chunks = Array.from({ length: 40 }, (_, index) => Buffer.alloc(100_000, index));
  expect(await post('/v1.45/images/load', chunks)).toEqual({ status: 201, body: 'got 4000000' });
  expect(seen[0].body.equals(Buffer.concat(chunks))).toBe(true);
});

test('a client that keeps its connection is seen at every request', async () => {
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  await post('/_ping', [], { agent });
  await post('/v1.45/containers/create?name=db', ['{"Image":', '"é"}'], { agent });
  await post('/containers/db/exec', ['{}'], { agent });
  await post('/v1.24/containers/db/start', [], { agent });
  expect(seen.map(({ body }) => `${body}`)).toEqual(['', '{"Image":"é","name":"db"}', '{"container":"db"}', '']);
  expect(interventions.start.mock.calls).toEqual([['db', false]]);
});

test('a run around this one is told that a container has its limits', async () => {
  await startProxy('inner', 'proxy');
  await post('/containers/db/start', [], { via: 'inner' });
  expect(interventions.start.mock.calls).toEqual([
    ['db', false],
    ['db', true],
  ]);
});

test('a body that is no object is left for the daemon to refuse', async () => {
  for (const body of ['{"Image"', '[]', '']) await post('/containers/create', [body]);
  expect(seen.map(({ body }) => `${body}`)).toEqual(['{"Image"', '[]', '']);
});

test('a stream goes on after the client has closed its half, however the head is split', async () => {
  const client = net.connect({ path: `${folder}/proxy`, allowHalfOpen: true });
  for (const part of [
    'POST /containers/db/attach HTTP/1.1\r\nHost: d\r',
    '\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r',
  ]) {
    await new Promise((resolve) => client.write(part, () => setTimeout(resolve, 10)));
  }
  expect(await text(client.end('\ninput'))).toMatch(/^HTTP\/1.1 101 .*\r\n\r\nread input$/s);
});

test("a build's query is changed, and its answer read", async () => {
  let read = '';
  interventions.build = async (query) => {
    query.set('memory', '5');
    return (part) => {
      read += part;
    };
  };
  await post('/v1.45/build?t=a%2Fb', ['context']);
  expect(seen[0].url).toBe('/v1.45/build?t=a%2Fb&memory=5');
  expect(read).toContain('got 7');
});

test.each(['/_ping', '/containers/create', '/grpc'])('%s says so when the daemon has gone', async (path) => {
  await startProxy('lonely', 'nothing');
  const { status, body } = await post(path, ['{}'], { via: 'lonely' });
  expect(status).toBe(502);
  expect(JSON.parse(body).message).toMatch(/^limit-action could not.*ENOENT.*containers: ignore/);
});

test('a container that cannot be given its limits is not started', async () => {
  interventions.start = () => Promise.reject(new Error('no update'));
  expect(await post('/containers/db/start')).toMatchObject({ status: 502, body: expect.stringContaining('no update') });
  expect(seen).toEqual([]);
});

test('settings of more than 16 MiB are refused', async () => {
  const { body } = await post('/containers/create', [Buffer.alloc(17 << 20, ' ')]);
  expect(body).toContain('may have 16 MiB');
  expect(seen).toEqual([]);
});

describe.each(['an upgrade', 'a direct connection'])('gRPC over %s', (way) => {
  let session;
  beforeEach(async () => {
    await startProxy('direct', 'buildkit');
    const headers = { connection: 'Upgrade', upgrade: 'h2c' };
    const upgrade = () => http.request({ socketPath: `${folder}/proxy`, method: 'POST', path: '/grpc', headers }).end();
    const [, socket, head] =
      way === 'an upgrade' ? await once(upgrade(), 'upgrade') : [0, net.connect(`${folder}/direct`)];
    if (head?.length) socket.unshift(head);
    session = http2.connect('http://localhost', { createConnection: () => socket });
  });
  afterEach(() => session.destroy());

  async function call(path, body) {
    const stream = session.request({ ':method': 'POST', ':path': path }).end(body);
    const said = {};
    for (const event of ['response', 'trailers']) stream.on(event, (headers) => Object.assign(said, headers));
    return { body: await text(stream), status: said['grpc-status'], message: said['grpc-message'] };
  }

  test('passes calls, their status and their failures', async () => {
    const large = 'x'.repeat(3 << 20);
    const answers = await Promise.all([call('/echo', large), call('/edit', 'solve'), call('/missing', 'x')]);
    expect(answers).toEqual([
      { body: large, status: '0' },
      { body: 'solve!', status: '0' },
      { body: '', status: '12' },
    ]);
    await expect(call('/reset', 'x')).rejects.toThrow('INTERNAL_ERROR');
    expect(decodeURIComponent((await call('/edit-badly', 'x')).message)).toContain('no room');
  });
});
