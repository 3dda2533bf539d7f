const { BinaryWriter, WireType } = require('@bufbuild/protobuf/wire');
const fc = require('fast-check');
const { heldCreation, holdClassicBuild, parseCreation } = require('../../src/containers/docker/requests');
const { changesFor, heldTo, memoryLimitOf } = require('../../src/containers/docker/resources');
const { parseSolve } = require('../../src/containers/docker/solve');

const MiB = 1024 * 1024;
const seeded = { seed: 13, numRuns: 300 };
const limitsOf = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

describe("a container's limits", () => {
  test.each([
    [{}, { memory: 200 * MiB, swap: 0 }, { Memory: 200 * MiB, MemorySwap: 200 * MiB }],
    [{}, { memory: 200 * MiB }, { Memory: 200 * MiB, MemorySwap: -1 }],
    [{}, { memory: MiB, swap: 0 }, { Memory: 6 * MiB, MemorySwap: 6 * MiB }],
    [{ Memory: 50 * MiB }, { memory: 200 * MiB, swap: 80 * MiB }, { Memory: 50 * MiB, MemorySwap: 100 * MiB }],
    [{ Memory: 50 * MiB }, {}, { Memory: 50 * MiB }],
    [
      { Memory: 900 * MiB, MemorySwap: -1, MemoryReservation: 500 * MiB },
      { memory: 200 * MiB, swap: 10 * MiB },
      { Memory: 200 * MiB, MemorySwap: 210 * MiB, MemoryReservation: 200 * MiB },
    ],
    [{ PidsLimit: -1 }, { 'max-processes': 64, cpus: 1.5 }, { PidsLimit: 64, CpuPeriod: 100000, CpuQuota: 150000 }],
    [
      { NanoCpus: 2e9, PidsLimit: 8 },
      { 'max-processes': 64, cpus: 1.5 },
      { NanoCpus: 1.5e9, PidsLimit: 8 },
    ],
    [{ CpuPeriod: 50000, CpuQuota: 90000 }, { cpus: 1 }, { CpuPeriod: 50000, CpuQuota: 50000 }],
  ])('%j under %j', (asked, limits, held) => expect(heldTo(asked, limitsOf(limits))).toEqual(held));

  const size = fc.integer({ min: 6 * MiB, max: 2 ** 31 });
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const asked = some({ Memory: size, MemorySwap: fc.constant(-1), PidsLimit: fc.integer({ min: 1, max: 99 }) });
  const limits = some({ memory: size, swap: size, 'max-processes': fc.integer({ min: 1, max: 99 }) }).map(limitsOf);

  test('are the lower of the two, and holding them twice changes nothing', () =>
    fc.assert(
      fc.property(asked, limits, (own, run) => {
        const held = heldTo(own, run);
        expect(memoryLimitOf(held)).toBe(Math.min(own.Memory ?? Infinity, run.memory?.value ?? Infinity));
        expect(changesFor(held, heldTo(held, run))).toBeUndefined();
      }),
      seeded,
    ));

  test("an update takes a container from one run's limits to another's, or to none", () =>
    fc.assert(
      fc.property(asked, limits, limits, (own, first, second) => {
        const [has, wanted] = [heldTo(own, first), heldTo(own, second)];
        const changes = changesFor(has, wanted) ?? {};
        expect(Object.values(changes)).not.toContain(0);
        const after = { ...has, ...changes };
        expect(memoryLimitOf(after)).toBe(memoryLimitOf(wanted));
        expect(changesFor(after, wanted)).toBeUndefined();
      }),
      seeded,
    ));
});

describe('a request to create one', () => {
  const placement = {
    limits: limitsOf({ memory: 200 * MiB, swap: 0, nofile: 256 }),
    cgroupParent: '/run',
    oomScore: 500,
  };
  const disguise = {
    variables: { DOCKER_HOST: { ours: 'unix:///ours', before: 'unix:///real' }, BUILDX_CONFIG: { ours: '/copy' } },
    folder: '/scripts',
    socket: { ours: '/ours', real: '/real' },
  };
  const hold = (body) => heldCreation(parseCreation(body), placement, disguise);

  test('keeps what it does not limit, and gets nothing of ours that would end with the run', () => {
    const HostConfig = {
      Binds: ['/ours:/var/run/docker.sock:ro', '/ours2:/x'],
      Mounts: [{ Source: '/ours' }],
      CgroupParent: 'mine.slice',
      Ulimits: [{ Name: 'nofile', Soft: 100, Hard: -1 }],
    };
    const Env = ['A=1', 'DOCKER_HOST=unix:///ours', 'BUILDX_CONFIG=/copy', 'PATH=/scripts:/bin'];
    expect(hold(JSON.stringify({ Image: 'small', Env, HostConfig }))).toEqual({
      Image: 'small',
      Env: ['A=1', 'DOCKER_HOST=unix:///real', 'PATH=/bin'],
      Labels: { 'limit-action.asked': '{}' },
      HostConfig: {
        Binds: ['/real:/var/run/docker.sock:ro', '/ours2:/x'],
        Mounts: [{ Source: '/real' }],
        CgroupParent: 'mine.slice',
        Ulimits: [{ Name: 'nofile', Soft: 100, Hard: 256 }],
        Memory: 200 * MiB,
        MemorySwap: 200 * MiB,
        OomScoreAdj: 500,
      },
    });
  });

  test('is read as the daemon reads it', () => {
    const { HostConfig, Labels } = hold(
      '{"labels":null,"hostconfig":{"memory":8388608,"ShmSize":9223372036854775807}}',
    );
    expect(HostConfig).toMatchObject({ Memory: 8 * MiB, ShmSize: Number.MAX_SAFE_INTEGER, CgroupParent: '/run' });
    expect(Labels).toEqual({ 'limit-action.asked': '{"Memory":8388608}' });
  });

  test('the classic builder takes them in its query', () => {
    const query = new URLSearchParams('t=x&memory=0&cgroupparent=');
    expect(holdClassicBuild(query, placement)).toBe(200 * MiB);
    expect(`${query}`).toBe('t=x&memory=209715200&cgroupparent=%2Frun&memswap=209715200');
  });
});

describe("BuildKit's Solve", () => {
  const path = '/moby.buildkit.v1.frontend.LLBBridge/Solve';
  function frame(frontend, options) {
    const writer = new BinaryWriter();
    const field = (number) => writer.tag(number, WireType.LengthDelimited);
    field(2).string(frontend).tag(5, WireType.Varint).bool(true);
    for (const [key, value] of Object.entries(options)) {
      field(3).fork();
      field(1).string(key);
      field(2).string(value).join();
    }
    const whole = Buffer.concat([Buffer.alloc(5), writer.finish()]);
    whole.writeUInt32BE(whole.length - 5, 1);
    return whole;
  }

  test('gets a parent, and keeps the rest', () =>
    fc.assert(
      fc.property(
        fc.dictionary(fc.stringMatching(/^x.*/), fc.string()),
        fc.string({ maxLength: 400 }),
        (options, name) => {
          const solve = parseSolve(path, frame('dockerfile.v0', options));
          expect(solve).toMatchObject({ cgroupParent: undefined, sharesCache: false });
          const changed = solve.under(`/${name}`);
          expect(changed).toEqual(frame('dockerfile.v0', { ...options, 'cgroup-parent': `/${name}` }));
          expect(parseSolve(path, changed).cgroupParent).toBe(`/${name}`);
        },
      ),
      seeded,
    ));

  test('says when it shares its cache, and is left alone without a frontend', () => {
    expect(parseSolve(path, frame('dockerfile.v0', { 'cache-from': 'org/app' })).sharesCache).toBe(true);
    expect(parseSolve(path, frame('dockerfile.v0', { 'cache-imports': 'null' })).sharesCache).toBe(false);
    expect(parseSolve(path, frame('', {}))).toBeUndefined();
  });
});
