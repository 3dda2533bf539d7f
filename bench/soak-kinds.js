// What the soak draws from. `attempt` takes a random moment from 0 to 1, and returns what went wrong, if anything did.
// Of the kinds that share a `lane`, one runs at a time. `weight` makes a kind more likely.
const { root } = require('../guest/connection');
const { startDocker } = require('../guest/docker');
const { action, delegated, job, startRunner, step, unitOf } = require('../guest/runner');
const { workflow, workspaceOf } = require('../guest/workflow');
const { ofContainers } = require('./soak-containers');
const { ofQueue, queueRunners, startQueue } = require('./soak-queue');

const settings = {
  tight: `${delegated}\nMemoryMax=200M`,
  raised: `${delegated}\nMemoryMax=100M`,
  blind: `${delegated}\nUser=person`,
  held: delegated,
  docker: delegated,
};
const runners = ['main', ...Object.keys(settings), ...queueRunners];

async function prepare() {
  await Promise.all([startDocker(), startQueue()]);
  await Promise.all(Object.entries(settings).map(([runner, lines]) => startRunner(runner, lines)));
  const useUpInotify = 'import ctypes, signal\nwhile ctypes.CDLL(None).inotify_init() >= 0: pass\nsignal.pause()';
  await root(`echo 'runner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/runner
    systemd-run -q --uid person python3 -c '${useUpInotify}'`);
}

const limits = { memory: '32M', 'max-processes': 16 };
const prologue =
  'read -r group </proc/self/cgroup; group=/sys/fs/cgroup${group#0::}; echo "under $(<$group/memory.max) $(<$group/pids.max)"; touch ready';
const afterState = 'until [ -s "$job/steps/only/state" ]; do sleep 0.05; done';

const unexpected = (got, allowed, log) => (allowed.includes(got) ? undefined : `the verdict was ${got}:\n${log}`);

/** A step under the usual limits. A supervisor that is killed gives no verdict. */
async function limited(run, verdicts, { inputs, ...options } = {}) {
  const { outputs, log, output } = await step(
    { ...limits, ...inputs, run: `${prologue}\n${run}` },
    { after: 'ls', ...options },
  );
  const wasLimited = /under 33554432 16$/m.test(log);
  if ((output.includes('ready') || log.includes('under ')) && !wasLimited) return `it ran without its limits:\n${log}`;
  if (run.includes('hog 100') && log.includes('survived')) return `a hog survived:\n${log}`;
  if (/^half-written$/m.test(output)) return `make left its target:\n${log}`;
  return unexpected(outputs.verdict, verdicts, log);
}

const ofSteps = {
  pass: { weight: 24, attempt: () => limited('hog 4', ['passed']) },
  failure: { weight: 12, attempt: (moment) => limited(`kill -${moment < 0.5 ? 9 : 40} $$`, ['failed']) },
  'OOM kill': { weight: 18, attempt: () => limited('hog 100 | cat || true', ['out-of-memory']) },
  'OOM kill under make': {
    weight: 12,
    attempt: () =>
      limited("printf 'half-written:\\n\\t@echo >$@ && exec hog 100\\n' >Makefile; make", ['out-of-memory']),
  },
  'fork storm': { weight: 18, attempt: () => limited('storm 40', ['process-limit']) },
  cancellation: {
    weight: 12,
    attempt: (moment) =>
      limited('hog 1 600000', ['cancelled'], { during: `await ready; sleep ${moment}; kill -INT $pid` }),
  },
  'SIGKILL at start-up': {
    weight: 12,
    attempt: (moment) => limited('hog 1 600000', [undefined], { during: `sleep ${5 * moment}; kill -9 $pid` }),
  },
  'SIGKILL in the run': {
    weight: 12,
    attempt: (moment) =>
      limited('hog 100', [undefined, 'out-of-memory'], { during: `${afterState}; sleep ${3 * moment}; kill -9 $pid` }),
  },
  'daemon-reload': {
    attempt: () =>
      limited('until [ -e go ]; do sleep 0.5; done; hog 100', ['out-of-memory'], {
        during: 'await ready; sudo systemctl daemon-reload; touch go',
      }),
  },
  'unreadable sub-cgroup': { weight: 6, attempt: () => limited('sudo mktemp -d -p $group; sleep 1.5', ['passed']) },
  'stalled log reader': {
    weight: 6,
    async attempt() {
      const run = 'head -c 1M /dev/zero & hog 29 600000';
      const { output } = await job(`env ${action({ ...limits, timeout: '3s', run, 'report-path': 'r.json' })} 2>&1 |
        { await r.json || echo 'It was not stopped.'; cat >/dev/null; }; grep -m1 -o '"verdict.*' r.json`);
      return unexpected(output, ['"verdict": "timed-out",'], '');
    },
  },
  'no inotify': {
    weight: 9,
    attempt: (moment) => {
      const stray =
        '(setsid bash -c "echo 0 >$group/../limit-action.home/cgroup.procs; touch out; exec hog 1 600000" &)';
      const [run, verdict] = [
        ['hog 4 300', 'passed'],
        ['hog 100 || sleep 600', 'out-of-memory'],
        [`${stray}; until [ -e out ]; do sleep 0.1; done`, 'tampered'],
      ][Math.floor(moment * 2.999)];
      return limited(run, [verdict], { runner: 'blind' });
    },
  },
  'nearly full enclosing limit': {
    lane: 'tight',
    async attempt() {
      const { report, log, output } = await step(
        { memory: '190M', run: 'for _ in {1..20}; do hog 10 600000 & done; wait' },
        { runner: 'tight', before: 'hog 80 600000 & beside=$!', after: 'kill $beside && echo lived' },
      );
      return unexpected(
        `${report?.verdict} ${report?.memory.oomOwner?.kind} ${output}`,
        ['out-of-memory enclosing lived'],
        log,
      );
    },
  },
  'cap raised in mid-run': {
    lane: 'raised',
    async attempt() {
      const cap = (size) => `sudo systemctl set-property --runtime ${unitOf('raised')} MemoryMax=${size}`;
      const { outputs, log, output } = await step(
        { 'max-processes': 16, run: `${cap('300M')}; hog 130` },
        { runner: 'raised', before: cap('100M'), after: 'hog 130' },
      );
      return unexpected(`${outputs.verdict}, ${output}`, ['passed, hog survived'], log);
    },
  },
};

/** Four workers that would fit unpaced, but not with the room that pacing keeps for the first. */
const workers = (milliseconds) => `for _ in 1 2 3 4; do spin ${milliseconds} 5 & done; wait`;
const paced = (run, verdicts, during) => limited(run, verdicts, { inputs: { pace: true }, during });

const ofPacing = {
  paced: { weight: 9, attempt: () => paced(workers(500), ['passed']) },
  'paced, OOM kill': { attempt: () => paced(`(${workers(500)}) & hog 100 || sleep 600`, ['out-of-memory']) },
  'paced, cancellation': {
    attempt: (moment) => paced(workers(600_000), ['cancelled'], `await ready; sleep ${moment}; kill -INT $pid`),
  },
  'paced, SIGKILL': {
    attempt: (moment) => paced(workers(600_000), [undefined], `await ready; sleep ${moment}; kill -9 $pid`),
  },
};

/** A held job whose second step is `middle`. Its result, the results of its later steps, and its report's verdict. */
async function heldJob(middle, expected) {
  const open = {
    uses: 'org/limit-action/job@v1',
    with: { memory: '64M', 'max-processes': 32, 'report-path': 'job.json' },
  };
  const { result, steps } = await workflow(
    { steps: [open, { name: 'middle', run: middle }, { name: 'last', if: 'always()', run: 'hog 20 | cat' }] },
    { runner: 'held' },
  );
  const report = await root(`sleep ${result ? 0 : 5}; cat ${workspaceOf('held')}/job.json`);
  const got = [result, steps.middle?.result, steps.last?.result, JSON.parse(report || '{}').verdict].join(' ').trim();
  return unexpected(
    got,
    [expected],
    Object.values(steps)
      .map(({ log }) => log)
      .join('\n'),
  );
}

const ofJobs = Object.entries({
  'held job': ['hog 30 500', 'Succeeded Succeeded Succeeded passed'],
  'held job, OOM kill': ['hog 200', 'Failed Failed Succeeded out-of-memory'],
  'held job, fork storm': ['storm 100 2000', 'Failed Failed Succeeded process-limit'],
  'held job, worker killed': ['hog 1 600000 & kill -9 $PPID; wait', 'cancelled'],
}).map(([name, [middle, expected]]) => [name, { lane: 'held', attempt: () => heldJob(middle, expected) }]);

// The slow ones first, so that a short soak does not end on them alone.
const kinds = { ...ofQueue, ...ofContainers, ...Object.fromEntries(ofJobs), ...ofSteps, ...ofPacing };

module.exports = { kinds, prepare, runners };
