const { nothingFound } = require('../../src/judge/findings');
const { queueLines } = require('../../src/report/queue-lines');
const { GiB } = require('../support');

const queue = { capBytes: 8 * GiB, reservedBytes: GiB, waitedSeconds: 0.02, wasFurthestOver: false };
const killedAt = (owner) => ({ ...nothingFound, oom: { kills: 1, owner } });
const cap = { kind: 'enclosing', group: '/limitaction.slice' };

test.each([
  ['nothing for a job that started at once', {}, nothingFound, /^$/],
  ['how long the job waited', { waitedSeconds: 130 }, nothingFound, /^The job waited 2m10s for 1 GiB of memory\.$/],
  ['why it lost', { wasFurthestOver: true }, killedAt(cap), /1 GiB of the 8 GiB .* it was the job furthest over/],
  ['that it should not have lost', {}, killedAt(cap), /was not seen to be the furthest over/],
  ['nothing of a kill at its own limit', { wasFurthestOver: true }, killedAt({ kind: 'own' }), /^$/],
])('the report says %s', (_, fields, findings, expected) => {
  expect(queueLines({ ...queue, ...fields }, { findings, subject: 'job' }).join(' ')).toMatch(expected);
});
