import { canEnvSplit, envProgram } from '../proc/programs';
import { readProcessFile } from '../proc/read';
import type { Command } from './command';
import { markerVariable } from './marker';

// The launcher is a shell, because Node can't run code between fork and exec. Its descriptors:
// 3 leads to the supervisor, 4 is the group's `cgroup.procs`, and 5 holds the real stderr.

export const proceedWord = 'proceed';
export const readyLine = 'ready\n';

/**
 * Stays outside the group, and kills it if the supervisor goes without a word. The double fork hides it from `wait`.
 * It passes the first word on, so the launcher knows it is there, and it starts while the group is still being made.
 */
const watchdog = `(
  trap '' HUP INT QUIT TERM TSTP
  read -r word <&3 && [ "$word" = ${proceedWord} ] && echo "$word" && exec >/dev/null || exit
  read -r _ <&3 || echo 1 >"$1/cgroup.kill" ||
    while kill -9 $(find "$1" -name cgroup.procs -exec cat {} +); do :; done
) </dev/null 2>/dev/null 5>&- &`;

const prologue = `exec 5>&2 2>&3 && [ "$( ${watchdog} )" = ${proceedWord} ] && exec 4>"$1/cgroup.procs" && shift`;

/** Confirming comes after entering, and fails if nobody listens: so no command starts unlimited or unwatched. */
function entry(nofile: number | undefined): string {
  // Inherited, -1000 would make the command immune to OOM kills.
  const isImmune = readProcessFile('self', 'oom_score_adj')?.trim() === '-1000';
  return [
    'echo 0 >&4',
    ...(isImmune ? ['echo 0 >/proc/self/oom_score_adj'] : []),
    `printf '${readyLine}' >&3`,
    'exec 2>&5 3>&- 4>&- 5>&-',
    ...(nofile ? [`ulimit -n ${nofile}`] : []),
    'exec "$@"',
  ].join(' && ');
}

/** A shell adds, drops and rewrites variables. So they pass through it under numbers, and `env` restores them. */
function withExactEnvironment({ argv, env }: Command): Command {
  // `env` would take a program whose path holds `=` for an assignment.
  const program = argv[0]?.includes('=') ? ['nice', '-n', '0', ...argv] : argv;
  if (!canEnvSplit()) {
    const { [markerVariable]: marker, ...rest } = env;
    return { argv: ['env', `${markerVariable}=${marker}`, ...program], env: rest };
  }
  const entries = Object.entries(env).map(([name, value], index) => [`E${index}`, `${name}=${value}`]);
  const references = entries.map(([carrier]) => `\${${carrier}}`).join(' ');
  return { argv: [envProgram, '-S', `-i -- ${references}`, ...program], env: Object.fromEntries(entries) };
}

export function launchLine(command: Command, group: string, nofile: number | undefined, seal: string[]): Command {
  const { argv, env } = withExactEnvironment(command);
  const stages =
    seal.length === 0
      ? [`${prologue} && ${entry(nofile)}`, 'limit-action', group]
      : [`${prologue} && exec "$@"`, 'limit-action', group, ...seal, '/bin/sh', '-c', entry(nofile), 'limit-action'];
  return { argv: ['/bin/sh', '-c', ...stages, ...argv], env, cwd: command.cwd };
}
