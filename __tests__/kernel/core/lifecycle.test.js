const { root } = require('../../../guest/connection');
const { action, awaitRunner, job, post, step, unitOf, uses } = require('../../../guest/runner');

const { ownGroup } = require('../support');

const memory = '64M';
const alive = (name) => `ps -o stat= -C ${name} | grep -vc Z`;
const sleeper = (mark) => action({ memory, run: `touch ${mark}; hog 1 60000` });

test('ten steps start at once in a runner that has just started', async () => {
  await root(`systemctl restart ${unitOf('main')}; ${awaitRunner('main')}`);
  const names = [...Array(10).keys()].map((index) => `s${index}`);
  const runOf = (index) => (index % 5 === 0 ? 'hog 200' : 'hog 4 1000');
  const result = await job(`
    ${names.map((name, index) => `start ${name} ${action({ memory, run: runOf(index) })}`).join('\n')}
    ${names.map((name) => `finish ${name}`).join('\n')}
    groups_left; cat "$(own_unit)/cgroup.type"`);
  expect(names.map((name) => result[name].outputs.verdict)).toEqual(
    names.map((_, index) => (index % 5 === 0 ? 'out-of-memory' : 'passed')),
  );
  expect(result.output).toBe('domain');
});

test('after SIGKILL of the supervisor the command dies, the post step cleans up, and a neighbour lives', async () => {
  const result = await job(`
    start neighbour ${action({ memory, run: 'touch neighbour; until [ -e finish ]; do sleep 0.2; done' })}
    start victim ${sleeper('victim')}
    await victim; await neighbour; kill -9 $pid; finish victim; sleep 1
    ${alive('hog')}; groups_left | wc -l
    ${post('victim')}
    groups_left | wc -l; touch finish; finish neighbour`);
  expect(result.output.split('\n')).toEqual(['0', '2', '1']);
  expect(result['victim-post']).toMatchObject({ exitCode: 0, log: '' });
  expect(result.neighbour.outputs.verdict).toBe('passed');
});

test('with the watchdog killed too, the next run cleans up', async () => {
  const result = await job(`
    start victim ${sleeper('victim')}
    await victim; kill -STOP $pid; pkill -9 -f '^/bin/sh -c exec.*_la_group='; kill -9 $pid; finish victim; sleep 0.5
    ${alive('hog')}
    ${uses('next', { memory, run: 'true' })}
    ${alive('hog')}; groups_left`);
  expect(result.output.split('\n')).toEqual(['1', '0']);
});

test("a command that ignores signals is killed, and reported before the runner's next signal", async () => {
  const run = await step(
    { memory, run: "trap '' INT TERM; touch ready; sleep 60" },
    { during: 'await ready; kill -INT $pid; sleep 7.5 & deadline=$!', after: 'kill $deadline && echo in time' },
  );
  expect([run.report.verdict, run.output]).toEqual(['cancelled', 'in time']);
});

test('leftovers are killed by default', async () => {
  const run = await step({ memory, run: 'setsid hog 1 60000 &' }, { after: `${alive('hog')}; groups_left` });
  expect([run.outputs.verdict, run.output]).toEqual(['passed', '0']);
  expect(run.log).toContain('Killed 1 background process.');
});

test('kept leftovers outlive later runs, stay limited, and end with the post step', async () => {
  const result = await job(`
    ${uses('server', { memory, leftovers: 'keep', run: 'hog 1 60000 &' })}
    ${uses('late', { memory, leftovers: 'keep', run: '(until [ -e go ]; do sleep 0.1; done; hog 200; touch survived) &' })}
    ${uses('next', { memory, run: 'touch go; sleep 2' })}
    ${alive('hog')}; ls survived 2>/dev/null
    ${post('late')}; ${post('server')}
    ${alive('hog')}; groups_left`);
  expect(result.output.split('\n')).toEqual(['1', '0']);
  expect(result['late-post'].log).toMatch(/::warning.*killed some of this step's processes/);
});

describe('make deletes a half-written file', () => {
  const build = (recipe) => `printf 'out:\\n\\techo part >$@ && touch ready && exec ${recipe}\\n' >Makefile; make`;
  const idle = build('hog 1 60000');
  const gone = 'for _ in {1..100}; do pgrep -x make >/dev/null || break; sleep 0.1; done';

  test.concurrent.each([
    ['after an OOM kill', { run: build('hog 200') }, '', 'out-of-memory'],
    ['after a timeout', { run: idle, timeout: '3s' }, '', 'timed-out'],
    ['after a cancel', { run: idle }, 'await ready; kill -INT $pid', 'cancelled'],
    ['when it is left over', { run: `${idle} & until [ -e ready ]; do sleep 0.1; done` }, '', 'passed'],
    [
      'after tampering',
      { run: `${idle} & until [ -e ready ]; do sleep 0.1; done; echo max >${ownGroup}/memory.max; wait` },
      '',
      'tampered',
    ],
    [
      'in a nested run that the outer one stops',
      {
        run: `printf 'out:\\n\\techo part >$@ && touch ready && exec hog 1 60000\\n' >Makefile; limit-action run --memory 32M -- make`,
      },
      'await ready; kill -TERM $pid',
      'cancelled',
    ],
  ])('%s', async (_, inputs, during, verdict) => {
    const run = await step({ memory, ...inputs }, { during, after: 'ls' });
    expect([run.outputs.verdict, run.output]).toEqual([verdict, 'Makefile\nready']);
  });

  test('after SIGKILL of the supervisor', async () => {
    const during = 'await ready; kill -9 $pid';
    const run = await step({ memory, run: idle }, { during, after: `${gone}; ls; ${post('only')}` });
    expect(run.output).toBe('Makefile\nready');
  });

  test.concurrent('but not under on-oom: kill, which ends all in one stroke', async () => {
    const run = await step({ memory, 'on-oom': 'kill', run: build('hog 200') }, { after: 'ls' });
    expect([run.outputs.verdict, run.output]).toEqual(['out-of-memory', 'Makefile\nout\nready']);
  });
});
