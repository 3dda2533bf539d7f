// The launcher with no group to enter, on this host.
const { spawnSync } = require('node:child_process');
const { closeSync, openSync } = require('node:fs');
const fc = require('fast-check');
const { parseFrontNotes } = require('../../src/launch/caller');
const { launchLine } = require('../../src/launch/launch-line');
const { parseExit } = require('../../src/launch/launcher');

function launch(argv, env, gateFile = __filename) {
  const line = launchLine({ argv, env }, undefined);
  const gate = openSync(gateFile, 'r');
  const { stdout, output } = spawnSync(line.argv[0], line.argv.slice(1), {
    env: line.env,
    stdio: [...Array(line.gateDescriptor).fill('pipe'), gate],
  });
  closeSync(gate);
  return { stdout, exit: parseExit(output[line.channelDescriptor].toString()) };
}

const bytesOf = (text) =>
  Buffer.concat(
    [...text].map((piece) => (/[\udc80-\udcff]/u.test(piece) ? Buffer.of(piece.charCodeAt(0)) : Buffer.from(piece))),
  );
const listed = (bytes) => bytes.toString('latin1').split('\0').slice(0, -1);
const text = fc
  .array(fc.constantFrom('a', ' ', '\n', '$x', '"', "'", '\\', '%s', '-', '=', 'é', '😀', '\udcff'))
  .map((pieces) => pieces.join(''));
const name = fc.constantFrom(
  'A',
  'B',
  '1',
  'a.b',
  'a b',
  'PWD',
  'OLDPWD',
  'SHLVL',
  '_',
  'IFS',
  'PS1',
  'OPTIND',
  '_la_0',
  '_la_pid',
  'LD_X',
  'BASH_FUNC_f%%',
);

test('variables and arguments arrive byte for byte', () => {
  const arrives = fc.property(fc.dictionary(name, text), fc.array(text), (env, args) => {
    const entries = Object.entries(env).map(([key, value]) => bytesOf(`${key}=${value}`).toString('latin1'));
    expect(listed(launch(['/bin/cat', '/proc/self/environ'], env).stdout).sort()).toEqual(entries.sort());
    const printed = launch(['/usr/bin/printf', '%s\\0', 'first', ...args], env).stdout;
    expect(listed(printed).slice(1)).toEqual(args.map((word) => bytesOf(word).toString('latin1')));
  });
  fc.assert(arrives, { seed: 1, numRuns: 100 });
});

test('so do 16,000 with odd names, and the largest that the kernel takes', () => {
  const env = {
    ...Object.fromEntries(Array.from({ length: 16000 }, (_, index) => [`v.${index}`, 'x'])),
    'l.': 'é'.repeat(65534),
  };
  expect(launch(['/bin/cat', '/proc/self/environ'], env).stdout.toString().split('\0').slice(0, -1).sort()).toEqual(
    Object.entries(env)
      .map((entry) => entry.join('='))
      .sort(),
  );
});

test.each([
  ['exit 137', { code: 137, signal: null }],
  ['kill -9 $$', { code: 137, signal: 'SIGKILL' }],
  ['kill -40 $$', { code: 168, signal: 'signal 40' }],
  ['echo "exit 0" >&2; exit 3', { code: 3, signal: null }],
])('%s ends as %j', (script, exit) => expect(launch(['/bin/sh', '-c', script], {}).exit).toEqual(exit));

test('nothing runs if the gate closes without a word', () => {
  expect(launch(['/bin/echo', 'ran'], {}, '/dev/null')).toEqual({ stdout: Buffer.of(), exit: undefined });
});

test("the front script's notes", () => {
  expect(parseFrontNotes('0 1 2 3 40\n1024\nSigIgn:\t0000000180000201\n 41 3d ff 00\n 31 3d 00\n')).toEqual({
    env: { A: '\udcff', 1: '' },
    inheritance: { descriptors: [3, 40], ignoredSignals: [1, 10], softNofile: '1024' },
  });
});
