// Stands for one runner: contender.js ROOT CAPACITY SIZE... It takes a turn for each size, and logs what it holds.
const fs = require('node:fs');
const os = require('node:os');
const { setTimeout: sleep } = require('node:timers/promises');
const { identify } = require('../../src/proc/identity');
const { Ledger, ticketId } = require('../../src/queue/ledger');
const { awaitTurn } = require('../../src/queue/wait');

const [root, ...figures] = process.argv.slice(2);
const [capacity, ...sizes] = figures.map(Number);
const room = { capacity: () => capacity, measuredCapacity: () => capacity };

async function contend() {
  const ledger = new Ledger(root);
  const id = ticketId(identify(process.pid));
  for (const reservedBytes of sizes) {
    ledger.open();
    const ticket = { id, arrivedAt: os.uptime(), givesUpAt: null, isRunning: false, reservedBytes, usedBytes: 0 };
    await awaitTurn(ledger, { ...ticket, group: '/' }, { ...room, onWait() {}, signal: new AbortController().signal });
    fs.appendFileSync(`${root}/log`, `${reservedBytes}\n`);
    await sleep(800);
    fs.appendFileSync(`${root}/log`, `${-reservedBytes}\n`);
    ledger.remove(id);
  }
}

process.once('message', () => contend().then(() => process.disconnect()));
process.send('ready');
