// Many runs and jobs at once, with faults thrown in. Fails on a wrong verdict, an unlimited command, a healthy build that
// was harmed, a dead runner, or anything left behind.
const { setTimeout: sleep } = require('node:timers/promises');
const { parseArgs } = require('node:util');
const { root } = require('../guest/connection');
const { withGuest } = require('../guest/machine');
const { step, unitOf } = require('../guest/runner');
const { seededRandom } = require('./figures');
const { kinds, prepare, runners } = require('./soak-kinds');

const hang = () => sleep(400_000, 'it never ended', { ref: false });

/** Each kind comes up once before any is drawn, so that a short soak has them all. */
function draw(runs, seed) {
  const random = seededRandom(seed);
  const names = Object.keys(kinds);
  const weighted = names.flatMap((name) => Array(kinds[name].weight ?? 1).fill(name));
  return Array.from({ length: runs }, (_, index) => ({
    index,
    name: names[index] ?? weighted[Math.floor(random() * weighted.length)],
    moment: Number(random().toFixed(3)),
  }));
}

/** A run sweeps each runner first, as its next job would. */
async function findLeftovers() {
  await Promise.all(runners.map((runner) => step({ memory: '32M', run: 'true' }, { runner })));
  const left = `find /sys/fs/cgroup -name 'limit-action.[rjscb]*'; docker ps -q; find /tmp/.limit-action-* -mindepth 1 -maxdepth 1
    find /var/lib/limit-action/queue -name '*.json'
    ps -eo stat=,args= | grep -E '^[^Z]\\S* +(\\S*/)?(hog|spin|storm|make|node|sh -c (trap|exec))' || true`;
  return root(`for _ in {1..20}; do [ -z "$(${left})" ] && break; sleep 1; done; ${left}`);
}

async function soak({ runs, atOnce, seed }) {
  const queue = draw(runs, seed);
  const counts = Object.keys(kinds).map((kind) => `${kind}: ${queue.filter(({ name }) => name === kind).length}`);
  console.log(counts.join(', '));
  await prepare();
  const runnerPids = () => root(`systemctl show -p MainPID --value ${runners.map(unitOf).join(' ')}`);
  const pidsBefore = await runnerPids();

  const faults = [];
  const busyLanes = new Set();
  let done = 0;
  const work = async () => {
    while (queue.length > 0) {
      const place = queue.findIndex(({ name }) => !busyLanes.has(kinds[name].lane));
      if (place < 0) return;
      const [{ index, name, moment }] = queue.splice(place, 1);
      const { lane, attempt } = kinds[name];
      if (lane) busyLanes.add(lane);
      const fault = await Promise.race([attempt(moment).catch((error) => error.stack), hang()]);
      busyLanes.delete(lane);
      if (fault) faults.push(`Run ${index} (${name}): ${fault}`);
      if (fault) console.log(faults.at(-1));
      if (++done % 50 === 0) console.log(`${done} runs, ${faults.length} faults`);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));

  const left = await findLeftovers();
  const afterwards = [left && `Left behind:\n${left}`, (await runnerPids()) !== pidsBefore && 'A runner died.'].filter(
    Boolean,
  );
  for (const fault of afterwards) console.log(fault);
  console.log(`soak: ${done - faults.length} passed, ${faults.length + afterwards.length} failed`);
  return faults.length + afterwards.length === 0;
}

async function main() {
  const { values: flags } = parseArgs({
    options: {
      runs: { type: 'string', default: '500' },
      'at-once': { type: 'string', default: '8' },
      seed: { type: 'string', default: '1' },
      kernel: { type: 'string', default: '6.12' },
    },
  });
  const plan = { runs: Number(flags.runs), atOnce: Number(flags['at-once']), seed: Number(flags.seed) };
  process.exitCode = Number(!(await withGuest({ kernel: flags.kernel }, () => soak(plan))));
}

if (require.main === module) main();

module.exports = { soak };
