// Real processes that ask the real ledger for a turn, all at once.
const { fork } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const { seededRandom } = require('./figures');

const capacity = 100;

/** Returns the turns that were taken, and the most of the capacity, in percent, that was held at one time. */
async function crowd({ runners, turns, seed }) {
  const root = fs.mkdtempSync(`${os.tmpdir()}/queue-`);
  const random = seededRandom(seed);
  const children = Array.from({ length: runners }, () => {
    const sizes = Array.from({ length: turns }, () => Math.ceil(30 * random() ** 2));
    return fork(`${__dirname}/subjects/contender.js`, [root, capacity, ...sizes], { execArgv: ['-r', 'tsx/cjs'] });
  });
  try {
    const exits = Promise.all(children.map((child) => once(child, 'exit')));
    await Promise.race([exits, Promise.all(children.map((child) => once(child, 'message')))]);
    for (const child of children) child.send('go');
    await exits;
    const changes = fs.readFileSync(`${root}/log`, 'utf8').trim().split('\n').map(Number);
    let [held, mostHeld] = [0, 0];
    for (const change of changes) {
      held += change;
      mostHeld = Math.max(mostHeld, held);
    }
    return { turns: changes.length / 2, mostHeld };
  } finally {
    for (const child of children) child.kill();
    fs.rmSync(root, { recursive: true });
  }
}

module.exports = { crowd };
