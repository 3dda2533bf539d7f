// A stand-in for the Actions runner: a unit shaped like its own, that runs each job's script in a worker process.
const { currentGuest, root, sshCommand } = require('./connection');
const { capture, whole, word } = require('./shell');

const node = '/opt/node/bin/node';
const dist = '/opt/limit-action/dist';
const delegated = 'Delegate=yes\nKillMode=mixed';

const unitOf = (runner) => `actions.runner.org.${runner}.service`;
const socketOf = (runner) => `/run/runners/${runner}`;
const rootOf = (runner) => `/var/lib/runners/${runner}`;
const awaitRunner = (runner) =>
  `for _ in {1..300}; do echo : | socat - UNIX:${socketOf(runner)} 2>/dev/null && break; sleep 0.1; done`;

/** With empty `settings`, the unit is a stock one. */
function startRunner(runner, settings = delegated) {
  const user = settings.match(/^User=(.*)/m)?.[1] ?? currentGuest().user;
  return root(`
mkdir -p ${rootOf(runner)}; cd ${rootOf(runner)}
mkdir -p externals/node{20,24}/bin; ln -f ${node} externals/node20/bin; ln -f ${node} externals/node24/bin
cp /opt/test/runsvc.sh .; echo '{"agentName":"${runner}"}' >.runner
[ -e .env ] || echo LANG=C.UTF-8 >.env; [ -e .path ] || echo /opt/test/bin:/usr/local/bin:/usr/bin:/bin >.path
find . ! -name node -exec chown -h ${user}: {} +
cat >/etc/systemd/system/${unitOf(runner)} <<'END'
[Service]
ExecStart=${rootOf(runner)}/runsvc.sh ${socketOf(runner)}
User=${user}
WorkingDirectory=${rootOf(runner)}
KillMode=process
KillSignal=SIGTERM
SuccessExitStatus=143
${settings}
END
systemctl daemon-reload
systemctl restart ${unitOf(runner)}
${awaitRunner(runner)}`);
}

const removeRunner = (runner) =>
  root(
    `systemctl stop ${unitOf(runner)}; rm -rf {/etc/systemd/system,/run/systemd/system.control}/${unitOf(runner)}{,.d} ${socketOf(runner)} ${rootOf(runner)}`,
  );

const variables = (values, prefix = '') =>
  Object.entries(values).map(([name, value]) => word(`${prefix}${prefix ? name.toUpperCase() : name}=${value}`));

/** The command line with which the runner would start one of our entry points. */
const action = (inputs, { entry = 'step', env = {} } = {}) =>
  [
    ...variables(env),
    ...variables(inputs, 'INPUT_'),
    node,
    `${dist}/${entry === 'post' ? entry : `${entry}/index`}.js`,
  ].join(' ');

/** As npm installs it: a link to the file, which finds Node on PATH. */
const cliCommand = `PATH=$PATH:/opt/node/bin ${dist}/cli.js`;

// Lines for a job's script.
const uses = (name, inputs, options) => `start ${name} ${action(inputs, options)}; finish ${name}`;
const post = (name) => postStep(name, 'post');
const jobPost = (name) => postStep(name, 'job-post');
function postStep(name, entry) {
  const state = ['group', 'report', 'reported'].map((key) => `STATE_${key}="$(state ${name} ${key})"`);
  return `start ${name}-post ${state.join(' ')} ${action({}, { entry })}; finish ${name}-post`;
}

const parseOutputs = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n(.*)\n\3)$/gm)].map(([, name, line, , block]) => [
      name,
      line ?? block,
    ]),
  );

/** Has the runner start a worker that runs a bash script, and returns what that printed. */
async function send(runner, script) {
  const relay = `socat -t 86400 - UNIX:${socketOf(runner)}`;
  const { stdout, stderr } = await capture([...sshCommand('root'), relay], whole(script));
  if (stderr) throw new Error(`The runner ${runner} took no job: ${stderr}`);
  return stdout;
}

/** Runs a script that may use the functions of tools/job.sh. Returns its output, and each step's results by name. */
async function job(script, runner = 'main') {
  const printed = await send(runner, `exec 2>&1\n. /opt/test/job.sh\n${script}\nprint_steps`);
  const [output, ...fields] = printed.split('\0');
  const steps = {};
  while (fields.length > 0) {
    const [folder, exit, log, outputFile, summary, report] = fields.splice(0, 6);
    steps[folder.split('/').at(-2)] = {
      exitCode: exit === '' ? undefined : Number(exit),
      log,
      outputFile,
      outputs: parseOutputs(outputFile),
      summary,
      report: report ? JSON.parse(report) : undefined,
    };
  }
  return { ...steps, output: output.trim() };
}

/** A job of one step. `before`, `during` and `after` are parts of the job's script. */
async function step(inputs, { runner, env, before = '', during = '', after = '' } = {}) {
  const { only, output } = await job(
    [before, `start only ${action(inputs, { env })}`, during, 'finish only', after].join('\n'),
    runner,
  );
  return { ...only, output };
}

module.exports = {
  action,
  awaitRunner,
  cliCommand,
  delegated,
  dist,
  job,
  jobPost,
  node,
  post,
  removeRunner,
  rootOf,
  send,
  startRunner,
  step,
  unitOf,
  uses,
};
