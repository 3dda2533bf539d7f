// The soak's pairs of jobs that fit the shared cap only one at a time.
const { startSharedHost } = require('../guest/shared-host');
const { workflow } = require('../guest/workflow');

const users = { 'queue-a': 'runner', 'queue-b': 'other' };
const queueRunners = Object.keys(users);
const healthy = 'hog 350 2000';

const startQueue = () => startSharedHost('700M', users);

/** Either may come first. A job whose worker is killed has no result. */
async function pair(scripts, expected) {
  const jobs = await Promise.all(
    scripts.map((run, index) => workflow({ steps: [{ run }] }, { runner: queueRunners[index] })),
  );
  const got = jobs.map(({ result }) => result).join();
  const logs = jobs.flatMap(({ steps }) => Object.values(steps).map(({ log }) => log));
  return got === expected ? undefined : `the results were ${got}:\n${logs.join('\n')}`;
}

const ofQueue = {
  'two queued jobs': { lane: 'queue', attempt: () => pair([healthy, healthy], 'Succeeded,Succeeded') },
  'two queued jobs, one worker killed': {
    lane: 'queue',
    attempt: () => pair([healthy, 'hog 350 600000 & sleep 3; kill -9 $PPID; wait'], 'Succeeded,'),
  },
};

module.exports = { ofQueue, queueRunners, startQueue };
