// Many runs at once, with faults thrown in. Fails on a wrong verdict, an unlimited command, or anything left behind.
const { parseArgs } = require('node:util');
const { root } = require('../guest/connection');
const { withGuest } = require('../guest/machine');
const { step, unitOf } = require('../guest/runner');

const { values: flags } = parseArgs({
  options: {
    runs: { type: 'string', default: '500' },
    'at-once': { type: 'string', default: '16' },
    seed: { type: 'string', default: '1' },
    kernel: { type: 'string', default: '6.12' },
  },
});

/** Park and Miller's generator. */
function seededRandom(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const limits = { memory: '32M', 'max-processes': 16 };
const prologue =
  'read -r group </proc/self/cgroup; cd "/sys/fs/cgroup${group#0::}"; echo "under $(<memory.max) $(<pids.max)"; cd - >/dev/null; touch ready';
const afterState = 'until [ -s "$job/steps/only/state" ]; do sleep 0.05; done';

// `moment` is random, from 0 to 1. A supervisor that is killed gives no verdict, or the right one.
const kinds = {
  pass: () => ({ run: 'hog 4', verdicts: ['passed'] }),
  failure: () => ({ run: 'kill -9 $$', verdicts: ['failed'] }),
  'OOM kill': () => ({ run: 'hog 100 | cat || true', verdicts: ['out-of-memory'] }),
  'fork storm': () => ({ run: 'storm 40', verdicts: ['process-limit'] }),
  cancellation: (moment) => ({
    run: 'hog 1 600000',
    during: `await ready; sleep ${moment}; kill -INT $pid`,
    verdicts: ['cancelled'],
  }),
  'SIGKILL at start-up': (moment) => ({
    run: 'hog 1 600000',
    during: `sleep ${10 * moment}; kill -9 $pid`,
    verdicts: [undefined],
  }),
  'SIGKILL in the run': (moment) => ({
    run: 'hog 100',
    during: `${afterState}; sleep ${3 * moment}; kill -9 $pid`,
    verdicts: [undefined, 'out-of-memory'],
  }),
  'daemon-reload': () => ({ run: 'sleep 3; hog 100', reloads: true, verdicts: ['out-of-memory'] }),
};

async function attempt({ run, during, reloads, verdicts }) {
  const running = step({ ...limits, run: `${prologue}\n${run}` }, { during, after: 'ls' });
  if (reloads) await root('sleep 5; systemctl daemon-reload');
  const { outputs, log, output } = await running;
  if (!verdicts.includes(outputs.verdict)) return `the verdict was ${outputs.verdict}:\n${log}`;
  const wasLimited = log.includes('under 33554432 16\n') || log.endsWith('under 33554432 16');
  if ((output.includes('ready') || log.includes('under ')) && !wasLimited) return `it ran without its limits:\n${log}`;
  if (run.includes('hog 100') && log.includes('survived')) return `a hog survived:\n${log}`;
  return undefined;
}

async function soak() {
  const random = seededRandom(Number(flags.seed));
  const names = Object.keys(kinds);
  const queue = Array.from({ length: Number(flags.runs) }, (_, index) => ({
    index,
    kind: names[Math.floor(random() * names.length)],
    moment: random().toFixed(3),
  }));
  console.log(names.map((name) => `${name}: ${queue.filter(({ kind }) => kind === name).length}`).join(', '));
  const runnerPid = () => root(`systemctl show -p MainPID --value ${unitOf('main')}`);
  const pidBefore = await runnerPid();

  const faults = [];
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const fault = await attempt(kinds[next.kind](next.moment));
      if (fault) faults.push(`Run ${next.index} (${next.kind}): ${fault}`);
      if ((next.index + 1) % 50 === 0) console.log(`${next.index + 1} runs, ${faults.length} faults`);
    }
  };
  await Promise.all(Array.from({ length: Number(flags['at-once']) }, work));
  const failed = faults.length;

  const sweep = await step(
    { ...limits, run: 'true' },
    { after: "sleep 1; groups_left; ps -u runner -o stat=,comm= | grep -Ev '^Z|socat|Runner.Worker|ps$|grep'" },
  );
  if (sweep.output) faults.push(`Left after the sweep:\n${sweep.output}`);
  if ((await runnerPid()) !== pidBefore) faults.push('The runner died.');
  for (const fault of faults) console.log(fault);
  console.log(`soak: ${flags.runs - failed} passed, ${faults.length} failed`);
  process.exitCode = Number(faults.length > 0);
}

withGuest({ kernel: flags.kernel }, soak);
