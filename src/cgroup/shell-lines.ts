import { homeName, stepsName, workerName } from './names';

// What our shells do to a group, whose folder is in `$_la_group`. They act where Node can't: between fork and exec, and
// after the supervisor's death.

export const openMembers = (descriptor: number): string => `exec ${descriptor}>"$_la_group/cgroup.procs"`;

const members = '$(find "$_la_group" -name cgroup.procs -exec cat {} +)';

/** Pacing stops processes, and freezes a group for moments. */
export const resumeAll = `find "$_la_group" -name cgroup.freeze -exec sh -c 'for f; do echo 0 >"$f"; done' sh {} +
kill -CONT ${members}`;

/** SIGTERM, then SIGKILL. */
export const stopAll = (graceSeconds: number): string => `kill -TERM ${members}; ${resumeAll}
_la_left=${Math.ceil(graceSeconds * 5)}
while [ $((_la_left -= 1)) -ge 0 ] && grep -q 'populated 1' "$_la_group/cgroup.events"; do sleep 0.2; done
echo 1 >"$_la_group/cgroup.kill" || while kill -9 ${members}; do :; done`;

export const removeAll = `for _ in 1 2 3 4 5; do find "$_la_group" -depth -type d -exec rmdir {} + && break; sleep 1; done`;

/** With nobody left to move a job's steps, their limit must hold where they are born, with room for the worker's threads. */
export const limitTasksBesideWorker = `read -r _la_most <"$_la_group/${stepsName}/pids.max" && [ "$_la_most" != max ] &&
  echo $((_la_most + 64)) >"$_la_group/${workerName}/pids.max"`;

/** Nobody is left to keep these up to date. */
export const dropCopiesAtHome = `for _la_file in memory.max memory.high cpu.max; do
  echo max >"\${_la_group%/*}/${homeName}/$_la_file"
done`;
