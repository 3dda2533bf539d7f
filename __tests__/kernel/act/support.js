const path = require('node:path');
const { root, upload } = require('../../../guest/connection');
const { findProgram } = require('../../../guest/host-tools');
const { job } = require('../../../guest/runner');
const { word } = require('../../../guest/shell');

// The guest has no network, so artifacts and caches are folders.
const standIns = {
  'actions/upload-artifact@v6': { '.': 'mkdir -p "$STORE/$NAME" && cp "$TARGET" "$STORE/$NAME"' },
  'actions/download-artifact@v7': { '.': 'mkdir -p "$TARGET" && cp -r "$STORE"/limits-* "$TARGET"' },
  'actions/cache@v5': {
    save: 'cp -r "$TARGET" "$STORE/cache"',
    restore: '[ ! -d "$STORE/cache" ] || cp -r "$STORE/cache" "$TARGET"',
  },
};

const folderOf = (repository) => `/opt/test/actions/${repository.match(/\/(.*)@/)[1]}`;
const input = (name) => `\${{ inputs.${name} }}`;

function composite(run) {
  const inputs = Object.fromEntries(
    ['name', 'path', 'pattern', 'key', 'restore-keys'].map((name) => [name, { description: name }]),
  );
  const steps = [{ shell: 'sh', run, env: { NAME: input('name'), TARGET: input('path') } }];
  return JSON.stringify({ name: 'stand-in', description: 'stand-in', inputs, runs: { using: 'composite', steps } });
}

async function installAct() {
  await upload(path.dirname(findProgram('act')), ['act'], '/opt/test/act');
  await upload(path.join(__dirname, '../../..'), ['examples'], '/opt/test');
  const writes = Object.entries(standIns).flatMap(([repository, actions]) =>
    Object.entries(actions).map(([name, run]) => {
      const folder = `${folderOf(repository)}/${name}`;
      return `mkdir -p ${folder}; echo ${word(composite(run))} >${folder}/action.yml`;
    }),
  );
  await root(writes.join('\n'));
}

const repositories = [
  ['org/limit-action@v1', '/opt/limit-action'],
  ...Object.keys(standIns).map((name) => [name, folderOf(name)]),
];

/** A line for `inRepository`: runs an example workflow, on a Makefile with these recipes. */
function act(name, example, recipes, flags = 'push') {
  const makefile = Object.entries(recipes)
    .map(([target, recipe]) => `${target}:\n\t${recipe}`)
    .join('\n');
  return `echo ${word(makefile)} >Makefile
    start ${name} PATH=/opt/node/bin:$PATH ACT_DISABLE_VERSION_CHECK=1 /opt/test/act/act ${flags} -W /opt/test/examples/workflows/${example}.yml \
      -P self-hosted=-self-hosted --action-offline-mode --no-cache-server --env STORE="$job/store" \
      ${repositories.map(([repository, folder]) => `--local-repository ${repository}=${folder}`).join(' ')}
    finish ${name}`;
}

const inRepository = (...lines) =>
  job(`git init -qb main; git -c user.name=test -c user.email=test@example.com commit -qm test --allow-empty
    mkdir .github "$job/store"; cp /opt/test/examples/limits.yml .github/
    ${lines.join('\n')}`);

module.exports = { act, inRepository, installAct };
