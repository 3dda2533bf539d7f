const fc = require('fast-check');
const { readInputs } = require('../../src/github/inputs');
const { stepOptions } = require('../../src/github/options');
const { wholeEntriesLength } = require('../../src/text/workflow-commands');
const { parseShell } = require('../../src/github/shell');
const { always } = require('../support');

const problems = (name, value = 'x') => readInputs(stepOptions, { [`INPUT_${name.toUpperCase()}`]: value }).problems;

test.each([
  ['memroy', 'memory'],
  ['memory-max', 'memory'],
  ['max_processes', 'max-processes'],
  ['maxProcesses', 'max-processes'],
  ['pids', 'max-processes'],
  ['cpu', 'cpus'],
  ['sawp', 'swap'],
  ['timeout-minutes', 'timeout'],
])('the input %s is refused in favour of %s', (typed, meant) => {
  expect(problems(typed)).toEqual([expect.stringContaining(`Did you mean \`${meant}\`?`)]);
});

test.each([
  'foo',
  'token',
  'version',
  'model',
  'file',
  'name',
  'path',
  'target',
  'dry-run',
  'command',
  'script',
  'cwd',
  'labels',
  'profiles',
])('INPUT_%s is left alone', (name) => {
  expect(problems(name)).toEqual([]);
});

test.each([
  'memory',
  'swap',
  'max-processes',
  'cpus',
  'nofile',
  'memory-budget',
  'timeout',
  'stall-timeout',
  'manifest',
  'profile',
  'min-memory',
])('an empty %s is refused', (name) => expect(problems(name, ' ')).toEqual([expect.stringContaining('is empty')]));

test.each([
  ['', true, ['bash', '-e', '{0}'], '.sh'],
  ['', false, ['sh', '-e', '{0}'], '.sh'],
  ['Bash', true, ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], '.sh'],
  ['python', true, ['python', '{0}'], '.py'],
  ['pwsh', true, ['pwsh', '-command', ". '{0}'"], '.ps1'],
  ['perl  -e "a \\" b" it\'s {0}', true, ['perl', '-e', 'a " b', "it's", '{0}'], ''],
])('shell: %s', (text, hasBash, template, extension) => {
  expect(parseShell(text, () => hasBash)).toMatchObject({ template, extension });
});

test('pwsh stops on errors, and a custom shell needs {0}', () => {
  expect(parseShell('pwsh').wrap('x')).toMatch(/^\$ErrorActionPreference = 'stop'\nx\n.*exit \$LASTEXITCODE/);
  expect(() => parseShell('perl')).toThrow('needs `{0}`');
});

test('an output file that is cut anywhere is whole up to the start of a broken entry', () => {
  const entries = ['a=1<<2\n', 'b<<END\nx=y\n\nEN\nEND\n', 'c=\n'];
  expect(wholeEntriesLength(entries.join(''))).toBe(entries.join('').length);
  always(fc.integer({ min: 1, max: entries[1].length - 2 }), (cut) => {
    expect(wholeEntriesLength(entries[0] + entries[1].slice(0, cut))).toBe(entries[0].length);
  });
});
