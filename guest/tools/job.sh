# shellcheck shell=bash
# What a job's script can call. It runs in the runner's unit, where the runner's own worker would.

# Each process costs much under emulation, so these functions start few.
job=/var/tmp/job.$SRANDOM
mkdir -m 700 "$job"{,/work,/temp,/steps}
cd "$job/work" || exit
export GITHUB_WORKSPACE=$job/work RUNNER_TEMP=$job/temp GITHUB_JOB=build RUNNER_ENVIRONMENT=self-hosted
export PATH=/opt/test/bin:/usr/bin:/bin

# start NAME COMMAND...: begins a step, and leaves its pid in $pid.
start() {
  local step=$job/steps/$1 file
  shift
  mkdir "$step"
  for file in output state summary path; do : >"$step/$file"; done
  # Without job control, `&` would leave SIGINT and SIGQUIT ignored. The `env` under test is not ours to use.
  set -m
  busybox env GITHUB_OUTPUT="$step/output" GITHUB_STATE="$step/state" GITHUB_STEP_SUMMARY="$step/summary" \
    GITHUB_PATH="$step/path" "$@" </dev/null >>"$step/log" 2>&1 &
  pid=$!
  set +m
  echo 500 2>/dev/null >/proc/$pid/oom_score_adj
  echo $pid >"$step/pid"
}

# finish NAME: waits for a step, and applies its additions to PATH.
finish() {
  local step=$job/steps/$1 folder
  wait "$(<"$step/pid")" 2>/dev/null
  echo $? >"$step/exit"
  while read -r folder; do PATH=$folder:$PATH; done <"$step/path"
}

# state NAME KEY: the last value that a step saved.
state() {
  local value
  find_entry "$job/steps/$1/state" "$2"
  echo "$value"
}

# find_entry FILE KEY: leaves its last value in $value.
find_entry() {
  local line
  value=
  [ -f "$1" ] || return 0
  while IFS= read -r line; do
    case $line in "$2="*) value=${line#*=} ;; "$2<<"*) IFS= read -r value ;; esac
  done <"$1"
}

await() { for _ in {1..600}; do [ -e "$1" ] && return || sleep 0.1; done; return 1; }

groups_left() { find /sys/fs/cgroup -type d \( -name 'limit-action.run.*' -o -name 'limit-action.job.*' \) 2>/dev/null; }

own_unit() { sed 's|^0::|/sys/fs/cgroup|; s|/limit-action.home$||' /proc/self/cgroup; }

print_steps() {
  local step file value
  for step in "$job"/steps/*/; do
    [ -d "$step" ] || continue
    printf '\0%s' "$step"
    for file in exit log output summary; do
      if [ -f "$step$file" ]; then printf '\0%s' "$(<"$step$file")"; else printf '\0'; fi
    done
    find_entry "${step}output" report-path
    [ -f "${step}report.json" ] && value=${step}report.json
    if [ -f "$value" ]; then printf '\0%s' "$(<"$value")"; else printf '\0'; fi
  done
  cd / && rm -rf "$job"
}
