// The soak's runs with containers. Each container is a hog, which the soak looks for afterwards.
const { step } = require('../guest/runner');

const serve = 'docker run -d --rm small hog 1 600000';

async function attempt(run, verdicts, during = '') {
  const { outputs, log } = await step(
    { memory: '96M', grace: '1s', run: `touch ready\n${run}` },
    { runner: 'docker', during },
  );
  if (run.includes('hog 200') && log.includes('survived')) return `a hog survived:\n${log}`;
  return verdicts.includes(outputs.verdict) ? undefined : `the verdict was ${outputs.verdict}:\n${log}`;
}

const signalled = (signal, verdict) => (moment) =>
  attempt(`${serve}; sleep 600`, [verdict], `await ready; sleep ${8 * moment}; kill -${signal} $pid`);

const ofContainers = {
  container: { attempt: () => attempt('docker run --rm small hog 20 1000', ['passed']) },
  'container, OOM kill': { attempt: () => attempt('docker run --rm small hog 200 || true', ['out-of-memory']) },
  'containers, too large together': {
    attempt: () =>
      attempt('for _ in 1 2; do docker run -d --rm small hog 50 600000; done; sleep 600', ['out-of-memory']),
  },
  'container, cancellation': { attempt: signalled('INT', 'cancelled') },
  'container, SIGKILL': { attempt: signalled('KILL', undefined) },
};

module.exports = { ofContainers };
