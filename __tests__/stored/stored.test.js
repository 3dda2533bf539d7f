// Files as released versions wrote or accepted them.
const fs = require('node:fs');
const path = require('node:path');
const { gunzipSync } = require('node:zlib');
const { readHistory } = require('../../src/history/read');
const { parseReportFile } = require('../../src/matrix/parse');
const { parseManifest, parsePolicy } = require('../../src/plan/files');
const { GiB } = require('../support');

const read = (name) => fs.readFileSync(path.join(__dirname, name), 'utf8');

test.each(fs.readdirSync(__dirname).filter((name) => name.startsWith('report-')))('%s opens whole', (name) => {
  expect(parseReportFile(name, read(name)).report).toMatchObject(JSON.parse(read(name)));
});

test('the manifest and the policy open whole', () => {
  expect(parseManifest('m', read('manifest-1.yml'), 'release').layers.map(({ wishes }) => wishes)).toEqual([
    { memory: 2 * GiB, cpus: 2 },
    { memory: { percent: 50 }, 'max-processes': 512 },
  ]);
  expect(parsePolicy('p', read('policy-1.yml'))).toEqual({
    defaults: { memory: 4 * GiB, 'max-processes': 1024 },
    ceilings: { memory: { percent: 75 }, 'max-processes': 4096 },
  });
});

test('the policy with rules opens whole', () => {
  expect(parsePolicy('p', read('policy-2.yml'))).toMatchObject({
    'queue-timeout': 2700,
    rules: [
      { repository: 'acme/monolith', job: 'link-*', defaults: { memory: 20 * GiB } },
      { repository: 'acme/legacy-*', mode: 'measure' },
    ],
  });
});

test('the history opens whole, with its reports', () => {
  const [entries, skipped] = [[], []];
  const reader = { entry: (entry) => entries.push(entry), skipped: (problem) => skipped.push(problem) };
  readHistory([path.join(__dirname, 'history-1')], 0, Date.parse('2027-01-01'), reader);
  const lines = read('history-1/jobs/2026-12-30T14.jsonl').split('\n').filter(Boolean);
  expect({ entries, skipped }).toMatchObject({ entries: lines.map((line) => JSON.parse(line)), skipped: [] });
  for (const { report } of entries) {
    const text = gunzipSync(fs.readFileSync(path.join(__dirname, 'history-1', report))).toString();
    expect(parseReportFile(report, text).report).toMatchObject(JSON.parse(text));
  }
});
