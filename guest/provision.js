const fs = require('node:fs');
const path = require('node:path');
const { currentGuest, root, upload } = require('./connection');
const { startRunner } = require('./runner');
const { capture, mustSucceed } = require('./shell');

const checkout = path.join(__dirname, '..');

/** Only what a runner would get: no source and no node_modules. */
const uploadAction = () =>
  upload(checkout, ['action.yml', 'job', 'report', 'dist', 'package.json'], '/opt/limit-action');

async function provision() {
  const tools = path.join(currentGuest().folder, 'tools');
  fs.cpSync(path.join(__dirname, 'tools'), tools, { recursive: true });
  await mustSucceed(capture(['gcc', '-O1', '-static', '-pthread', '-o', `${tools}/loads`, `${tools}/loads.c`]));
  await upload(tools, ['.'], '/opt/test');
  await uploadAction();
  await root(`
    mkdir -p /opt/test/{bin,cli}
    for load in hog spike storm bomb threads spin thrash lazy locked; do ln -sf ../loads /opt/test/bin/$load; done
    ln -sf /bin/bash /opt/test/Runner.Worker
    ln -sf /opt/limit-action/dist/cli.js /opt/test/cli/limit-action
    install -d -m 1777 /run/runners
    ${currentGuest().env === 'uutils' ? 'ln -sf /usr/lib/cargo/bin/coreutils/env /usr/bin/env' : ''}
    systemctl is-system-running --wait >/dev/null || true`);
  await startRunner('main');
}

module.exports = { provision };
