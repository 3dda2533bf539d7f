import { proxyPrefix } from '../proc/daemons';
import { runnersPathFolder } from './places';

/**
 * The runner starts a job's `container:` and `services:` with the `docker` on its own PATH, which no hook can change.
 * This one leads it to the job's supervisor. A job's group and its folder have one name, with the supervisor's pid in it.
 */
export const runnersDockerScript = `#!/bin/sh
# Written by limit-action. Without a live supervisor, it changes nothing.
if { read -r parent </proc/$PPID/comm; } 2>/dev/null && [ "$parent" = Runner.Worker ]; then
  job=$(command -p sed -n 's|^0::.*/\\(limit-action\\.job\\.[0-9]*\\.[0-9]*-[0-9]*\\).*|\\1|p' /proc/$$/cgroup)
  base=${proxyPrefix}$(command -p id -u) pid=\${job##*.}
  if [ -n "$job" ] && [ -O "$base" ] && [ -S "$base/$job/docker.sock" ] && [ -d "/proc/\${pid%-*}" ]; then
    case $DOCKER_HOST in '' | unix://*) export DOCKER_HOST="unix://$base/$job/docker.sock" ;; esac
  fi
fi
set -f; IFS=:; is_past=
for folder in $PATH; do
  [ -n "$is_past" ] && [ "$folder" != ${runnersPathFolder} ] && [ -x "$folder/docker" ] && exec "$folder/docker" "$@"
  [ "$folder" = ${runnersPathFolder} ] && is_past=yes
done
command -p docker "$@"
`;
