import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Cgroup } from '../cgroup/cgroup';
import { limitTasksBesideWorker, removeAll, resumeAll, stopAll } from '../cgroup/shell-lines';
import { usualGrace } from '../plan/options';

/**
 * Acts if a job's supervisor goes without a word. The kernel still holds the limits, so the steps go on. But the report
 * must not stand, and the groups must go when the job does.
 */
export class JobWatchdog {
  private readonly pipe: Socket;

  /** `atDeath` and `atEnd` are more shell lines. */
  constructor(group: Cgroup, runnerPid: number, { atDeath = '', atEnd = '' } = {}) {
    const script = `trap '' HUP INT TERM
_la_group=$1
while read -r line; do [ "$line" = done ] && exit; report=$line; done
[ -z "$report" ] || true >"$report"
${resumeAll}
${limitTasksBesideWorker}
${atDeath}
while [ -d "$_la_group" ] && [ -d "/proc/$2" ]; do sleep 1; done
${[stopAll(usualGrace), atEnd, removeAll].join('\n')}`;
    const child = spawn('/bin/sh', ['-c', script, 'limit-action', group.folder, String(runnerPid)], {
      cwd: '/',
      env: { PATH: '/usr/bin:/bin' },
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.on('error', () => {}).unref();
    this.pipe = (child.stdin as Socket).on('error', () => {});
  }

  guardReport(path: string): void {
    if (!path.includes('\n')) this.pipe.write(`${path}\n`);
  }

  dismiss(): void {
    this.pipe.end('done\n');
  }
}
