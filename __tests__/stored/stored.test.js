// Files as released versions wrote or accepted them.
const fs = require('node:fs');
const path = require('node:path');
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
