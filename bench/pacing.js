// Prints the pacing figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { build, installBuilds, mebibytes } = require('./builds');
const { chosenParts, median, printRow, printTable } = require('./figures');

/**
 * `jobs` is the fastest -j that always fits: the guest has two CPUs. With no `limit`, it is half the unpaced need.
 * `isLarge` is one that needs so much of plentiful memory that the pacer takes a hand, and is timed there at length too.
 */
const subjects = {
  make: { project: 'lists', jobs: 2 },
  ninja: { jobs: 2 },
  cargo: { jobs: 2 },
  go: { jobs: 2 },
  xargs: { jobs: 2, isLarge: true },
  uneven: { limit: '320M', jobs: 1, isOfOneLength: true },
};

const ways = {
  unpaced: (project) => build(project, { memory: '3G' }),
  plentiful: (project) => build(project, { memory: '3G', pace: true }),
  byHand: (project, { limit, jobs }) => build(project, { memory: limit }, { jobs }),
  paced: (project, { limit }) => build(project, { memory: limit, pace: true }),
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

/** The median, each round's ratio, and the first way's time. */
function compare(rounds, a, b) {
  if (rounds.length === 0) return '';
  const ratios = rounds.map((round) => round[a].durationSeconds / round[b].durationSeconds);
  const seconds = median(rounds.map((round) => round[a].durationSeconds)).toFixed(0);
  return `${median(ratios).toFixed(2)}x (${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}), ${seconds} s`;
}

async function measure(name) {
  const { project = name, isOfOneLength, isLarge, ...given } = subjects[name];
  await ways.unpaced(project);
  const free = await roundsOf(5, ['unpaced', 'plentiful'], project);
  const longFree = await roundsOf(isLarge ? 5 : 0, ['unpaced', 'plentiful'], `long-${project}`);
  const need = mebibytes(Math.max(...free.flatMap(Object.values).map(({ memory }) => memory.neededBytes)));
  const subject = { limit: `${Math.floor(need / 2)}M`, ...given };
  const short = await roundsOf(isOfOneLength ? 3 : 2, ['byHand', 'paced'], project, subject);
  const long = isOfOneLength ? [] : await roundsOf(3, ['byHand', 'paced'], `long-${project}`, subject);
  const timed = [...short, ...long];
  if (timed.some(({ byHand }) => byHand.verdict !== 'passed'))
    throw new Error(`-j${subject.jobs} does not fit ${name}.`);
  const all = [...timed, ...(await roundsOf(10 - timed.length, ['paced'], project, subject))];
  const passes = all.filter(({ paced }) => paced.verdict === 'passed');
  const againstHand = [short, long].map((rounds) => compare(rounds, 'paced', 'byHand'));
  const againstUnpaced = [free, longFree].map((rounds) => compare(rounds, 'plentiful', 'unpaced'));
  return [name, need, subject.limit, `${passes.length} of 10`, ...againstHand, ...againstUnpaced];
}

const guest = () =>
  withGuest({}, async () => {
    await installBuilds();
    const againstHand = ['short, against -j', 'long, against -j'];
    const againstUnpaced = ['short and plentiful, against unpaced', 'long and plentiful'];
    printTable('Pacing', ['build', 'unpaced need', 'limit', 'passes', ...againstHand, ...againstUnpaced], []);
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
