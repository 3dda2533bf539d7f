// Runners under one shared cap, with the job hooks and their folders set up by hand.
const { root } = require('./connection');
const { delegated, dist, node, removeRunner, rootOf, startRunner } = require('./runner');

const slice = '/etc/systemd/system/limitaction.slice';
const state = '/var/lib/limit-action';

const setPolicy = (text) => root(`mkdir -p /etc/limit-action; cat >/etc/limit-action/policy.yml <<'END'\n${text}\nEND`);

/** `users` gives each runner's user. */
async function startSharedHost(cap, users) {
  const hooks = ['started', 'completed'].map((name) => [name, `/opt/hooks/${name}.sh`]);
  const env = hooks.map(([name, path]) => `ACTIONS_RUNNER_HOOK_JOB_${name.toUpperCase()}=${path}`).join(' ');
  await root(`
    printf '[Slice]\\nMemoryMax=${cap}\\nMemorySwapMax=0\\n' >${slice}
    mkdir -p /opt/hooks ${state}/{history,queue}
    ${hooks.map(([name, path]) => `echo 'exec ${node} ${dist}/cli.js hook ${name}' >${path}`).join('\n')}
    for user in ${[...new Set(Object.values(users))].join(' ')}; do
      install -d -m 700 -o $user ${state}/history/$(id -u $user)
      install -d -m 755 -o $user ${state}/queue/$(id -u $user)
    done
    for folder in ${Object.keys(users).map(rootOf).join(' ')}; do mkdir -p $folder; printf '%s\\n' ${env} >$folder/.env; done`);
  await Promise.all(
    Object.entries(users).map(([runner, user]) =>
      startRunner(runner, `${delegated}\nUser=${user}\nSlice=limitaction.slice\nUMask=0077`),
    ),
  );
}

async function stopSharedHost(users) {
  await Promise.all(Object.keys(users).map(removeRunner));
  await root(
    `systemctl stop limitaction.slice; rm -rf ${slice} ${state} /opt/hooks /etc/limit-action; systemctl daemon-reload`,
  );
}

module.exports = { setPolicy, startSharedHost, stopSharedHost };
