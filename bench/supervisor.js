const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { ensureImage } = require('../guest/image');
const { action, job, node, startRunner } = require('../guest/runner');
const { workflow } = require('../guest/workflow');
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

/** The job's supervisor, seen from inside a step. */
async function watchJob(processes, script) {
  const find = `pid=$(pgrep -f 'job-superviso[r]')`;
  const open = { uses: 'org/limit-action/job@v1', with: { memory: '1G' } };
  const idler = { name: 'idle', run: `${probes}\n${find}; storm ${processes - 1} &>/dev/null\n${script}` };
  await startRunner('held');
  const { steps } = await workflow({ steps: [open, idler] }, { runner: 'held' });
  return steps.idle.log.match(/^[\d.]+$/gm).map(Number);
}

async function supervisor() {
  const factor = await slowdown();
  const [bareMemory] = await watch(`INPUT_RUN='${idle(1)}' ${node} ${subjects}/bare.js`, 'sleep 6; rss');
  const script = 'sleep 20; rss; cpu; sleep 180; rss; cpu';
  const measure = async ([kind, processes]) => {
    const figures = kind === 'job' ? watchJob(processes, script) : watch(limited(processes), script);
    const [early, cpuBefore, late, cpuAfter] = await figures;
    const share = (100 * (cpuAfter - cpuBefore)) / 180e9;
    const memory = [early, late].map((resident) => (resident - bareMemory).toFixed(1));
    return [kind, processes, `${share.toFixed(2)}%`, `${(share / factor).toFixed(2)}%`, ...memory];
  };
  const rows = await Promise.all(
    [
      ['command', 10],
      ['command', 1000],
      ['job', 10],
    ].map(measure),
  );
  printTable(
    `The supervisor, while its build is idle. The guest is ${factor.toFixed(1)} times slower; bare Node takes ${bareMemory.toFixed(1)} MiB`,
    ['of a', 'processes', 'CPU in the guest', 'CPU, scaled to native', 'MiB over bare at 20 s', 'at 200 s'],
    rows,
  );
}

module.exports = { supervisor };
