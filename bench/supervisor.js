const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { ensureImage } = require('../guest/image');
const { action, job, node } = require('../guest/runner');
const { median, printTable } = require('./figures');
const { bare, race, subjects } = require('./start-up');

/** How much slower the guest runs the bare action than this host does, on the same Node. */
async function slowdown() {
  const onHost = Array.from({ length: 21 }, () => {
    const start = performance.now();
    spawnSync(path.join(ensureImage(), 'node'), [path.join(__dirname, 'subjects/bare.js')], {
      env: { ...process.env, INPUT_RUN: 'true' },
    });
    return (performance.now() - start) / 1000;
  });
  return median((await race(9, { bare: bare('true') })).bare) / median(onHost);
}

const probes = `
  cpu() { cat /proc/$pid/task/*/schedstat | awk '{ total += $1 } END { printf "%.0f\\n", total }'; }
  rss() { awk '/VmRSS/ { print $2 / 1024 }' /proc/$pid/status; }`;

async function watch(command, script) {
  const { output } = await job(`${probes}\nstart run ${command}\nawait ready\n${script}\necho >finish; finish run`);
  return output.split('\n').map(Number);
}

const idle = (processes) => `mkfifo finish; storm ${processes - 1} >/dev/null; touch ready; read -r <finish`;
const limited = (processes) => action({ memory: '1G', run: idle(processes) });

async function supervisor() {
  const factor = await slowdown();
  const [bareMemory] = await watch(`INPUT_RUN='${idle(1)}' ${node} ${subjects}/bare.js`, 'sleep 6; rss');
  const measure = async (processes) => {
    const [early, cpuBefore, late, cpuAfter] = await watch(
      limited(processes),
      'sleep 45; rss; cpu; sleep 405; rss; cpu',
    );
    const share = (100 * (cpuAfter - cpuBefore)) / 405e9;
    const memory = [early, late].map((resident) => (resident - bareMemory).toFixed(1));
    return [processes, `${share.toFixed(2)}%`, `${(share / factor).toFixed(2)}%`, ...memory];
  };
  const rows = await Promise.all([10, 1000].map(measure));
  printTable(
    `The supervisor of an idle command. The guest is ${factor.toFixed(1)} times slower; bare Node takes ${bareMemory.toFixed(1)} MiB`,
    ['processes', 'CPU in the guest', 'CPU, scaled to native', 'MiB over bare at 45 s', 'at 450 s'],
    rows,
  );
}

module.exports = { supervisor };
