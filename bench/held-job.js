const { javaScriptAction, workflow } = require('../guest/workflow');
const { median, printTable } = require('./figures');
const { subjects } = require('./start-up');

const open = { name: 'open', uses: 'org/limit-action/job@v1', with: { memory: '1G', 'max-processes': 512 } };
const scripts = {
  '`true`': 'true',
  '`sleep 0.2`': 'sleep 0.2',
  'a busy loop': 'for ((n = 0; n < 8000; n++)); do :; done',
};
const repeats = 15;

/** The same steps in a plain job and a held one, in turn. A second plain job shows the noise. */
async function heldJob(rounds = 3) {
  const files = javaScriptAction('ordinary', `import('${subjects}/ordinary/index.mjs');`);
  const steps = Array.from({ length: repeats }).flatMap((_, index) =>
    Object.entries(scripts).map(([name, script]) => ({ name: `${name} ${index}`, run: script })),
  );
  const ordinary = { name: 'ordinary', uses: './ordinary', env: { INPUT_RUN: 'true' } };
  const jobs = { plain: [ordinary, ...steps], again: [ordinary, ...steps], held: [open, ...steps] };
  const seconds = { plain: [], again: [], held: [] };
  for (let round = 0; round < rounds; round++) {
    for (const [kind, list] of Object.entries(jobs)) {
      const { result, steps: done } = await workflow({ steps: list }, { files });
      if (result !== 'Succeeded') throw new Error(`The ${kind} job gave ${result}: ${JSON.stringify(done)}`);
      seconds[kind].push(...Object.values(done));
    }
  }

  const typical = (kind, name) =>
    median(seconds[kind].flatMap((step) => (step.name.startsWith(name) ? step.seconds : [])));
  const ratio = (time, base) => `${(time / base).toFixed(2)}x`;
  const rows = Object.keys(scripts).map((name) => {
    const [plain, again, held] = Object.keys(jobs).map((kind) => typical(kind, name));
    return [name, Math.round(1000 * plain), Math.round(1000 * held), ratio(held, plain), ratio(again, plain)];
  });
  const [action, bothEnds] = [typical('plain', 'ordinary'), typical('held', 'open') + typical('held', 'Post open')];
  const ends = [Math.round(1000 * action), Math.round(1000 * bothEnds), ratio(bothEnds, action)];
  rows.push(['opening and closing, against one ordinary action', ...ends, ratio(typical('again', 'ordinary'), action)]);
  printTable('Steps of a held job', ['step', 'plain, ms', 'held, ms', 'ratio', 'plain again'], rows);
}

module.exports = { heldJob };
