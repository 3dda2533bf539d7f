const fc = require('fast-check');
const { parsePolicy } = require('../../src/plan/files');
const { termsFor } = require('../../src/plan/files/rules');
const { GiB, always, problemsOf } = require('../support');

const terms = (text, subject) =>
  termsFor(parsePolicy('p', text), { repository: null, workflow: null, job: null, ...subject });

const policy = `
defaults: { memory: 8G, max-processes: 4096 }
ceilings: { memory: 24G, cpus: 8 }
pace: true
rules:
  - { repository: acme/monolith, job: 'link-*', defaults: { memory: 20G, max-processes: inherit } }
  - repository: acme/legacy-*
    mode: measure
    pace: false
    queue-timeout: off
  - { repository: acme/*, ceilings: { memory: unlimited }, queue-timeout: 1h }
`;

test('the first rule that matches overrides the top level, key by key', () => {
  expect(terms(policy, { repository: 'Acme/Monolith', job: 'link-arm' })).toEqual({
    defaults: { memory: 20 * GiB, 'max-processes': 4096 },
    ceilings: { memory: 24 * GiB, cpus: 8 },
    mode: 'enforce',
    pace: true,
    queueTimeout: 1800,
    rule: 'rule 1 (repository `acme/monolith`, job `link-*`)',
  });
  expect(terms(policy, { repository: 'acme/legacy-a' })).toMatchObject({
    ceilings: { memory: 24 * GiB },
    mode: 'measure',
    pace: false,
    queueTimeout: undefined,
  });
  expect(terms(policy, { repository: 'acme/monolith', job: 'test' })).toMatchObject({
    ceilings: { memory: 'unlimited', cpus: 8 },
    queueTimeout: 3600,
  });
});

test('a name that is not known is matched by `*` alone', () => {
  expect(terms(policy, {})).toMatchObject({ rule: null, defaults: { memory: 8 * GiB } });
  expect(terms("rules: [{ repository: '*', mode: measure }]", {}).mode).toBe('measure');
});

test('patterns match as the same regular expression does', () => {
  const text = (...letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 });
  always(text('a', 'b', '*', '*', '.'), text('a', 'b', '.'), (pattern, workflow) => {
    const expected = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(workflow);
    expect(termsFor({ rules: [{ workflow: pattern }] }, { workflow }).rule !== null).toBe(expected);
  });
});

test.each(['1.10', 'true', 'Build [x] (y)?', 'Caf\u00e9\u00a0CI'])('the workflow name %j is text', (workflow) => {
  expect(terms(`RULES:\r\n- Workflow: ${workflow.normalize('NFD')}\r\n`, { workflow }).rule).not.toBeNull();
});

test.each([
  ['rules:\n  - job: a\n  - defaults: { memory: 1G }', '`p:3`: rule 2: names no `repository`'],
  ['rules:\n  - job: a\n  -', 'rule 2: names no `repository`'],
  ['rules:\n  - job: a\n  - job: b\n    defaults:\n      memory: 5', '`p:5`: rule 2, `defaults.memory`: '],
  ['rules:\n  - job: a\n    memory: 1G', '`p:3`: rule 1, `memory`: unknown key'],
  ['rules:\n  - repository: monolith', 'Write one `owner/name`'],
  ['rules:\n  - repository: https://github.com/acme/app', 'Write one `owner/name`'],
  ['rules:\n  - repository: acme/a, acme/b', 'Write one `owner/name`'],
  ['rules:\n  - repository: [acme/a, acme/b]', 'must be one value'],
  ['rules:\n  - job: Build (linux)', 'is no job id'],
  ['rules:\n  - workflow:\n    mode: measure', 'the value is empty'],
  ['rules:\n  - job: *-release', "`p:2`: `*-release` is an alias of nothing. Put a pattern in quotes: `'*-release'`"],
  ['rules:\n  job: a', 'must be a list'],
  ['rules:\n  - workflow: "CI\\0"', 'holds a control character'],
  ['mode: mesure', 'Did you mean `measure`?'],
  ['queue-timeout: 30', 'has no unit'],
  ['pace: yes', 'is not a choice'],
])('%j is refused', (text, message) => expect(problemsOf(() => parsePolicy('p', text)).join()).toContain(message));
