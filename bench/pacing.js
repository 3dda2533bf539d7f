// Prints the pacing figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { build, installBuilds, mebibytes } = require('./builds');
const { chosenParts, median, printRow, printTable } = require('./figures');

/** `limit` is at most half of the unpaced need. `jobs` is the fastest -j that always fits it: the guest has two CPUs. */
const subjects = {
  make: { limit: '116M', jobs: 2 },
  ninja: { limit: '86M', jobs: 2 },
  cargo: { limit: '180M', jobs: 2 },
  go: { limit: '168M', jobs: 2 },
  xargs: { limit: '400M', jobs: 2 },
  uneven: { limit: '320M', jobs: 1, isOfOneLength: true },
};

const ways = {
  unpaced: (name) => build(name, { memory: '3G' }),
  plentiful: (name) => build(name, { memory: '3G', pace: true }),
  byHand: (name, { limit, jobs }) => build(name, { memory: limit }, { jobs }),
  paced: (name, { limit }) => build(name, { memory: limit, pace: true }),
};

/** Each round has its runs in the other order, so that a drift in the host's speed cancels out. */
async function roundsOf(count, names, project, subject) {
  const rounds = [];
  while (rounds.length < count) {
    const round = {};
    for (const way of rounds.length % 2 ? names.toReversed() : names) round[way] = await ways[way](project, subject);
    rounds.push(round);
  }
  return rounds;
}

const ratio = (rounds, a, b) =>
  median(rounds.map((round) => round[a].durationSeconds / round[b].durationSeconds)).toFixed(2);
const pacedSeconds = (rounds) => median(rounds.map(({ paced }) => paced.durationSeconds)).toFixed(1);

async function measure(name) {
  const subject = subjects[name];
  await ways.byHand(name, subject);
  const short = await roundsOf(2, Object.keys(ways), name, subject);
  const long = subject.isOfOneLength ? [] : await roundsOf(2, ['byHand', 'paced'], `long-${name}`, subject);
  const all = [...short, ...long, ...(await roundsOf(10 - short.length - long.length, ['paced'], name, subject))];
  return [
    name,
    mebibytes(
      Math.max(
        ...short.flatMap(({ unpaced, plentiful }) => [unpaced, plentiful]).map(({ memory }) => memory.neededBytes),
      ),
    ),
    subject.limit,
    `${all.filter(({ paced }) => paced.verdict === 'passed').length} of ${all.length}`,
    ...[short, long].map((rounds) =>
      rounds.length > 0 ? `${ratio(rounds, 'paced', 'byHand')}x, ${pacedSeconds(rounds)} s` : '',
    ),
    ratio(short, 'plentiful', 'unpaced'),
  ];
}

const guest = () =>
  withGuest({}, async () => {
    await installBuilds();
    const againstHand = ['short, against -j', 'long, against -j'];
    printTable(
      'Pacing',
      ['build', 'unpaced need', 'limit', 'passes', ...againstHand, 'plentiful, against unpaced'],
      [],
    );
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
