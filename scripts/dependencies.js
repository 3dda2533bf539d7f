const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const checkout = path.join(__dirname, '..');

/** Lets a script be the first thing run in a fresh clone. */
function installDependencies() {
  if (!fs.existsSync(path.join(checkout, 'node_modules')))
    execFileSync('npm', ['ci'], { cwd: checkout, stdio: 'inherit' });
}

module.exports = { checkout, installDependencies };
