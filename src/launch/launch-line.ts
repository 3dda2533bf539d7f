import { dropCopiesAtHome, openMembers, stopAll } from '../cgroup/shell-lines';
import { Refusal } from '../plan/refusal';
import { findProgram } from '../proc/programs';
import { shellWord } from '../text/quote';
import { carry } from './carriers';
import type { Command } from './command';
import type { Confinement } from './confinement';

// The launcher is a shell, because Node can't run code between fork and exec, and takes a child that died of a
// real-time signal for one that passed. It stays outside the group, as the command's parent. Its stderr is a channel to
// the supervisor, on which it says `ready PID` and `exit CODE`. The command waits for a line at the gate, a second channel.

export interface LaunchLine {
  argv: string[];
  env: NodeJS.ProcessEnv;
  /** Where the launcher wants the channel. It swaps that with its stderr. */
  channelDescriptor: number;
  gateDescriptor: number;
}

/** Ends the group if the supervisor goes without a word. */
function watchdog({ graceSeconds, afterDeath = [] }: Confinement, stderr: number): string {
  return `(
trap '' HUP INT QUIT TERM TSTP PIPE
read -r _la_word <&2 && exit
exec 2>/dev/null
PATH=/usr/bin:/bin:$PATH
${[dropCopiesAtHome, stopAll(graceSeconds), ...afterDeath].join('\n')}
) >/dev/null ${stderr}>&- &`;
}

export function launchLine(command: Command, confinement: Confinement | undefined): LaunchLine {
  const { descriptors = [], ignoredSignals = [], softNofile } = command.inheritance ?? {};
  const { env, argv, preparation, restoration } = carry(command);
  const free = Array.from({ length: descriptors.length + 3 }, (_, index) => index + 3);
  const [stderr = 3, gate = 4, members = 5] = free.filter((descriptor) => !descriptors.includes(descriptor));
  const shell = members > 9 ? shellForHighDescriptors() : ['/bin/sh'];

  // Confirming comes after entering, and fails if nobody listens: so no command starts unlimited or unwatched.
  const entry = [
    ...(confinement ? [`echo 0 >&${members}`, `exec ${members}>&-`] : []),
    ...(confinement ? [`{ echo ${confinement.oomScore} >/proc/self/oom_score_adj || :; }`] : []),
    ...(confinement?.nofile ? [`ulimit -n ${confinement.nofile}`] : softNofile ? [`ulimit -Sn ${softNofile}`] : []),
    'read -r _la_pid _la_rest </proc/self/stat',
    ...restoration,
    `read -r _la_rest <&${gate}`,
    `exec ${gate}<&-`,
    'echo "ready $_la_pid" >&2',
    ...(ignoredSignals.length > 0 ? [`trap '' ${ignoredSignals.join(' ')}`] : []),
    `exec 2>&${stderr} ${stderr}>&-`,
    'exec "$@"',
  ].join(' && ');
  const sealed = confinement?.seal.length
    ? `exec ${[...confinement.seal, ...shell, '-c', entry, 'limit-action'].map(shellWord).join(' ')} "$@"`
    : entry;
  const script = [
    `exec ${members}>&2 2>&${stderr} ${stderr}>&${members} ${members}>&-`,
    'trap : HUP INT QUIT TERM USR1 USR2 ALRM',
    ...preparation.map((line) => `${line} || exit`),
    ...(confinement ? [`_la_group=${shellWord(confinement.group)}`, watchdog(confinement, stderr)] : []),
    `(${confinement ? `${openMembers(members)} && ` : ''}${sealed})`,
    'echo "exit $?" >&2',
  ].join('\n');
  return {
    argv: [...shell, '-c', script, 'limit-action', ...argv],
    env,
    channelDescriptor: stderr,
    gateDescriptor: gate,
  };
}

/** Dash knows only the descriptors up to 9. */
function shellForHighDescriptors(): string[] {
  const bash = findProgram('bash');
  if (bash) return [bash, '--posix'];
  throw new Refusal(['The descriptors 3 to 9 are nearly all in use. Close three of them, or install `bash`.']);
}
