// Prints the pacing figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { build, installBuilds, mebibytes } = require('./builds');
const { chosenParts, median, printRow, printTable } = require('./figures');

/** `limit` is at most half of the unpaced need. `jobs` is the fastest -j that always fits it: the guest has two CPUs. */
const subjects = {
  make: { limit: '116M', jobs: 2 },
  ninja: { limit: '86M', jobs: 2 },
  cargo: { limit: '200M', jobs: 2 },
  go: { limit: '168M', jobs: 2 },
  xargs: { limit: '400M', jobs: 2 },
  uneven: { limit: '320M', jobs: 1 },
};

const ways = {
  unpaced: (name) => build(name, { memory: '3G' }),
  plentiful: (name) => build(name, { memory: '3G', pace: true }),
  byHand: (name) => build(name, { memory: subjects[name].limit }, { jobs: subjects[name].jobs }),
  paced: (name) => build(name, { memory: subjects[name].limit, pace: true }),
};

const pacedRuns = 10;
const timedRounds = 3;

/** The first rounds also run the build in the other ways, to time it against them. */
async function measure(name) {
  await ways.byHand(name);
  const rounds = [];
  while (rounds.length < pacedRuns) {
    const round = {};
    for (const way of rounds.length < timedRounds ? Object.keys(ways) : ['paced']) round[way] = await ways[way](name);
    rounds.push(round);
  }
  const timed = rounds.slice(0, timedRounds);
  const ratio = (a, b) => median(timed.map((round) => round[a].durationSeconds / round[b].durationSeconds));
  return [
    name,
    mebibytes(median(timed.map(({ unpaced }) => unpaced.memory.neededBytes))),
    subjects[name].limit,
    `${rounds.filter(({ paced }) => paced.verdict === 'passed').length} of ${rounds.length}`,
    median(rounds.map(({ paced }) => paced.durationSeconds)).toFixed(1),
    ratio('paced', 'byHand').toFixed(2),
    ratio('plentiful', 'unpaced').toFixed(2),
  ];
}

const guest = () =>
  withGuest({}, async () => {
    await installBuilds();
    const headings = [
      'build',
      'unpaced need',
      'limit',
      'passes',
      'seconds',
      'against -j',
      'plentiful, against unpaced',
    ];
    printTable('Pacing', headings, []);
    for (const name of Object.keys(subjects)) printRow(await measure(name));
  });

function simulation() {
  require('tsx/cjs');
  const { builds, randomFrom, simulate, times } = require('./simulation');
  const machine = { jobs: 32, cores: 32 };
  const rows = Object.entries(builds).map(([name, make]) => {
    const variants = times(10, (seed) => make(randomFrom(seed)));
    const all = (settings) => variants.map((tasks) => simulate({ ...machine, tasks, ...settings }));
    const seconds = (runs) => median(runs.map((run) => run.seconds));
    const passes = (run) => run.verdict === 'passed';
    const unpaced = all({ limitMib: Infinity });
    const need = Math.max(...unpaced.map(({ peakMib }) => peakMib));
    const limitMib = Math.floor(need / 2);
    const paced = all({ limitMib, pace: true });
    const fits = (jobs) => variants.every((tasks) => passes(simulate({ ...machine, tasks, limitMib, jobs })));
    const jobs = times(32, (index) => 32 - index).find(fits);
    return [
      ...[name, limitMib, `${paced.filter(passes).length} of ${paced.length}`, jobs],
      (seconds(paced) / seconds(all({ limitMib, jobs }))).toFixed(2),
      (seconds(all({ limitMib: 4 * need, pace: true })) / seconds(unpaced)).toFixed(2),
    ];
  });
  const headings = ['build', 'limit', 'passes', 'best -j', 'against it', 'plentiful, against unpaced'];
  printTable('Pacing on 32 simulated cores', headings, rows);
}

async function main() {
  for (const part of chosenParts({ guest, simulation })) await part();
}

if (require.main === module) main();
module.exports = { measure };
