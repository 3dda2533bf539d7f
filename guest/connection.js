const { capture, mustSucceed, whole } = require('./shell');

/** The booted guest, which `withGuest` describes in the environment so that test processes find it. */
function currentGuest() {
  if (!process.env.LIMIT_ACTION_GUEST) throw new Error('No guest is running. Use `npm test -- <pattern>`.');
  return JSON.parse(process.env.LIMIT_ACTION_GUEST);
}

function sshCommand(user, ...extra) {
  const { folder, key, port } = currentGuest();
  const options = [
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'LogLevel=ERROR',
    'BatchMode=yes',
    'IdentitiesOnly=yes',
  ];
  // Root's commands share one connection. Any other user's is a login session of its own.
  if (user === 'root') options.push(`ControlPath=${folder}/ssh`);
  return [
    'ssh',
    '-F',
    '/dev/null',
    '-i',
    key,
    '-p',
    String(port),
    ...options.flatMap((option) => ['-o', option]),
    ...extra,
    `${user}@127.0.0.1`,
  ];
}

/** Runs a bash script in a login session. */
const session = (user, script) =>
  capture([...sshCommand(user), 'bash'], whole(`PATH=/opt/test/bin:/opt/test/cli:/opt/node/bin:$PATH\n${script}`));

/** Runs a script as root, and returns its output. Throws if any command of it fails. */
const root = (script) => mustSucceed(session('root', `set -e\n${script}`));

async function upload(from, names, to) {
  const script =
    'from=$1 to=$2 names=$3; shift 3; tar -C "$from" -chf - $names | "$@" "mkdir -p $to && tar -C $to --no-same-owner -xf - && chmod -R a+rX $to"';
  await mustSucceed(
    capture(['bash', '-o', 'pipefail', '-c', script, 'upload', from, to, names.join(' '), ...sshCommand('root')]),
  );
}

module.exports = { currentGuest, root, session, sshCommand, upload };
