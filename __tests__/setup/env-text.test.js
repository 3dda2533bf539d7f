const fc = require('fast-check');
const { hasVariables, parseEnv, withoutVariables, withVariables } = require('../../src/setup/env-text');
const { runnerVariables } = require('../../src/setup/variables');
const { always } = require('../support');

const variables = runnerVariables('/home/r/actions runner');
const started = 'ACTIONS_RUNNER_HOOK_JOB_STARTED';
const own = 'LIMIT_ACTION_OWN_HOOK_STARTED';
const ours = '/usr/local/lib/limit-action/hooks/started.sh';
const add = (text, inherited = {}) => withVariables(text, variables, inherited);
const remove = (text) => withoutVariables(text, variables);

const pieces = ['\n', '\r\n', '\r', ' ', '#', '=', '"', '\xe9', '\xef\xbb\xbf', 'LANG=C', `${started}=`, '/a.sh', ours];
const anyFile = fc.option(
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join('')),
  { nil: undefined },
);

test('any file gets our hooks, once, keeps its other variables, and comes back byte for byte', () =>
  always(anyFile, (text) => {
    const added = add(text);
    expect(hasVariables(text, variables)).toBe(false);
    expect(hasVariables(added, variables)).toBe(true);
    expect(add(added)).toBe(added);
    expect(remove(added)).toBe(text);
    for (const [name, value] of parseEnv(text ?? '')) {
      if (name !== started) expect(parseEnv(added).get(name)).toBe(value);
    }
    expect(parseEnv(added).get(own)).not.toBe(ours);
  }));

test.each([
  ['a plain line', `${started}=/a b.sh\n`, {}, '/a b.sh'],
  ['no final line end', `LANG=C\n${started}=/a.sh`, {}, '/a.sh'],
  ['CRLF and a byte-order mark', `\xef\xbb\xbf${started}=/a.js\r\nLANG=C\r\n`, {}, '/a.js'],
  ['quotes and spaces', `${started}= "/a b.sh" \n`, {}, '/a b.sh'],
  ['two lines', `${started}=/a.sh\n${started}=/b=c.sh\n`, {}, '/b=c.sh'],
  ["the unit's environment", 'LANG=C\n', { [started]: '/é.sh' }, '/\xc3\xa9.sh'],
  ['both', `${started}=/a.sh\n`, { [started]: '/b.sh' }, '/a.sh'],
  ['a line that unsets it', `${started}=\n`, { [started]: '/b.sh' }, undefined],
  ['lines that the runner ignores', `#${started}=/a.sh\nexport ${started}=/a.sh\n${started} = /a.sh\n`, {}, undefined],
  ['ours, set by hand', `${started}=${ours}\n${own}=/a.sh\n`, {}, '/a.sh'],
])("the operator's hook, from %s", (_, text, inherited, hook) => {
  expect(parseEnv(add(text, inherited)).get(own)).toBe(hook);
});

test.each([
  ['appended', (text) => `${text}${started}=/new.sh\n`, `LANG=C\n${started}=/new.sh\n`],
  ['put in place of ours', (text) => text.replace(ours, '/new.sh'), `LANG=C\n${started}=/new.sh\n`],
  [
    'appended by an editor that writes CRLF',
    (text) => `${text}${started}=/new.sh\n`.replaceAll('\n', '\r\n'),
    `LANG=C\r\n${started}=/new.sh\r\n`,
  ],
  [
    'written over our last line',
    (text) => text.replace('# limit-action: end', `${started}=/new.sh`),
    `LANG=C\n${started}=/new.sh\n`,
  ],
])('a hook that is later %s is noticed, chained, and left by an undo', (_, edit, undone) => {
  const edited = edit(add('LANG=C\n'));
  expect(hasVariables(edited, variables)).toBe(false);
  expect(Object.fromEntries(parseEnv(add(edited)))).toMatchObject({ [started]: ours, [own]: '/new.sh' });
  expect(remove(edited)).toBe(undone);
});

test('a hook that the operator removes is no longer called', () => {
  expect(parseEnv(add(add(`${started}=/a.sh\n`).replace(`${started}=/a.sh\n`, ''))).has(own)).toBe(false);
});

test('UTF-16, and a value that would become two lines, are refused', () => {
  expect(() => add(Buffer.from('\ufeffLANG=C\n', 'utf16le').toString('latin1'))).toThrow('save it as UTF-8');
  expect(() => add('', { [started]: '/a.sh\nPATH=/x' })).toThrow('line break');
});
