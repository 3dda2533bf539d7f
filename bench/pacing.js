// Prints the pacing figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { build, installBuilds, mebibytes } = require('./builds');
const { chosenParts, median, printTable } = require('./figures');

/** `limit` is at most half of the unpaced need. `jobs` is the fastest -j that always fits it: the guest has two CPUs. */
const subjects = {
  make: { limit: '112M', jobs: 2 },
  ninja: { limit: '92M', jobs: 2 },
  cargo: { limit: '200M', jobs: 2 },
  go: { limit: '160M', jobs: 2 },
  xargs: { limit: '400M', jobs: 2 },
  uneven: { limit: '320M', jobs: 1 },
};

const ways = {
  unpaced: (name) => build(name, { memory: '3G' }),
  plentiful: (name) => build(name, { memory: '3G', pace: true }),
  byHand: (name) => build(name, { memory: subjects[name].limit }, { jobs: subjects[name].jobs }),
  paced: (name) => build(name, { memory: subjects[name].limit, pace: true }),
};

async function guest() {
  const rows = [];
  await withGuest({}, async () => {
    await installBuilds();
    for (const [name, { limit }] of Object.entries(subjects)) {
      await ways.unpaced(name);
      const rounds = [];
      while (rounds.length < 10) {
        const round = {};
        for (const [way, run] of Object.entries(ways)) round[way] = await run(name);
        rounds.push(round);
      }
      const ratio = (a, b) => median(rounds.map((round) => round[a].durationSeconds / round[b].durationSeconds));
      rows.push([
        name,
        mebibytes(median(rounds.map(({ unpaced }) => unpaced.memory.neededBytes))),
        limit,
        `${rounds.filter(({ paced }) => paced.verdict === 'passed').length} of ${rounds.length}`,
        ratio('paced', 'byHand').toFixed(2),
        ratio('plentiful', 'unpaced').toFixed(2),
      ]);
    }
  });
  printTable('Pacing', ['build', 'unpaced need', 'limit', 'passes', 'against -j', 'plentiful, against unpaced'], rows);
}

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
module.exports = { subjects, ways };
