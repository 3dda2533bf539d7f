const fc = require('fast-check');
const { limitNames, parseWish } = require('../../src/plan/limits');
const units = require('../../src/plan/units');
const { GiB, MiB, always } = require('../support');

test.each([
  ['memory', '1048576', MiB],
  ['memory', '1048576 B', MiB],
  ['memory', '2048k', 2 * MiB],
  ['memory', '512Mi', 512 * MiB],
  ['memory', '512 mib', 512 * MiB],
  ['memory', '1.5G', 1.5 * GiB],
  ['memory', '16g', 16 * GiB],
  ['memory', '12 GB', 12e9],
  ['memory', '12\u00a0gb', 12e9],
  ['memory', '1T', 1024 * GiB],
  ['memory', '50 %', { percent: 50 }],
  ['memory', 'Unlimited', 'unlimited'],
  ['memory', 'INHERIT', undefined],
  ['swap', '0', 0],
  ['swap', '0 B', 0],
  ['max-processes', '010', 10],
  ['max-processes', '64.0', 64],
  ['memory', '1e9', 1e9],
  ['cpus', '1.5', 1.5],
  ['cpus', '300%', 3],
  ['cpus', '1%', 0.01],
  ['nofile', '16', 16],
])('%s: %s', (name, text, value) => expect(parseWish(name, text)).toEqual(value));

test.each([
  ['memory', '512', 'Did you mean `512M`?'],
  ['memory', '4', 'Did you mean `4G`?'],
  ['memory', '512K', 'under 1 MiB'],
  ['memory', '0', 'allows nothing'],
  ['memory', '-1', 'has a sign'],
  ['memory', '+1G', 'has a sign'],
  ['memory', '1,5G', 'ambiguous'],
  ['memory', '99999999T', 'too large'],
  ['memory', '1e999', 'too large'],
  ['memory', '0x100000', 'not a size'],
  ['memory', '300%', 'at most 100%'],
  ['max-processes', '0', 'from 1'],
  ['max-processes', '1.5', 'not a whole number'],
  ['cpus', '0.001', 'out of range'],
  ['cpus', '500m', 'not a number of CPUs'],
  ['nofile', '15', 'from 16'],
])('%s: %s is refused', (name, text, message) => expect(() => parseWish(name, text)).toThrow(message));

test.each([
  ['90s', 90],
  ['10 M', 600],
  ['1h 30m', 5400],
  ['1.5 hours', 5400],
  ['500ms', 0.5],
  ['2 min', 120],
])('the duration %s', (text, seconds) => expect(units.parseDuration(text)).toBe(seconds));

test.each(['10', '0s', '-1s', '1d', '1m30', '1000h', 'soon'])('the duration %s is refused', (text) => {
  expect(() => units.parseDuration(text)).toThrow(units.BadValue);
});

test('every size and duration that we print parses back', () => {
  always(fc.integer({ min: 0, max: 2 ** 20 }), fc.integer({ min: 0, max: 30 }), (amount, power) => {
    const bytes = amount * 2 ** power;
    expect(units.parseSize(units.formatExactSize(bytes))).toBe(bytes);
    expect(Math.abs(units.parseSize(units.formatSize(bytes)) - bytes)).toBeLessThanOrEqual(bytes * 0.005);
  });
  always(fc.integer({ min: 1, max: 1e6 }), (seconds) => {
    expect(units.parseDuration(units.formatDuration(seconds))).toBe(seconds);
  });
});

test('any text gives a usable limit or a clear error', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789.,%-eE gGkKmMiB'), maxLength: 8 });
  always(fc.constantFrom(...limitNames), text, (name, typed) => {
    let wish;
    try {
      wish = parseWish(name, typed);
    } catch (error) {
      expect(error).toBeInstanceOf(units.BadValue);
      return;
    }
    expect(Number.isFinite(wish.percent ?? wish) && (wish.percent ?? wish) >= 0).toBe(true);
  });
});
