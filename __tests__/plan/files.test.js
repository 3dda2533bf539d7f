const fs = require('node:fs');
const path = require('node:path');
const fc = require('fast-check');
const { parseManifest, parsePolicy } = require('../../src/plan/files');
const { GiB, MiB, always, problemsOf } = require('../support');

const wishes = (text, profile) => parseManifest('m.yml', text, profile).layers.map((layer) => layer.wishes);
const problems = (text, profile) => problemsOf(() => wishes(text, profile));
const example = (name) => fs.readFileSync(path.join(__dirname, '../../examples', name), 'utf8');

test('the examples are valid', () => {
  expect(wishes(example('limits.yml'), 'release')).toEqual([
    { memory: 2 * GiB, cpus: 2 },
    { memory: { percent: 50 }, 'max-processes': 512 },
  ]);
  expect(parsePolicy('p', example('policy.yml')).ceilings).toEqual({ memory: { percent: 75 }, 'max-processes': 4096 });
});

test.each([
  'memory: 16G\nmax-processes: 10\ncpus: 3\n',
  '# limits\r\nmemory: 16g # plenty\r\nmax-processes: "10"\r\ncpus: 300%\r\n',
  '# limits\rmemory:\u00a016G\rmax-processes: 10.0\rcpus: 3.0E+00\r',
  '---\nMemory: " 16 GiB "\nMAX-PROCESSES: 010\ncpus: 3.0\n...\n',
  '{\n\t"$schema": "x",\n\t"memory": 17179869184,\n\t"max-processes": 10,\n\t"cpus": "3",\n}',
])('%j reads as the clean file does', (text) => {
  expect(wishes(text)).toEqual([{ memory: 16 * GiB, 'max-processes': 10, cpus: 3 }]);
});

test('profiles may share values, and are found in any letter case', () => {
  const text = 'profiles:\n  base: &base { memory: 1G }\n  ARM64: { <<: *base, cpus: 2 }\n  3.10: *base\n  plain:\n';
  expect(wishes(text, 'arm64')[0]).toEqual({ memory: GiB, cpus: 2 });
  expect(wishes(text, '3.10')[0]).toEqual({ memory: GiB });
  expect(wishes(text, 'plain')[0]).toEqual({});
  expect(problems(text, 'amr64')).toEqual(['`profile`: `m.yml` has no profile `amr64`. Did you mean `arm64`?']);
  expect(problems(text, 'constructor')).toHaveLength(1);
});

test("a profile's `pace` overrides the manifest's", () => {
  const text = 'pace: True\nprofiles:\n  plain: { pace: false }\n  large: { memory: 1G }\n';
  const paces = [undefined, 'plain', 'large'].map((profile) => parseManifest('m', text, profile).pace);
  expect(paces).toEqual([true, false, true]);
  expect(parseManifest('m', 'memory: 1G').pace).toBeUndefined();
});

test('errors give file, line, key and the nearest name, all together', () => {
  expect(problems('memroy: 1G\ncpus:\nprofiles:\n  a:\n    pids: 5\n    memory: 512\n    swap: [1]\n')).toEqual([
    '`m.yml:1`: `memroy`: unknown key. Did you mean `memory`?',
    expect.stringMatching(/^`m.yml:2`: `cpus`: the value is empty/),
    '`m.yml:5`: `profiles.a.pids`: unknown key. Did you mean `max-processes`?',
    expect.stringMatching(/^`m.yml:6`: `profiles.a.memory`: .*`512M`/),
    expect.stringMatching(/^`m.yml:7`: `profiles.a.swap`: must be one value/),
  ]);
});

test.each([
  ['memory: 1G\nmemory: 2G', '`m.yml:2`: not valid YAML'],
  ['memory: 1G\nMemory: 2G', 'twice'],
  ['memory: 1G\n---\nmemory: 2G', 'multiple documents'],
  [' \n', 'is empty'],
  ['memory:1G', 'must hold `key: value` lines'],
  ['- memory: 1G', 'must hold `key: value` lines'],
  [`a: ${'['.repeat(100)}${']'.repeat(100)}`, 'nested more than 16'],
  [`a: ${'['.repeat(100_000)}`, 'nested more than 16'],
  [
    [...'abcdefghij']
      .map((key, index, keys) => `${key}: &${key} [${Array(9).fill(index ? `*${keys[index - 1]}` : 'x')}]`)
      .join('\n'),
    'alias',
  ],
])('a bad file is refused (%#)', (text, message) => expect(problems(text).join()).toContain(message));

describe('a nono manifest', () => {
  const nono = (extra = {}) =>
    JSON.stringify({
      version: '0.1.0',
      process: { exec_strategy: 'supervised' },
      resources: { memory_bytes: 536870912, max_processes: 64 },
      ...extra,
    });

  test('gives its resources', () => {
    expect(parseManifest('m', nono())).toEqual({
      layers: [{ source: 'manifest', wishes: { memory: 512 * MiB, 'max-processes': 64 } }],
      warnings: [],
    });
  });

  test('may leave a resource null', () => {
    expect(wishes(nono({ resources: { memory_bytes: null, max_processes: 64 } }))).toEqual([{ 'max-processes': 64 }]);
  });

  test('draws a warning for its sandbox sections', () => {
    expect(parseManifest('m', nono({ network: { mode: 'blocked' } })).warnings).toEqual([
      expect.stringContaining('`network`'),
    ]);
  });

  test.each([
    [{ process: { exec_strategy: 'direct' } }, 'must be `supervised`'],
    [{ resources: { memory_byte: 1 } }, 'Did you mean `memory_bytes`?'],
    [{ memory: '1G' }, 'has no place'],
  ])('is refused with %j', (extra, message) => expect(problems(nono(extra)).join()).toContain(message));
});

test('a policy may have sections that are commented out, but no stray limits', () => {
  expect(parsePolicy('p', 'defaults:\n#  memory: 1G\nceilings:\n  cpus: 2')).toEqual({
    defaults: {},
    ceilings: { cpus: 2 },
  });
  expect(problemsOf(() => parsePolicy('p', 'memory: 1G'))).toEqual([
    '`p:1`: `memory`: unknown key. Use `defaults`, `ceilings`, `mode`, `pace`, `queue-timeout` or `rules`.',
  ]);
});

test('any text gives limits or a refusal', () => {
  const piece = fc.constantFrom(
    'memory',
    'profiles',
    'version',
    'resources',
    '__proto__',
    '<<',
    ': ',
    '\n',
    '  ',
    '1G',
    '[',
    '{',
    '}',
    '&a ',
    '*a',
    '- ',
    '? ',
    '!!int ',
    '"',
  );
  always(fc.array(piece, { maxLength: 12 }), (pieces) => {
    expect(problems(pieces.join(''))).toEqual(expect.any(Array));
  });
});
