const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const checkout = path.join(__dirname, '..');
const workflows = ['.github/workflows', 'examples/workflows'].flatMap((folder) =>
  fs.readdirSync(path.join(checkout, folder)).map((name) => `${folder}/${name}`),
);

// Pointed at this checkout, actionlint checks the inputs and outputs of our actions too.
test.each(workflows)('actionlint passes %s', (workflow) => {
  const input = fs.readFileSync(path.join(checkout, workflow), 'utf8').replace(/org\/limit-action\/?(\w*)@v1/g, './$1');
  const { status, stdout, stderr } = spawnSync('actionlint', ['-stdin-filename', '.github/workflows/ci.yml', '-'], {
    cwd: checkout,
    input,
    encoding: 'utf8',
  });
  expect([status, stdout + stderr]).toEqual([0, '']);
});
