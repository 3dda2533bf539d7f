import { proxyPrefix } from '../proc/daemons';
import { shellWord } from '../text/quote';
import type { Endpoint } from './docker/endpoint';
import type { Files } from './folder';

/** These start no work, and copying all their bytes would slow them down. */
const bulkGoesDirect = `verb=$1; [ "$1" = image ] || [ "$1" = container ] && verb=$2
case $verb in load | save | import | export | cp)
  case $DOCKER_HOST in */docker.sock) DOCKER_HOST=\${DOCKER_HOST%/*}/daemon.sock ;; esac
esac`;

/**
 * `DOCKER_HOST` outranks contexts, so with ours set, a script that chose another context would deploy to this host.
 * `context` is the one in use at the start, unless `DOCKER_HOST` was set then too.
 */
export function dockerScript(real: string, files: Files, context: Endpoint['context'] | undefined): string {
  const run = `exec ${shellWord(real)} "$@"`;
  const followContext = `[ "$1" = context ] && unset DOCKER_HOST && ${run}
chosen=$DOCKER_CONTEXT config=\${DOCKER_CONFIG:-$HOME/.docker}/config.json
[ -z "$chosen" ] && [ -r "$config" ] && chosen=$(command -p sed -n 's/.*"currentContext" *: *"\\([^"]*\\)".*/\\1/p' "$config")
case $chosen in '' | ${shellWord(context ?? '')}) ;; *) unset DOCKER_HOST; elsewhere ;; esac`;
  return `#!/bin/sh
elsewhere() { true 2>/dev/null >${shellWord(files.elsewhere)}; }
case $1 in -H* | --host* | -c* | --context*) elsewhere ;; esac
case $DOCKER_HOST in unix://${proxyPrefix}*) ;; *) elsewhere; ${run} ;; esac
${context === undefined ? '' : followContext}
${bulkGoesDirect}
${run}
`;
}

const askForRoom = `require("net").connect(process.argv[1]).on("error", () => {}).on("data", (answer) => process.stdout.write(answer)).write(process.argv[2])`;

/**
 * With the `cgroupfs` manager, rootless Podman stays where it is, and makes each container's group beside its own. So
 * the supervisor first moves it one level down. Remote mode has no such flag.
 */
export function podmanScript(real: string, files: Files, homeName: string): string {
  const run = (flag: string): string => `exec ${shellWord(real)} ${flag}"$@"`;
  return `#!/bin/sh
case $1 in -r | --remote* | --url* | -c | --connection*) ${run('')} ;; esac
[ -z "$CONTAINER_HOST$CONTAINER_CONNECTION" ] && [ -S ${shellWord(files.podmanSocket)} ] || ${run('')}
if ! { [ -e ${shellWord(`${files.podmanSocket}.used`)} ] && command -p grep -q '/${homeName}$' /proc/$$/cgroup; }; then
  fault=$(NODE_OPTIONS= ${shellWord(process.execPath)} -e '${askForRoom}' ${shellWord(files.podmanSocket)} $$ </dev/null)
  [ -z "$fault" ] || { printf '%s\\n' "$fault" >&2; exit 125; }
  true >${shellWord(`${files.podmanSocket}.used`)}
fi
${run('--cgroup-manager=cgroupfs ')}
`;
}

/** For a watchdog whose supervisor has died: what is still running goes straight to the daemon. */
export const bypassLine = ({ daemon, dockerSocket, podmanSocket }: Files): string =>
  `rm -f ${shellWord(podmanSocket)}; ln -sf ${shellWord(daemon)} ${shellWord(dockerSocket)}`;

/** For the same, once the run is over. Without `docker`, the next run does this. */
export function cleanUpLine(docker: string | undefined, files: Files, graceSeconds: number): string {
  const started = shellWord(files.started);
  const stop = `DOCKER_HOST=${shellWord(`unix://${files.daemon}`)} ${shellWord(docker ?? '')} stop -t ${Math.ceil(graceSeconds)}`;
  const remove = `rm -rf ${shellWord(files.folder)}`;
  return docker ? `[ -s ${started} ] && ${stop} $(cat ${started}); ${remove}` : `[ -s ${started} ] || ${remove}`;
}
