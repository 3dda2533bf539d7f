const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { root, session, upload } = require('../../../guest/connection');
const { action, cliCommand, job } = require('../../../guest/runner');
const { capture, mustSucceed } = require('../../../guest/shell');
const { MiB } = require('../support');

test('stdin, stdout, arguments and the exit code belong to the command', async () => {
  const run = await session(
    'person',
    `echo in | limit-action run --memory=64M -- sh -c 'cat; printf "[%s]" "$@"; exit 9' sh '' '$x y' --help`,
  );
  expect([run.stdout, run.exitCode]).toEqual(['in\n[][$x y][--help]', 9]);
  expect(run.stderr).toMatch(
    /^limit-action: Limits: memory 64 MiB \(flag\).*\nlimit-action: Failed: the command exited with code 9/,
  );
});

test('a missing command gives 127, and a path with = in it runs', async () => {
  const { output } = await job(`
    ${cliCommand} run --memory 64M -- nonesuch 2>/dev/null; echo $?
    cp /bin/echo a=b; ${cliCommand} run --memory 64M -- ./a=b ran 2>/dev/null`);
  expect(output).toBe('127\nran');
});

test('kept leftovers live until they end, and their group is then swept', async () => {
  const next = `${cliCommand} run --memory 64M -- true 2>/dev/null; groups_left | wc -l`;
  const { output } = await job(`
    ${cliCommand} run --memory 64M --leftovers keep -- sh -c 'hog 1 60000 & echo $! >pid' &>/dev/null
    ${next}; kill $(<pid); sleep 0.5; ${next}`);
  expect(output).toBe('1\n0');
});

test('in a terminal, bash is a usable shell, and Ctrl-C belongs to the command', async () => {
  const { stdout } = await session(
    'person',
    `see() { for _ in {1..100}; do tmux capture-pane -pJS - | grep -q "$1" && return; sleep 0.2; done; echo "never saw $1"; }
     send() { tmux send-keys "$1" Enter; }
     tmux new-session -d -x 150 -y 100 'PS1="outer> " bash --norc'
     send 'PS1="inner> " limit-action run --memory 64M -- bash --norc'; see '^inner>'
     send 'sleep 100'; sleep 1; tmux send-keys C-c
     send 'echo still $((6 * 7)); exit 0'; see 'limit-action: Passed'
     send "limit-action run --memory 64M -- sh -c 'trap : INT; echo waiting; sleep 100; sleep 5; echo lived on'"; see '^waiting'
     sleep 0.5; tmux send-keys C-c; see 'Clived on'; sleep 1
     send "limit-action run --memory 64M -- sh -c 'echo sleeping; sleep 100'"; see '^sleeping'
     sleep 0.5; tmux send-keys C-c; see Cancelled; send 'echo status $?'; see '^status'
     tmux capture-pane -pJS -; tmux kill-server`,
  );
  expect(stdout).toMatch(
    /^still 42[\s\S]*Passed[\s\S]*lived on[\s\S]*Passed[\s\S]*Cancelled: SIGINT[\s\S]*^status 130/m,
  );
  expect(stdout).not.toMatch(/no job control|never saw/);
});

test('status shows the limits inside a run, and the live runs outside', async () => {
  const run =
    'hog 20 60000 & sleep 0.5; limit-action status --json >inside; limit-action status; touch ready; until [ -e finish ]; do sleep 0.1; done';
  const result = await job(`
    start live ${action({ memory: '256M', nofile: 512, label: 'mine', run })}
    await ready; echo "[$(<inside), $(${cliCommand} status --json),"; touch finish; finish live
    echo "$(${cliCommand} status --json)]"`);
  const [inside, outside, afterwards] = JSON.parse(result.output);
  const limits = {
    memory: { value: 256 * MiB, source: 'input' },
    nofile: { value: 512 },
    'max-processes': { source: expect.stringContaining('limit of') },
  };
  expect(inside).toMatchObject({ insideRun: true, runs: [{ label: 'mine', limits }] });
  expect(outside).toMatchObject({ insideRun: false, runs: [{ label: 'mine', limits }] });
  expect(outside.runs[0].use.neededMemoryBytes).toBeGreaterThan(20 * MiB);
  expect(afterwards.runs).toEqual([]);
  expect(result.live.log).toMatch(/^ {2}memory +256 MiB +input$/m);
});

test.each(['npm pack', 'a git URL'])('installed from %s, it enforces a limit', async (origin) => {
  const checkout = path.join(__dirname, '../../..');
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'install-'));
  // The repository is made afresh, so that this tests the working tree.
  const source =
    origin === 'npm pack'
      ? 'spec=$PWD/$(npm pack --silent "$0")'
      : `mkdir repo; tar -C "$0" -c --exclude=node_modules --exclude=.git . | tar -xC repo
         (cd repo; git init -q; git add .; git -c user.name=test -c user.email=test@example.com commit -qm test); spec=git+file://$PWD/repo`;
  await mustSucceed(
    capture(
      [
        'bash',
        '-ec',
        `${source}\nnpm install --global --silent --prefix "$PWD/prefix" "$spec"; tar -cf installed.tar prefix`,
        checkout,
      ],
      '',
      { cwd: folder },
    ),
  );
  await upload(folder, ['installed.tar'], '/var/tmp/install');
  fs.rmSync(folder, { recursive: true });
  await root('cd /var/tmp/install; tar -xf installed.tar');
  const run = await session('person', '/var/tmp/install/prefix/bin/limit-action run --memory 64M -- hog 200');
  await root('rm -r /var/tmp/install');
  expect(run).toMatchObject({ exitCode: 137, stderr: expect.stringContaining('Out of memory') });
});
