// Runs a job of a workflow on the stand-in for the runner's worker.
const fs = require('node:fs');
const path = require('node:path');
const YAML = require('yaml');
const { rootOf, send } = require('./runner');
const { word } = require('./shell');

const checkout = path.join(__dirname, '..');
const ours = (folder) => ({
  ...YAML.parse(fs.readFileSync(path.join(checkout, folder, 'action.yml'), 'utf8')),
  folder: path.join('/opt/limit-action', folder),
});

const workspaceOf = (runner = 'main') => `${rootOf(runner)}/_work/repo/repo`;

/** The script that lays out a fresh workspace. */
const workspaceScript = (runner, files) =>
  [
    `rm -rf ${workspaceOf(runner)}; mkdir -p ${workspaceOf(runner)}; cd ${workspaceOf(runner)}`,
    ...Object.entries(files).map(([name, text]) => `mkdir -p ${path.dirname(name)}; printf %s ${word(text)} >${name}`),
  ].join('\n');

/** `files` for an action that `uses: ./NAME` runs. */
const javaScriptAction = (name, code) => ({
  [`${name}/action.yml`]: JSON.stringify({ runs: { using: 'node24', main: 'index.js' } }),
  [`${name}/index.js`]: code,
});
const compositeAction = (name, ...scripts) => ({
  [`${name}/action.yml`]: JSON.stringify({
    runs: { using: 'composite', steps: scripts.map((run) => ({ run, shell: 'bash' })) },
  }),
});

/**
 * `job` is as in a workflow file: `steps`, and maybe `env` and `defaults`. The job is cancelled at a log line that
 * matches `cancelOn`. Returns the job's `result`, undefined if the worker died, and its `steps` by the names that the log
 * shows, each with `result`, `seconds`, `log`, `annotations` and `summary`. A runner takes one such job at a time.
 */
async function workflow(job, { runner = 'main', files = {}, github = {}, cancelOn } = {}) {
  const local = Object.keys(files)
    .filter((name) => name.endsWith('/action.yml'))
    .map((name) => [
      `./${path.dirname(name)}`,
      { ...JSON.parse(files[name]), folder: `${workspaceOf(runner)}/${path.dirname(name)}` },
    ]);
  const message = {
    ...job,
    cancelOn,
    github: {
      repository: 'org/repo',
      workflow: 'CI',
      job: 'build',
      sha: 'c0ffee',
      ref_name: 'main',
      run_id: 1,
      run_attempt: 1,
      ...github,
    },
    actions: { 'org/limit-action@v1': ours('.'), 'org/limit-action/job@v1': ours('job'), ...Object.fromEntries(local) },
  };
  const printed = await send(
    runner,
    `${workspaceScript(runner, files)}\nexec /opt/test/worker/Runner.Worker 2>&1 <<<${word(JSON.stringify(message))}`,
  );
  if (printed && !printed.startsWith('{')) throw new Error(`The worker failed: ${printed}`);
  const { result, steps = [] } = JSON.parse(printed || '{}');
  return { result, steps: Object.fromEntries(steps.map((step) => [step.name, step])) };
}

module.exports = { compositeAction, javaScriptAction, workflow, workspaceOf, workspaceScript };
