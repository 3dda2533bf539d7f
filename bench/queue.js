// Prints the queue's figures. The parts are `day` and `crowd`, on the host, and `guest`.
require('../scripts/dependencies').installDependencies();
require('tsx/cjs');
const { withGuest } = require('../guest/machine');
const { setPolicy, startSharedHost, stopSharedHost } = require('../guest/shared-host');
const { workflow } = require('../guest/workflow');
const { chosenParts, median, printTable } = require('./figures');
const { crowd } = require('./queue-crowd');
const { simulate } = require('./queue-model');

const seeds = [1, 2, 3];
const sum = (values) => values.reduce((total, value) => total + value, 0);

function day() {
  const hosts = [
    { hasQueue: false },
    { hasQueue: false, runners: 16 },
    { hasQueue: true, runners: 8 },
    { hasQueue: true, runners: 16 },
  ];
  const rows = ['usual', 'heavy'].flatMap((mix) => {
    const days = hosts.map((host) => seeds.map((seed) => simulate({ ...host, mix, seed })));
    const total = (at, figure) => sum(days[at].map((one) => one[figure]));
    return hosts.map(({ hasQueue }, at) => {
      const waits = days[at].flatMap((one) => one.waits);
      return [
        mix,
        `${days[at][0].runners}${hasQueue ? ', queue' : ''}`,
        (total(at, 'finished') / seeds.length / 24).toFixed(1),
        `${(total(at, 'finished') / total(0, 'finished')).toFixed(2)}x`,
        total(at, 'killed'),
        total(at, 'killedWithin'),
        (median(waits) / 60).toFixed(1),
        `${((100 * waits.filter((seconds) => seconds > 1800).length) / waits.length).toFixed(1)}%`,
      ];
    });
  });
  const kills = ['killed', 'of them within reservation'];
  printTable(
    'Three modelled days under 56 GiB',
    ['mix', 'runners', 'jobs an hour', 'ratio', ...kills, 'median wait, min', 'waits over 30 min'],
    rows,
  );
}

async function atOnce() {
  const rows = [];
  for (const seed of seeds) {
    const { turns, mostHeld } = await crowd({ runners: 64, turns: 3, seed });
    rows.push([seed, turns, `${mostHeld}%`]);
  }
  printTable('64 processes that ask at once', ['seed', 'turns taken', 'most of the cap held'], rows);
}

const mebibytes = { small: 60, medium: 250, large: 800 };
const smallDay = 'large small medium small small small'.split(' ');

/** Runners take jobs from one list, as they do from GitHub. */
async function workThrough(jobs, runners, seconds) {
  const left = [...jobs];
  const start = performance.now();
  const results = [];
  const work = async (runner) => {
    for (let job = left.shift(); job; job = left.shift()) {
      const steps = [{ run: `hog ${mebibytes[job]} ${1000 * seconds}` }];
      results.push((await workflow({ steps }, { runner, github: { job } })).result);
    }
  };
  await Promise.all(runners.map(work));
  const passed = results.filter((result) => result === 'Succeeded').length;
  return { runners: runners.length, passed, seconds: (performance.now() - start) / 1000 };
}

/** The first round, on the one runner that the largest job allows, also leaves the history. */
async function smallDayInGuest() {
  const users = { one: 'runner', two: 'other', three: 'runner', four: 'other' };
  await startSharedHost('1600M', users);
  try {
    await setPolicy('defaults: { memory: 1G }');
    const alone = await workThrough(smallDay, ['one'], 10);
    const rows = [alone, await workThrough(smallDay, Object.keys(users), 10)].map(({ runners, passed, seconds }) => [
      runners,
      `${passed} of ${smallDay.length}`,
      Math.round(seconds),
      `${(alone.seconds / seconds).toFixed(2)}x`,
    ]);
    printTable('Six jobs under 1600M, in the guest', ['runners', 'passed', 'seconds', 'ratio'], rows);
  } finally {
    await stopSharedHost(users);
  }
}

async function main() {
  for (const part of chosenParts({ day, crowd: atOnce, guest: () => withGuest({}, smallDayInGuest) })) await part();
}

if (require.main === module) main();

module.exports = { smallDayInGuest };
