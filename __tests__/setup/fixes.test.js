const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { bootFix } = require('../../src/probe/unsupported');
const { delegationText, execWord } = require('../../src/systemd/drop-in');

test.each([
  ['process', '/r/runsvc.sh', 'KillMode=mixed\n'],
  ['none', '/r/runsvc.sh', 'KillMode=mixed\n'],
  ['process', '/bin/bash /r/run.sh', 'KillMode=control-group\n'],
  ['control-group', '/r/run.sh', ''],
  ['', '/r/run.sh', ''],
  ['mixed', '/r/runsvc.sh', ''],
])('the drop-in for KillMode=%s and %s', (mode, command, line) => {
  expect(delegationText(mode, command)).toBe(`[Service]\nDelegate=yes\n${line}`);
});

test("a folder's name stays one plain word in a unit", () => {
  expect(execWord('/a b/%n $HOME "x"\\\n')).toBe(String.raw`"/a b/%%n $$HOME \"x\"\\\n"`);
});

test.each([
  ['RHEL', 'add', ['/usr/sbin/grubby', '/usr/sbin/grub2-mkconfig'], 'grubby --update-kernel=ALL --args=a=1'],
  ['RHEL', 'remove', ['/etc/redhat-release'], 'grubby --update-kernel=ALL --remove-args=a=1'],
  ['SUSE', 'add', ['/usr/sbin/grub2-mkconfig'], 'grub2-mkconfig -o /boot/grub2/grub.cfg'],
  ['Debian', 'add', [], 'update-grub'],
])('the boot fix on %s, to %s an option', (_, verb, files, command) => {
  expect(bootFix(verb, 'a=1', (file) => files.includes(file)).snippet.code).toBe(`sudo ${command} && sudo reboot`);
});

test('install.sh names a word that it does not know', () => {
  const run = spawnSync('sh', [path.join(__dirname, '../../install.sh'), '--nod'], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('--nod is not an option') });
});
