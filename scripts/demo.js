// Runs the real action five times, and prints what a runner would show.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { withGuest } = require('../guest/machine');
const { step } = require('../guest/runner');
const { capture } = require('../guest/shell');
const { checkout } = require('./dependencies');

const hog = (size) => `dd if=/dev/zero bs=${size} count=1 status=none | (sleep 1; cat >/dev/null)`;
// Grows to 24 MiB as it computes.
const worker = `awk 'BEGIN { for (s = "x"; length(s) < 2 ^ 20; ) s = s s; for (n = 0; n < 24; n++) { held[n] = s n; for (i = 0; i < 60000; i++); } for (i = 0; i < 2000000; i++); }'`;
const parallel = { memory: '96M', 'max-processes': 64, run: `for _ in 1 2 3 4 5 6 7 8; do\n  ${worker} &\ndone\nwait` };
const limits = { memory: '64M', 'max-processes': 20 };
const scenes = [
  { title: 'A build that passes', verdict: 'passed', run: `${hog('24M')}\necho built` },
  { title: 'A build that eats all memory', verdict: 'out-of-memory', run: hog('1G') },
  { title: 'Eight workers that do not fit', verdict: 'out-of-memory', ...parallel },
  { title: 'The same workers, paced', verdict: 'passed', ...parallel, pace: true },
  { title: 'A fork storm', verdict: 'process-limit', shell: 'sh', run: 'while :; do sleep 60 & done' },
];

async function stepOnHost(inputs) {
  const temp = fs.mkdtempSync(path.join(os.tmpdir(), 'demo-'));
  const [summary, report] = ['summary', 'report.json'].map((name) => path.join(temp, name));
  const variables = Object.entries({ ...inputs, 'new-scope': true, 'report-path': report }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  const env = {
    PATH: process.env.PATH,
    RUNNER_TEMP: temp,
    GITHUB_STEP_SUMMARY: summary,
    ...Object.fromEntries(variables),
  };
  try {
    const { stdout, stderr, exitCode } = await capture(
      [process.execPath, path.join(checkout, 'dist/step/index.js')],
      '',
      { env },
    );
    return {
      exitCode,
      log: stderr + stdout,
      summary: fs.readFileSync(summary, 'utf8'),
      report: JSON.parse(fs.readFileSync(report, 'utf8')),
    };
  } finally {
    fs.rmSync(temp, { recursive: true });
  }
}

async function play(runStep) {
  for (const { title, verdict, ...inputs } of scenes) {
    const { log, summary, exitCode, report } = await runStep({ ...limits, ...inputs });
    console.log(`\n======== ${title} ========\n$ ${inputs.run}\n\n-------- log --------\n${log}`);
    console.log(`-------- job summary --------\n${summary}\n-------- exit code ${exitCode} --------`);
    if (report.verdict !== verdict) throw new Error(`Expected ${verdict}, and got ${report.verdict}.`);
  }
}

async function main() {
  const { report } = await stepOnHost({ ...limits, run: 'true' });
  if (report.enforced) return play(stepOnHost);
  console.log(`The action refuses to run here. ${report.details.join(' ')}\nThe demo moves to a virtual machine.`);
  return withGuest({}, () => play(step));
}

main();
