#!/bin/bash
# Stands in for the runner's listener: reads .path and .env once, then starts a worker for each job.
[ -f .path ] && PATH=$(<.path)
if [ -f .env ]; then
  while IFS= read -r line || [ -n "$line" ]; do
    line=${line%$'\r'}
    [[ $line == ?*=* ]] && export "${line?}"
  done <.env
fi
export RUNNER_ROOT=$PWD
exec /usr/bin/socat "UNIX-LISTEN:$1,fork,unlink-early,backlog=64,mode=666" EXEC:/opt/test/Runner.Worker,nofork
