const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { currentGuest, root, upload } = require('../guest/connection');
const { dist, job, node, uses } = require('../guest/runner');
const { word } = require('../guest/shell');
const { checkout } = require('../scripts/dependencies');
const { median, printTable } = require('./figures');

const subjects = '/opt/test/subjects';
const limits = { INPUT_MEMORY: '1G', 'INPUT_MAX-PROCESSES': '512' };
const bare = (run) => ({ argv: [node, `${subjects}/bare.js`], env: { INPUT_RUN: run } });
const limited = (run, env) => ({ argv: [node, `${dist}/step/index.js`], env: { ...limits, INPUT_RUN: run, ...env } });

/** Builds the ordinary action away from our tsconfig.json, so that it is bundled as anyone's would be. */
async function installSubjects() {
  const folder = path.join(currentGuest().folder, 'subjects');
  fs.cpSync(path.join(__dirname, 'subjects'), folder, { recursive: true });
  fs.symlinkSync(path.join(checkout, 'node_modules'), path.join(folder, 'node_modules'));
  execFileSync('node_modules/.bin/ncc', ['build', 'ordinary.mjs', '--quiet', '--out', 'ordinary'], { cwd: folder });
  await upload(folder, ['bare.js', 'race.py', 'ordinary'], subjects);
}

async function race(rounds, contestants, before = '') {
  const { output } = await job(
    `${before}\npython3 ${subjects}/race.py ${word(JSON.stringify({ rounds, subjects: contestants }))}`,
  );
  if (!output.startsWith('{')) throw new Error(output);
  return JSON.parse(output);
}

/** Ratios are taken within each round, and then their median. */
const ratio = (times, base) => `${median(times.map((time, round) => time / base[round])).toFixed(2)}x`;
const milliseconds = (times) => Math.round(1000 * median(times));

async function startUp(rounds = 15) {
  await root('loginctl enable-linger runner; systemctl start user@$(id -u runner).service');
  const times = await race(
    rounds,
    {
      'bare Node action': bare('true'),
      'ordinary toolkit action': { argv: [node, `${subjects}/ordinary/index.mjs`], env: { INPUT_RUN: 'true' } },
      'limited step': limited('true'),
      'limited step with a manifest': limited('true', { INPUT_MANIFEST: 'limits.yml' }),
      '`limit-action run`': {
        env: { PATH: '/opt/node/bin:/usr/bin:/bin' },
        argv: [`${dist}/cli.js`, 'run', '--memory', '1G', '--max-processes', '512', '--', 'bash', '-e', '-c', 'true'],
      },
      '`limit-action shell`': { argv: ['limit-action', 'shell', 'script'] },
      'post step, nothing to clean': {
        argv: [node, `${dist}/post.js`],
        env: { STATE_group: '/sys/fs/cgroup/gone', STATE_reported: 'true' },
      },
      '`systemd-run --user --scope`': {
        argv: ['systemd-run', '--user', '--scope', '-q', '-p', 'MemoryMax=1G', 'bash', '-e', '-c', 'true'],
      },
    },
    `export XDG_RUNTIME_DIR=/run/user/$UID; echo true >script; echo 'nofile: 1024' >limits.yml
     ${uses('open', { memory: '1G', 'max-processes': 512, covers: 'shell' }, { entry: 'job' })}`,
  );
  const base = times['bare Node action'];
  printTable(
    'Start-up, for the command `true`',
    ['what', 'median, ms', 'against bare'],
    Object.entries(times).map(([name, own]) => [name, milliseconds(own), ratio(own, base)]),
  );
}

/** The script times itself, which leaves start-up aside. The second plain shell shows the noise. */
async function output() {
  const flood = (name) =>
    `start=$EPOCHREALTIME; dd if=/dev/zero bs=1M count=1024 status=none; echo $start $EPOCHREALTIME >>'/var/tmp/${name}'`;
  const shell = (run) => ({ argv: ['bash', '-e', '-c', run] });
  const kinds = Object.entries({ 'plain shell': shell, 'plain shell again': shell, 'limited step': limited });
  await race(7, Object.fromEntries(kinds.map(([name, kind]) => [name, kind(flood(name))])));
  const rows = [];
  for (const [name] of kinds) {
    const seconds = await root(`awk 'NR > 1 { print $2 - $1 }' '/var/tmp/${name}'`);
    rows.push([name, seconds.split('\n').map(Number)]);
  }
  printTable(
    '1 GiB of output through a pipe',
    ['what', 'median, ms', 'against plain'],
    rows.map(([name, times]) => [name, milliseconds(times), ratio(times, rows[0][1])]),
  );
}

module.exports = { bare, installSubjects, output, race, startUp, subjects };
