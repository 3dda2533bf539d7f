// A plain folder stands in for the group: this is about what we do with the files, not what the kernel does.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { Cgroup } = require('../../src/cgroup/cgroup');
const { LimitedGroup } = require('../../src/cgroup/limited-group');
const { Ending } = require('../../src/proc/ending');
const { Guard } = require('../../src/supervise/guard');
const { Supervision } = require('../../src/supervise/supervision');
const { optionsOf, planOf } = require('../support');

let top;
let group;
let supervision;
const file = (name) => path.join(group.folder, name);

beforeEach(() => {
  top = Cgroup.top({ mountPoint: fs.mkdtempSync(path.join(os.tmpdir(), 'tree-')), root: '', features: [] });
  group = top.child('leaf').create();
  supervision = new Supervision({ group, plan: planOf({ memory: '1G' }), options: optionsOf({}), warn() {} });
});
afterEach(() => {
  supervision.close();
  fs.rmSync(top.folder, { recursive: true });
});

test('a monitor that fails is dropped, a control is asked again, and neither stops the build', () => {
  const fail = () => jest.fn(() => JSON.parse('{'));
  const [sample, act] = [fail(), fail()];
  supervision.monitors.push(
    { subject: 'one', sample },
    { subject: 'two', sample() {}, findings: () => ({ peakMemory: 7 }) },
  );
  supervision.controls.push({ subject: 'three', act });
  supervision.look();
  supervision.look();
  expect([sample.mock.calls.length, act.mock.calls.length]).toEqual([1, 2]);
  expect(supervision.findings()).toMatchObject({
    stop: null,
    peakMemory: 7,
    faults: [{ subject: 'one' }, { subject: 'three' }],
  });
});

test.each([
  [
    'changed',
    () => fs.writeFileSync(file('pids.max'), '99'),
    { kind: 'setting', file: 'pids.max', from: '20', to: '99' },
    true,
  ],
  ['switched off', () => fs.rmSync(file('pids.max')), { kind: 'controller', name: 'pids' }, false],
])('a limit that is %s is tampering, and is put back if it can be', (_, change, tampering, holdsAgain) => {
  fs.writeFileSync(file('pids.max'), '');
  const limited = new LimitedGroup(group);
  limited.set('max-processes', 20);
  const onTampering = jest.fn();
  supervision.controls.push(new Guard(supervision, { top, inside: group, limited: [limited], onTampering }));
  supervision.look(true);
  expect(onTampering).not.toHaveBeenCalled();
  change();
  supervision.look(true);
  expect(onTampering.mock.calls).toEqual([[tampering, holdsAgain]]);
});

test.each([
  ['SIGTERM', 'SIGTERM', ['SIGTERM', 'SIGCONT']],
  ['SIGTERM', 'SIGKILL', ['SIGTERM', 'SIGCONT', 'SIGKILL']],
  ['SIGINT', 'SIGTERM', ['SIGINT', 'SIGCONT', 'SIGTERM', 'SIGCONT']],
  ['SIGKILL', 'SIGKILL', ['SIGKILL']],
])('an ending that begins with %s goes on until %s has worked', async (first, fatal, expected) => {
  const sent = [];
  const target = {
    send: (signal) => sent.push(signal),
    kill: () => sent.push('SIGKILL'),
    isGone: () => sent.includes(fatal),
  };
  expect(await new Ending(target, first, 0.5).done).toBe(true);
  expect(sent).toEqual(expected);
});
