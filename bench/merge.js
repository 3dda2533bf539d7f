const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { currentGuest } = require('../guest/connection');
const { step } = require('../guest/runner');
const { checkout } = require('../scripts/dependencies');
const { median, printTable } = require('./figures');

/** Runs on the host, on copies of one real report with a full timeline. */
async function merge() {
  const { report } = await step({ memory: '256M', run: 'hog 100 11000' });
  const rows = [256, 2560, 25600].map((legs) => {
    const folder = fs.mkdtempSync(path.join(currentGuest().folder, 'legs-'));
    for (let leg = 0; leg < legs; leg++) {
      const copy = {
        ...report,
        id: `${leg}`,
        label: `build (linux, ${leg})`,
        origin: { ...report.origin, matrix: { leg } },
      };
      fs.mkdirSync(`${folder}/${leg}`);
      fs.writeFileSync(`${folder}/${leg}/report.json`, JSON.stringify(copy, null, 2));
    }
    const summary = `${folder}/summary`;
    const times = Array.from({ length: 5 }, () => {
      fs.writeFileSync(summary, '');
      const start = performance.now();
      const env = { INPUT_REPORTS: folder, INPUT_EXPECT: legs, GITHUB_STEP_SUMMARY: summary };
      const { status } = spawnSync(process.execPath, [path.join(checkout, 'dist/report/index.js')], {
        env,
        stdio: 'ignore',
      });
      if (status !== 0) throw new Error(`The gate exited with ${status}.`);
      return performance.now() - start;
    });
    return [legs, Math.round(median(times)), Math.round(fs.statSync(summary).size / 1024)];
  });
  printTable('The report action, on the host', ['legs', 'median, ms', 'summary, KiB'], rows);
}

module.exports = { merge };
