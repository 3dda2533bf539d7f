// Times `limit-action history` on the host, on weeks of made-up jobs that the real writer has stored.
require('../scripts/dependencies').installDependencies();
require('tsx/cjs');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { recordJob } = require('../src/history/record');
const { median, printTable, seededRandom } = require('./figures');

const MiB = 2 ** 20;
const week = 7 * 24 * 3600_000;
const sample = require('../__tests__/stored/report-1-job.json');
const cli = path.join(__dirname, '../dist/cli.js');

/** Two users' jobs, of 300 repositories with five jobs each. Returns the mean milliseconds to record one. */
function writeWeek(root, runs) {
  const random = seededRandom(runs);
  const first = Date.now() - week + 3600_000;
  const start = performance.now();
  for (let run = 0; run < runs; run++) {
    const kind = Math.floor(1500 * random() ** 2);
    const wanted = Math.round((100 + ((kind * 7919) % 4000)) * (0.8 + 0.3 * random()) * MiB);
    const neededBytes = Math.min(wanted, 4096 * MiB);
    const seconds = 20 + 600 * random();
    const points = Array.from({ length: 100 }, () => Math.round(neededBytes * random()));
    const report = {
      ...sample,
      verdict: wanted > neededBytes ? 'out-of-memory' : 'passed',
      limits: { memory: { value: 4096 * MiB, source: 'policy default' } },
      memory: { ...sample.memory, neededBytes, neededIsLowerBound: wanted > neededBytes },
      durationSeconds: seconds,
      timeline: { stepSeconds: seconds / points.length, neededBytes: points },
    };
    const names = { repository: `acme/service-${kind % 300}`, workflow: 'CI', job: `job-${Math.floor(kind / 300)}` };
    const where = { commit: run.toString(16).padEnd(40, '0'), branch: `topic-${run % 97}`, runner: `host-${run % 64}` };
    const endedAt = first + Math.floor((run / runs) * (week - 3600_000));
    recordJob({ ...names, ...where, report }, `${root}/${1000 + (run % 2)}`, endedAt);
  }
  return (performance.now() - start) / runs;
}

function sumUp(root, runs) {
  const probe = "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";
  const args = ['--import', `data:text/javascript,${probe}`, cli, 'history', '--folder', root];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (!stdout.includes(runs > 0 ? `: ${runs} runs of` : 'No job')) throw new Error(`Not all were counted. ${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    mebibytes: maxRSS / 1024,
  };
}

const rows = [0, 10_000, 100_000].map((runs) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'history-'));
  try {
    const toRecord = writeWeek(root, runs);
    const rounds = Array.from({ length: 5 }, () => sumUp(root, runs));
    return [
      runs,
      median(rounds.map(({ seconds }) => seconds)).toFixed(2),
      median(rounds.map(({ cpu }) => cpu)).toFixed(2),
      Math.round(median(rounds.map(({ mebibytes }) => mebibytes))),
      Number.parseInt(execFileSync('du', ['-sm', root]), 10),
      runs > 0 ? toRecord.toFixed(2) : '',
    ];
  } finally {
    fs.rmSync(root, { recursive: true });
  }
});
printTable(
  '`limit-action history`',
  ['jobs', 'median, s', 'CPU, s', 'peak RSS, MiB', 'on disk, MiB', 'to record one, ms'],
  rows,
);
