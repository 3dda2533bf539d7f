const { parseFlags } = require('../../src/plan/flags');
const { runOptions } = require('../../src/plan/options');
const { GiB } = require('../support');

const parse = (line) => parseFlags(runOptions, line.split(' '));

test('flags end at --', () => {
  expect(parse('--memory=1G --cpus 2 --seal -- make --memory --help -- x')).toMatchObject({
    options: { memory: GiB, cpus: 2, seal: true },
    command: ['make', '--memory', '--help', '--', 'x'],
    problems: [],
    wantsHelp: false,
  });
});

test.each([
  ['--seal false --new-scope', { seal: false, 'new-scope': 'true' }],
  ['--seal=TRUE --new-scope auto', { seal: true, 'new-scope': 'auto' }],
])('a switch may have a value: %s', (line, options) => expect(parse(line)).toMatchObject({ options, positionals: [] }));

test('all problems are told together', () => {
  expect(parse('--memroy 1G --cpus 1 --cpus 2 --pids=5 --swap= --timeout').problems).toEqual([
    '`--memroy` is not an option. Did you mean `--memory`?',
    '`--cpus` is given twice. Keep one.',
    '`--pids` is not an option. Did you mean `--max-processes`?',
    '`--timeout` needs a value.',
    expect.stringContaining('`swap`: the value is empty'),
  ]);
});
