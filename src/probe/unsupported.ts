import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { commandPath } from '../install/places';
import type { Controller } from '../plan/limits';
import { type Advice, Unsupported } from '../plan/refusal';
import { delegationText, dropInFolder, dropIns, shownProperty } from '../systemd/drop-in';
import { isService, type Unit } from '../systemd/unit';
import { list } from '../text/phrases';
import { quote, shellWord } from '../text/quote';

const commands = (text: string, ...lines: string[]): Advice => ({
  text,
  snippet: { language: 'sh', code: lines.join('\n') },
});

const named = (controllers: Controller[]): string =>
  `${list(controllers.map(quote))} controller${controllers.length > 1 ? 's' : ''}`;

/** Red Hat's family keeps the kernel's options in each boot entry, and SUSE has no `update-grub`. */
export function bootFix(
  verb: 'add' | 'remove',
  option: string,
  exists: (path: string) => boolean = existsSync,
): Advice {
  const change = `On the host, ${verb} ${quote(option)} ${verb === 'add' ? 'to' : 'from'} the kernel command line`;
  if (['/usr/sbin/grubby', '/etc/redhat-release', '/etc/system-release'].some(exists)) {
    const flag = verb === 'add' ? '--args' : '--remove-args';
    return commands(`${change}:`, `sudo grubby --update-kernel=ALL ${flag}=${option} && sudo reboot`);
  }
  const update = exists('/usr/sbin/grub2-mkconfig') ? 'grub2-mkconfig -o /boot/grub2/grub.cfg' : 'update-grub';
  return commands(
    `${change} (\`GRUB_CMDLINE_LINUX\` in \`/etc/default/grub\`), then:`,
    `sudo ${update} && sudo reboot`,
  );
}

function dropInFor(unit: string, isUserUnit: boolean): string {
  try {
    const args = [isUserUnit ? '--user' : '--system', 'show', '--property=KillMode,ExecStart', '--', unit];
    const shown = execFileSync('systemctl', args, { encoding: 'utf8', stdio: 'pipe', timeout: 15_000 });
    return delegationText(shownProperty(shown, 'KillMode'), shownProperty(shown, 'ExecStart'));
  } catch {
    // As the runner's own installer writes it.
    return delegationText(unit.startsWith('actions.runner.') ? 'process' : 'control-group', '');
  }
}

function writeDropIn(unit: string, isUserUnit: boolean): string[] {
  const folder = isUserUnit ? `~/.config/systemd/user/${shellWord(unit)}.d` : shellWord(dropInFolder(unit));
  const [sudo, systemctl] = isUserUnit ? ['', 'systemctl --user'] : ['sudo ', 'sudo systemctl'];
  return [
    `${sudo}mkdir -p ${folder}`,
    `${sudo}tee ${folder}/${dropIns.delegation} <<'EOF'\n${dropInFor(unit, isUserUnit)}EOF`,
    `${systemctl} daemon-reload`,
    `${systemctl} restart ${shellWord(unit)}`,
  ];
}

function delegationFixes(unit: Unit): Advice[] {
  if (!isService(unit)) {
    return [commands('Start the command in a delegated scope:', 'systemd-run --user --scope -p Delegate=yes COMMAND')];
  }
  if (unit.managerUid !== undefined) return [commands("As the unit's user, run:", ...writeDropIn(unit.name, true))];
  // Never this copy: jobs can write it, and the runner deletes it. Not every sudo has /usr/local/bin on its PATH.
  const only = unit.name.startsWith('actions.runner.') ? '' : ` --unit ${shellWord(unit.name)}`;
  return [
    commands(
      "On the runner's host, run `sudo limit-action setup --restart --wait`. If that command is not installed, run this there, in a fresh clone or release archive of limit-action. It needs no Node and no npm:",
      'sudo sh install.sh',
      `sudo ${commandPath} setup${only} --restart --wait`,
    ),
    commands('Or make the change by hand, between jobs:', ...writeDropIn(unit.name, false)),
  ];
}

export const notLinux = (platform: string): Unsupported =>
  new Unsupported(`Limits need Linux with cgroup v2, and this host runs ${quote(platform)}.`, [
    {
      text: 'Use a Linux runner. In a matrix of several systems, `on-unsupported: warn` runs the others without limits.',
    },
  ]);

export const cgroupV1 = (isHybrid: boolean): Unsupported =>
  new Unsupported(
    isHybrid
      ? 'This host has a hybrid cgroup layout: its controllers are on cgroup v1, and limits need cgroup v2.'
      : 'This host uses cgroup v1, and limits need cgroup v2.',
    [bootFix('add', 'systemd.unified_cgroup_hierarchy=1')],
  );

export const notMounted = (): Unsupported =>
  new Unsupported('No cgroup v2 tree that holds this process is mounted.', [
    commands('Mount it, as root:', 'mount -t cgroup2 none /sys/fs/cgroup'),
  ]);

export const offAtBoot = (missing: Controller[]): Unsupported =>
  new Unsupported(`The kernel was booted without the ${named(missing)}.`, [
    bootFix('remove', `cgroup_disable=${missing.join(',')}`),
    { text: 'On Raspberry Pi OS, add `cgroup_enable=memory` to `/boot/firmware/cmdline.txt` instead.' },
  ]);

export const sealedOuterRun = (): Unsupported =>
  new Unsupported('This run is inside a sealed run, whose cgroup tree is read-only.', [
    { text: 'Remove `seal` from the outer run, or drop the inner one: the outer limits hold either way.' },
  ]);

export const readOnlyInUnit = (unit: Unit): Unsupported =>
  new Unsupported(`The cgroup tree is read-only inside the unit ${quote(unit.name)}.`, [
    { text: 'Set `ProtectControlGroups=no` and `Delegate=yes` in that unit, and restart it.' },
  ]);

export const readOnlyContainer = (): Unsupported =>
  new Unsupported('The cgroup tree is mounted read-only, as it is by default in a container.', [
    {
      text: "Start the container with `--security-opt writable-cgroups=true` (Docker 28 and later) or `--privileged`. In a workflow, that goes in `container.options`. In Kubernetes, use a privileged pod, or the pod's own `resources.limits`.",
    },
  ]);

export const notDelegated = (unit: Unit): Unsupported =>
  new Unsupported(
    `The systemd unit ${quote(unit.name)} has no \`Delegate=yes\`, so it may not make groups of its own.`,
    delegationFixes(unit),
  );

export const notRestarted = (unit: Unit): Unsupported =>
  new Unsupported(`The systemd unit ${quote(unit.name)} is delegated, but its group is not this user's to write.`, [
    commands(
      'systemd hands the group over when the unit starts. Between jobs, run:',
      `sudo systemctl restart ${shellWord(unit.name)}`,
    ),
  ]);

export const systemdSilent = (unit: Unit, reason: string): Unsupported =>
  new Unsupported(`systemd did not say whether ${quote(unit.name)} is delegated: ${quote(reason)}.`, [
    { text: 'Install D-Bus (the `dbus` package, and `dbus-user-session` for user units), then restart the unit.' },
  ]);

export function controllersNotDelegated(missing: Controller[], unit: Unit | undefined): Unsupported {
  const cause = `${unit ? `The unit ${quote(unit.name)}` : 'The enclosing group'} was not given the ${named(missing)}.`;
  if (!unit) {
    return new Unsupported(cause, [
      { text: 'For a rootless container, delegate it to the user on the host: `Delegate=yes` in `user@.service`.' },
    ]);
  }
  if (unit.managerUid === undefined) return new Unsupported(cause, delegationFixes(unit));
  return new Unsupported(cause, [
    commands("Delegate it to the user's manager:", ...writeDropIn(`user@${unit.managerUid}.service`, false)),
  ]);
}

export const notWritable = (group: string): Unsupported =>
  new Unsupported(`The group ${quote(group)} is not this user's to write.`, [
    commands(
      'Run as root, or hand the group over first:',
      `sudo chown ${process.getuid?.()} ${shellWord(group)}/{,cgroup.procs,cgroup.subtree_control,cgroup.threads}`,
    ),
  ]);

export const noSwapAccounting = (): Unsupported =>
  new Unsupported('This host has swap, and its kernel cannot limit it, so the memory limit would not hold.', [
    bootFix('add', 'swapaccount=1'),
    { text: 'Or switch swap off with `sudo swapoff -a`, or accept it with `swap: unlimited`.' },
  ]);

/** Adds to the cause why a new scope was no way out. */
export function withoutScope(cause: Unsupported, reasons: string[]): Unsupported {
  const text =
    reasons.length > 0
      ? `No new scope was to be had either: ${reasons.join('; ')}. \`sudo loginctl enable-linger $USER\` keeps a user manager running.`
      : 'Or set `new-scope: true`, to ask systemd for a group outside this unit. That takes root, a lingering user or passwordless sudo.';
  return new Unsupported(cause.message, [...cause.fixes, { text }]);
}
