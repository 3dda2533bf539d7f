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

describe('the command inherits what it would without us', () => {
  const limited = 'limit-action run --memory 64M --';
  const inJob = async (script) => (await job(`PATH=$PATH:/opt/test/cli:/opt/node/bin\n${script}`)).output;

  test.concurrent('variables, arguments, descriptors, ignored signals and resource limits', async () => {
    const show = `sh -c 'for file in environ cmdline; do tr "\\0" "\\n" </proc/$$/$file; done | grep -av ^LIMIT_ | sort | cat -v; ls /proc/$$/fd; grep SigIgn /proc/self/status; cat /proc/self/limits; umask' $'caf\\xe9' '%s\\n'`;
    const caller = (wrapper, descriptors) =>
      `(ulimit -Sn 1024; umask 027; trap '' HUP USR1; env -i PATH="$PATH" a.b=1 1=one $'RAW=\\xff%\\n' NODE_OPTIONS=--require=./missing ${wrapper} ${show} ${descriptors} 2>/dev/null)`;
    const cases = [
      '3</dev/null 4>/dev/null 9</dev/null 40</dev/null',
      [3, 4, 5, 6, 7, 8].map((n) => `${n}</dev/null`).join(' '),
    ];
    for (const descriptors of cases) {
      const [plain, wrapped] = (
        await inJob(
          `${caller('', descriptors)}; echo ===; ${caller('limit-action run --memory 64M --containers ignore --', descriptors)}`,
        )
      ).split('===');
      expect(plain).toMatch(/a\.b=1[\s\S]*cafM-i[\s\S]*open files +1024/);
      expect(wrapped.trim()).toBe(plain.trim());
    }
  });

  test.concurrent("make's jobserver", async () => {
    const meet = 'touch $@; for _ in $$(seq 100); do [ -e a -a -e b -a -e c ] && exit; sleep 0.1; done; false';
    const output = await inJob(`printf '%s\\n' 'all: ; +${limited} $(MAKE) a b c' 'a b c: ; ${meet}' >Makefile
      make -sj4 --jobserver-style=pipe 2>&1 | grep -E 'Passed|Failed|jobserver'`);
    expect(output).toMatch(/^limit-action: Passed[^\n]*$/);
  });

  test.concurrent('nohup, and signals that are meant for it', async () => {
    const output =
      await inJob(`nohup ${limited} sh -c 'trap "echo got USR1; exit" USR1; touch ready; while :; do sleep 0.1; done' 2>/dev/null &
      await ready; kill -HUP $!; sleep 1; kill -USR1 $!; wait $!; echo $?`);
    expect(output).toBe('got USR1\n0');
  });

  test.concurrent('and we die of the signal that it died of', async () => {
    const status = (script) =>
      `python3 -c 'import subprocess, sys; print(subprocess.call(sys.argv[1:], stderr=subprocess.DEVNULL))' ${limited} sh -c '${script}'`;
    const scripts = ['kill -TERM $$', 'exit 143', 'kill -40 $$', 'kill -INT $(ps -o ppid= -p $PPID); sleep 20'];
    expect((await inJob(scripts.map(status).join('\n'))).split('\n')).toEqual(['-15', '143', '168', '-2']);
  });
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
     send "for _ in 1 2; do limit-action run --memory 64M -- sh -c 'echo sleeping; sleep 100'; done"; see '^sleeping'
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
