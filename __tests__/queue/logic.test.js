const fc = require('fast-check');
const { turnOf } = require('../../src/queue/admission');
const { rank } = require('../../src/queue/ranking');
const { needOf, recentNeeds, reserve } = require('../../src/queue/reservation');
const { GiB, MiB, always, oomKilled, problemsOf, reportOf } = require('../support');

const day = 24 * 3600;
const now = 100 * day;

describe('admission', () => {
  const claimsOf = (sizes) => sizes.map((bytes, at) => ({ id: `${at}`, arrivedAt: at, bytes, isRunning: false }));
  const turn = (own, claims) =>
    turnOf(
      own,
      claims.filter((other) => other !== own),
      100,
    );

  test('in whatever order jobs look and end, all start, none is passed over, and the cap is never overbooked', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 12 });
    always(sizes, fc.infiniteStream(fc.noBias(fc.nat(1000))), (bytes, picks) => {
      let claims = claimsOf(bytes);
      for (let step = 0; claims.length > 0 && step < 10_000; step++) {
        const own = claims[picks.next().value % claims.length];
        if (own.isRunning) claims = claims.filter((other) => other !== own);
        else if (turn(own, claims).mayStart) {
          own.isRunning = true;
          const due = claims.filter(({ isRunning, arrivedAt }) => isRunning || arrivedAt < own.arrivedAt);
          expect(due.reduce((sum, claim) => sum + claim.bytes, 0)).toBeLessThanOrEqual(100);
        }
      }
      expect(claims).toEqual([]);
    });
  });

  test('a small job waits behind a large one, and learns why', () => {
    const claims = claimsOf([30, 90, 5]);
    claims[0].isRunning = true;
    expect(turn(claims[2], claims)).toEqual({ mayStart: false, running: 1, ahead: 1, freeBytes: 70 });
  });

  test('with nothing running, the first job starts though the cap is full of something else', () => {
    const claims = claimsOf([150, 5]);
    expect(claims.map((own) => turn(own, claims).mayStart)).toEqual([true, false]);
  });
});

describe('the reservation', () => {
  const need = (mebibytes, daysAgo = 0, kind = 'whole') => ({ at: now - daysAgo * day, bytes: mebibytes * MiB, kind });
  const limited = (gibibytes, source = 'policy default', isEnforced = true) => ({
    limit: { value: gibibytes * GiB, source },
    isEnforced,
  });
  const unlimited = { limit: undefined, isEnforced: false };
  const cap = { bytes: 17 * GiB, runners: 8 };

  test.each([
    ['the largest recent need', [need(400), need(800, 6), need(2000, 8)], limited(8), 1000, 'history'],
    ['a job that runs seldom', [need(400, 20), need(800, 25)], limited(8), 1000, 'history'],
    ['a need near the limit', [need(1000)], limited(1), 1024, 'history'],
    ['a need past a measured limit', [need(2000)], limited(1, 'policy default', false), 2500, 'history'],
    ['a tiny need', [need(1)], limited(8), 64, 'history'],
    ['no history', [], limited(8), 8192, 'limit'],
    ['only a failed run', [need(50, 0, 'partial')], limited(8), 8192, 'limit'],
    ['a failed run that needed more', [need(400), need(800, 1, 'partial')], limited(8), 1000, 'history'],
    ['only a killed run', [need(500, 0, 'killed')], limited(8), 8192, 'limit'],
    ['a killed run', [need(400, 2), need(900, 0, 'killed')], limited(8), 1800, 'history'],
    ['a kill that has been mended', [need(400), need(8000, 2, 'killed')], limited(8), 500, 'history'],
    ['neither history nor limit', [], unlimited, 2048, 'share'],
    ['a margin that does not fit', [need(15_000)], unlimited, 16_384, 'history'],
    ['a ceiling above the cap', [], limited(24, 'policy ceiling'), 16_384, 'limit'],
    ['a measured limit above the cap', [], limited(24, 'policy default', false), 16_384, 'limit'],
    ['a limit above the cap, and a need below it', [need(400)], limited(24), 500, 'history'],
    ['a need above the cap, long ago', [need(20_000, 8)], unlimited, 16_384, 'history'],
  ])('for %s', (_, needs, asked, mebibytes, basis) => {
    expect(reserve(needs, asked, cap, now)).toEqual({ bytes: mebibytes * MiB, basis });
  });

  test('is an equal share for an unknown job on a roomy host', () => {
    expect(reserve([], unlimited, { bytes: 33 * GiB, runners: 8 }, now).bytes).toBe(4 * GiB);
  });

  test.each([
    [[], limited(24), 'its memory limit of 24 GiB (policy default)'],
    [[need(20_480)], unlimited, 'Its last full run needed 20 GiB'],
  ])('refuses a job that could never fit (%#)', (needs, asked, cause) => {
    expect(problemsOf(() => reserve(needs, asked, cap, now))).toEqual([expect.stringContaining(cause)]);
  });

  test('is the same whether or not needs were dropped along the way', () => {
    const run = fc.tuple(fc.nat(3 * day), fc.nat(4000), fc.constantFrom('whole', 'partial', 'killed'));
    always(fc.array(run, { maxLength: 20 }), (runs) => {
      let at = 0;
      const needs = runs.map(([gap, mebibytes, kind]) => {
        at += gap;
        return { at, bytes: mebibytes * MiB, kind };
      });
      let kept = [];
      for (const next of needs) kept = recentNeeds([...kept, next]);
      expect(reserve(kept, limited(8), cap, at)).toEqual(reserve(needs, limited(8), cap, at));
    });
  });

  test('learns from a report how much of the need it shows', () => {
    const outcomes = [{}, { exit: { code: 1, signal: null } }, oomKilled(), { neededMemory: null }];
    const kinds = outcomes.map((outcome) => needOf(reportOf(outcome), now)?.kind);
    expect(kinds).toEqual(['whole', 'partial', 'killed', undefined]);
  });
});

test('the kernel picks the job furthest over its reservation, even one of tiny processes beside single large ones', () => {
  // In thousandths of the cap. A fifth of the smaller cap is the runners' own.
  const job = fc.record({ reserved: fc.nat(780), used: fc.nat(780) });
  const host = fc.constantFrom([1200 * MiB, 1000], [56 * GiB, 500]);
  always(fc.array(job, { minLength: 2, maxLength: 5 }), host, (shares, [cap, planned]) => {
    const unit = Math.floor(cap / 1000);
    const jobs = shares.map(({ reserved, used }, id) => ({
      id: `${id}`,
      reservedBytes: reserved * unit,
      usedBytes: used * unit,
    }));
    const excess = ({ usedBytes, reservedBytes }) => usedBytes - reservedBytes;
    const loser = jobs.reduce((worst, next) => (excess(next) > excess(worst) ? next : worst));
    for (const own of jobs) {
      const { score, isFurthestOver } = rank(own, () => jobs.filter((other) => other !== own), cap, planned);
      expect(isFurthestOver).toBe(own === loser && excess(loser) > 0);
      if (isFurthestOver) expect(score).toBe(1000);
      else expect(score + own.usedBytes / unit).toBeLessThan(1000);
      // A step must still die before the runner.
      expect(score * unit).toBeGreaterThan(150 * MiB);
    }
  });
});
