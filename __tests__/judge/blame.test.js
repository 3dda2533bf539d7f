const { Blame } = require('../../src/judge/blame');
const { hasStrayed } = require('../../src/judge/stray');

const unit = (counters) => [
  { kind: 'enclosing', group: '/unit', memoryLimit: 400, processLimit: 60, ooms: 5, denials: 7, ...counters },
];
const memory = (counters) => ({
  memory: { ooms: 0, oomsBelow: 0, kills: 1, directKills: 1, ...counters },
  forks: null,
});
const ofUnit = { kind: 'enclosing', group: '/unit', limit: 400 };

test.each([
  ['its own limit', { ooms: 1, oomsBelow: 1 }, {}, true, { kind: 'own' }],
  ["a copy of the unit's", { ooms: 1, oomsBelow: 1 }, {}, false, ofUnit],
  ["the unit's", {}, { ooms: 6 }, true, ofUnit],
  ["the host's, though the unit's was hit before the run", {}, {}, true, { kind: 'host' }],
  ["a nested run's", { oomsBelow: 1, directKills: 0 }, {}, true, { kind: 'nested' }],
])('an OOM kill at %s', (_, own, enclosing, hasLimit, owner) => {
  expect(new Blame(unit(), () => hasLimit).add(memory(own), unit(enclosing))).toEqual(owner);
});

test("a nested run's own kill does not hide a later one at the unit's limit", () => {
  const blame = new Blame(unit(), () => true);
  blame.add(memory({ oomsBelow: 1, directKills: 0 }), unit());
  blame.add(memory({ oomsBelow: 1, directKills: 0, kills: 2 }), unit({ ooms: 6 }));
  expect(blame.oom).toMatchObject({ kills: 2, owner: ofUnit });
  expect(blame.add(memory({ oomsBelow: 1, directKills: 0, kills: 2 }), unit({ ooms: 9 }))).toBeUndefined();
});

test.each([
  [{ countsAtLimit: true, denialsWithin: 3, wasAtLimit: true }, {}, 3, 'own'],
  [{ countsAtLimit: true, denialsWithin: 0 }, { denials: 9 }, 2, 'enclosing'],
  [{ countsAtLimit: true, denialsWithin: 3 }, {}, 3, 'nested'],
  [{ countsAtLimit: true, denialsWithin: 0 }, {}, 0, undefined],
  [{ countsAtLimit: false, denialsWithin: 3, wasAtLimit: true }, {}, 3, 'own'],
  [{ countsAtLimit: false, denialsWithin: 3 }, { wasAtTaskLimit: true }, 3, 'enclosing'],
  [{ countsAtLimit: false, denialsWithin: 3 }, {}, 3, 'unknown'],
])('denied forks with %j and %j', (forks, enclosing, denied, kind) => {
  const blame = new Blame(unit(), () => true);
  blame.add({ memory: null, forks }, unit(enclosing));
  expect([blame.forks.denied, blame.forks.owner?.kind]).toEqual([denied, kind]);
});

test.each([
  ['a child of the build', 'inside', false, false, true],
  ['an orphan with its environment', 'far', false, true, true],
  ["a daemon's worker with its environment", 'nearby', true, true, false],
  ['a stranger', 'far', false, false, false],
])('%s, found nearby', (_, parent, isWithParent, isMarked, expected) => {
  expect(hasStrayed({ parent, isWithParent, isMarked: () => isMarked })).toBe(expected);
});
