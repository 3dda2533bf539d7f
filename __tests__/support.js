const fc = require('fast-check');
const { nothingFound } = require('../src/judge/findings');
const { parseOptions } = require('../src/plan/option-table');
const { runOptions } = require('../src/plan/options');
const { makePlan } = require('../src/plan/plan');
const { mergeLayers } = require('../src/plan/wishes');
const { buildReport } = require('../src/report/build');

const MiB = 1024 * 1024;
const GiB = 1024 * MiB;

/** A seeded property test. */
const always = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

const awkwardPieces = [
  '`',
  '``',
  '|',
  '\\',
  '<b>',
  '</details>',
  '*',
  '_',
  '[a](b)',
  '&amp;',
  '\n',
  '\r',
  '::error::',
  '##[error]',
  ' ',
  'x',
  '@user',
  'https://a.example',
  '$x$',
  '\u001b[2J',
];
const awkwardText = fc
  .array(fc.constantFrom(...awkwardPieces), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''));

const host = {
  totalMemory: 16 * GiB,
  runnerMemory: 16 * GiB,
  hasSwap: true,
  cpuCount: 8,
  nofileHardLimit: 4096,
  enclosing: {},
  carried: {},
};

function optionsOf(raw) {
  const { options, problems } = parseOptions(runOptions, raw);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return options;
}

function planOf(raw, { ceilings = {}, ...facts } = {}) {
  const options = optionsOf(raw);
  const wishes = {
    asked: mergeLayers([{ source: 'input', wishes: options }]),
    ceilings: optionsOf(ceilings),
    warnings: [],
  };
  return makePlan(wishes, options, { ...host, ...facts });
}

const quietOutcome = {
  ...nothingFound,
  exit: { code: 0, signal: null },
  stop: null,
  durationSeconds: 10,
  leftovers: { count: 0, kept: false },
  peakMemory: 200 * MiB,
  neededMemory: 100 * MiB,
  peakProcesses: 10,
  oom: { kills: 0, groupKills: 0, owner: null },
  forks: { denied: 0, owner: null },
};

const oomKilled = (kind = 'own') => ({
  exit: { code: 137, signal: 'SIGKILL' },
  oom: { kills: 2, groupKills: 1, owner: { kind } },
});

let reports = 0;

/** The report of a passing run under 1 GiB, but for what is given. */
function reportOf(outcome = {}, raw = {}, origin = {}, facts = {}) {
  const given = { memory: '1G', ...raw };
  const record = {
    options: optionsOf(given),
    origin: { label: null, workflow: 'CI', job: 'build', matrix: null, step: 'first', runId: 1, attempt: 1, ...origin },
    id: `report-${reports++}`,
    via: 'action',
    subject: 'command',
    startedAt: new Date(),
  };
  return buildReport(record, planOf(given, facts), { ...quietOutcome, ...outcome }, true);
}

/** The problems of the refusal that `action` throws. */
function problemsOf(action) {
  try {
    action();
  } catch (error) {
    if (error.problems) return error.problems;
    throw error;
  }
  return [];
}

module.exports = { GiB, MiB, always, awkwardText, oomKilled, optionsOf, planOf, problemsOf, reportOf };
