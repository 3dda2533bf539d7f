/** Which systemd to ask, and how. */
export type Manager = 'user' | 'system' | 'sudo';

/** Runs a short helper command and returns what it printed. */
export async function runHelper([program = '', ...args]: string[], env: Record<string, string> = {}): Promise<string> {
  // Most runs need no helper.
  const { getExecOutput } = await import('@actions/exec');
  const { exitCode, stdout, stderr } = await getExecOutput(program, args, {
    silent: true,
    ignoreReturnCode: true,
    env: { ...(process.env as Record<string, string>), LC_ALL: 'C', ...env },
  });
  if (exitCode !== 0) throw new Error(stderr.trim() || `${program} exited with ${exitCode}`);
  return stdout;
}

function busctl(manager: Manager, verb: string, ...args: string[]): Promise<string> {
  const tail = ['--timeout=15', verb, 'org.freedesktop.systemd1', ...args];
  if (manager === 'sudo') return runHelper(['sudo', '-n', 'busctl', ...tail]);
  if (manager === 'system') return runHelper(['busctl', '--allow-interactive-authorization=no', ...tail]);
  // A service has no such variables, and `dbus-run-session` points them at a bus without systemd.
  const runtime = `/run/user/${process.getuid?.()}`;
  return runHelper(['busctl', '--user', ...tail], {
    XDG_RUNTIME_DIR: runtime,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${runtime}/bus`,
  });
}

export async function callManager(manager: Manager, method: string, ...args: string[]): Promise<void> {
  await busctl(manager, 'call', '/org/freedesktop/systemd1', 'org.freedesktop.systemd1.Manager', method, ...args);
}

export async function isOwnUnitDelegated(manager: Manager, type: 'Service' | 'Scope'): Promise<boolean> {
  const self = '/org/freedesktop/systemd1/unit/self';
  return (await busctl(manager, 'get-property', self, `org.freedesktop.systemd1.${type}`, 'Delegate')).includes('true');
}

export const systemctl = (...args: string[]): Promise<string> => runHelper(['systemctl', '--no-ask-password', ...args]);
