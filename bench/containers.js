const { root } = require('../guest/connection');
const { startDocker, stopDocker } = require('../guest/docker');
const { dist, node, startRunner, step } = require('../guest/runner');
const { word } = require('../guest/shell');
const { median, printTable } = require('./figures');
const { race, subjects } = require('./start-up');

const MiB = 1024 * 1024;

async function withDocker(measure) {
  await startDocker();
  await startRunner('main');
  try {
    await measure();
  } finally {
    await stopDocker();
  }
}

function printRatios(title, times) {
  const [base] = Object.values(times);
  const ratio = (own) => `${median(own.map((time, round) => time / base[round])).toFixed(3)}x`;
  const rows = Object.entries(times).map(([name, own]) => [name, Math.round(1000 * median(own)), ratio(own)]);
  printTable(title, ['what', 'median, ms', 'against the first'], rows);
}

/** Both run in one step, where only one has our variables and PATH. */
async function raceClients(rounds, command) {
  const argv = ['sh', '-c', command];
  const direct = { argv, env: { DOCKER_HOST: '', BUILDX_CONFIG: '', PATH: '/usr/bin:/bin' } };
  const plan = { rounds, subjects: { direct, 'in a run': { argv } } };
  const { log } = await step({ memory: '1G', run: `python3 ${subjects}/race.py ${word(JSON.stringify(plan))}` });
  const [times] = log.match(/^\{.*/m) ?? [];
  if (!times) throw new Error(log);
  return JSON.parse(times);
}

async function dockerRun(rounds = 11) {
  printRatios('`docker run --rm small true`', await raceClients(rounds, 'docker run --rm small true'));
}

/** The layer is not in the store, so each load unpacks it. */
async function dockerLoad(rounds = 3) {
  await root(`cd /var/tmp; truncate -s 500M zeros; tar -c zeros | docker import - large
    docker save large >large.tar; docker rmi large; rm zeros`);
  const times = await raceClients(rounds, 'docker load -q </var/tmp/large.tar && docker rmi large');
  await root('rm /var/tmp/large.tar');
  printRatios('`docker load` of 500 MiB, and `docker rmi`', times);
}

async function noContainer(rounds = 31) {
  const limited = (env) => ({
    argv: [node, `${dist}/step/index.js`],
    env: { INPUT_MEMORY: '1G', INPUT_RUN: 'true', ...env },
  });
  const times = await race(rounds, {
    '`containers: ignore`': limited({ INPUT_CONTAINERS: 'ignore' }),
    '`containers: limit`': limited({}),
  });
  printRatios('A step that runs `true`, on a host with Docker and Podman', times);
}

/** The second container is ended while it grows as fast as it can. */
async function overshoot(rounds = 5) {
  const excess = [];
  for (let round = 0; round < rounds; round++) {
    const run = 'docker run -d --rm small hog 190 600000; docker run --rm small hog 190 600000';
    const { report } = await step({ memory: '250M', grace: '1s', run });
    excess.push(Math.round(report.memory.neededBytes / MiB - 250));
  }
  printTable('Two containers of 190 MiB under 250M', ['over the limit, MiB'], [[excess.join(', ')]]);
}

const containers = () =>
  withDocker(async () => {
    for (const part of [noContainer, dockerRun, dockerLoad, overshoot]) await part();
  });

module.exports = { containers, dockerLoad, dockerRun, noContainer, overshoot, withDocker };
