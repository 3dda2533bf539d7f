const fs = require('node:fs');
const os = require('node:os');
const { MiB, oomKilled, reportOf } = require('../support');

/** Gives each test a folder of its own. */
function scratchFolder() {
  const scratch = {};
  beforeEach(() => {
    scratch.path = fs.mkdtempSync(`${os.tmpdir()}/limit-action-`);
  });
  afterEach(() => fs.rmSync(scratch.path, { recursive: true }));
  return scratch;
}

/** A job that needed `mebibytes` under a default of the policy's. */
function jobOf(mebibytes, { limit = 1024, killedBy, report: fields, ...names } = {}) {
  const outcome = { neededMemory: mebibytes * MiB, ...(killedBy && oomKilled(killedBy)) };
  const report = reportOf(outcome, { memory: `${limit ?? 1024}M` });
  const limits = limit === null ? {} : { memory: { value: limit * MiB, source: 'policy default' } };
  return {
    ...{ repository: 'acme/app', workflow: 'CI', job: 'build', commit: 'c0ffee', branch: 'main', runner: 'one' },
    ...names,
    report: { ...report, limits, ...fields },
  };
}

module.exports = { jobOf, scratchFolder };
