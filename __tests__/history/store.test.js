const { execFile, execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { promisify } = require('node:util');
const { gunzipSync } = require('node:zlib');
const { prune } = require('../../src/history/prune');
const { historyFolders, readHistory } = require('../../src/history/read');
const { recordJob } = require('../../src/history/record');
const { jobOf, scratchFolder } = require('./support');

const scratch = scratchFolder();
const hour = 3600_000;
const now = Date.parse('2027-01-02T09:30Z');
const list = () => `${scratch.path}/jobs/2027-01-02T09.jsonl`;

function read(since = 0) {
  const found = { entries: [], skipped: [] };
  readHistory(historyFolders(scratch.path), since, now, {
    entry: (entry) => found.entries.push(entry),
    skipped: (problem) => found.skipped.push(problem),
  });
  return found;
}

/** The arguments for a Node that records a job `times` times. */
const writer = (job, times) => [
  ...['-r', 'tsx/cjs', '-e'],
  `const { recordJob } = require(${JSON.stringify(require.resolve('../../src/history/record'))});
   for (let n = 0; n < ${times}; n++) recordJob(${JSON.stringify(job)}, process.argv[1], ${now});`,
  scratch.path,
];

test('a job is stored with its names and its whole report, for its user alone', () => {
  const job = jobOf(100, { branch: 'a\n"b"' });
  recordJob(job, scratch.path, now);
  const { report, ...names } = job;
  const [entry] = read().entries;
  expect(entry).toMatchObject({ ...names, endedAt: now, neededBytes: report.memory.neededBytes });
  expect(JSON.parse(gunzipSync(fs.readFileSync(`${scratch.path}/${entry.report}`)))).toEqual(report);
  for (const name of fs.readdirSync(scratch.path, { recursive: true }))
    expect(fs.statSync(`${scratch.path}/${name}`).mode & 0o077).toBe(0);
});

test('only jobs since the given time are read', () => {
  for (const age of [50, 1.2, 1, 0]) recordJob(jobOf(100), scratch.path, now - age * hour);
  expect(read(now - hour).entries.map(({ endedAt }) => endedAt)).toEqual([now - hour, now]);
});

test('writers at once lose nothing and mix nothing', async () => {
  const runners = ['a', 'b', 'c', 'd'];
  await Promise.all(runners.map((runner) => promisify(execFile)(process.execPath, writer(jobOf(1, { runner }), 300))));
  const { entries, skipped } = read();
  expect(skipped).toEqual([]);
  expect(runners.map((name) => entries.filter(({ runner }) => runner === name).length)).toEqual([300, 300, 300, 300]);
  expect(entries.filter(({ report }) => !fs.existsSync(`${scratch.path}/${report}`))).toEqual([]);
});

test('a write that runs out of room throws, and costs no other entry', () => {
  const limited = ['-c', 'ulimit -f 4; exec "$@"', '-', process.execPath, ...writer(jobOf(1), 100)];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  expect(() => execFileSync('bash', limited, { stdio: 'pipe', env })).toThrow(/Error: the disk of \S+ is full/);
  const before = read().entries.length;
  recordJob(jobOf(1, { job: 'next' }), scratch.path, now);
  const { entries, skipped } = read();
  expect(entries.map(({ job }) => job)).toEqual([...Array(before).fill('build'), 'next']);
  expect(skipped).toEqual([expect.stringContaining('cut short')]);
});

test('damaged entries are named by file and line, and the rest are read', () => {
  recordJob(jobOf(1), scratch.path, now);
  const [good] = read().entries;
  const changed = (fields) => JSON.stringify({ ...good, ...fields });
  const lines = {
    'not valid JSON': '\0'.repeat(200_000),
    'newer format': '{"historyVersion": 2}',
    '`the entry` is missing': 'null',
    '`neededBytes` is missing or wrong': changed({ neededBytes: '1G' }),
    '`timelineMiB` is missing or wrong': changed({ timelineMiB: [null] }),
    '`seconds` is out of range': changed({ seconds: 1e15 }),
    'in the future': changed({ endedAt: 1e18 }),
  };
  fs.appendFileSync(list(), `${Object.values(lines).join('\n')}\n${changed({ job: 'last' })}\r\n`);
  const { entries, skipped } = read();
  expect(entries.map(({ job }) => job)).toEqual(['build', 'last']);
  expect(skipped).toEqual(
    Object.keys(lines).map((problem, index) => expect.stringMatching(`T09.jsonl:${index + 3}\` .*${problem}`)),
  );
});

test('a pipe, a link or a folder among the lists is named and not read', () => {
  recordJob(jobOf(1), scratch.path, now);
  execFileSync('mkfifo', [list().replace('T09', 'T06')]);
  fs.symlinkSync(list(), list().replace('T09', 'T07'));
  fs.mkdirSync(list().replace('T09', 'T08'));
  expect(read()).toMatchObject({ entries: { length: 1 }, skipped: { length: 3 } });
});

test('recording a job removes what is over 30 days old', () => {
  for (const days of [31, 29, 0]) recordJob(jobOf(1), scratch.path, now - days * 24 * hour);
  expect(read().entries).toHaveLength(2);
  expect(fs.readdirSync(`${scratch.path}/reports`)).toEqual(['2026-12-04T09', '2027-01-02T09']);
});

test('past its room, the oldest reports go first, and their entries stay', () => {
  const details = [require('node:crypto').randomBytes(100_000).toString('base64')];
  for (const age of [3, 2, 1, 0]) recordJob(jobOf(1, { report: { details } }), scratch.path, now - age * hour);
  prune(scratch.path, now, 250_000);
  expect(fs.readdirSync(`${scratch.path}/reports`)).toEqual(['2027-01-02T08', '2027-01-02T09']);
  expect(read().entries).toHaveLength(4);
  prune(scratch.path, now, 1);
  expect(read().entries).toHaveLength(0);
});
