import { mkdirSync } from 'node:fs';
import type { Cap } from '../plan/host-facts';
import { type Controller, limitEntries, type PerLimit } from '../plan/limits';
import { pause } from '../proc/pause';
import { errorCode } from '../text/errors';
import { has, read, readWords, write } from './files';
import { encodeLimit, isHostRoot, limitFiles } from './limit-files';
import { homeName } from './names';
import { visibleCopies } from './visibility';

const useful: Controller[] = ['memory', 'pids', 'cpu'];
const mostAttempts = 200;

function listed(group: string, file: string): Controller[] {
  const words = readWords(group, file);
  return useful.filter((controller) => words.includes(controller));
}

export const offeredControllers = (group: string): Controller[] => listed(group, 'cgroup.controllers');
export const enabledControllers = (group: string): Controller[] => listed(group, 'cgroup.subtree_control');

/** Lets the children of `group` use every controller it is offered. Safe when many runs do so at once. */
export function enableControllers(group: string): void {
  const enabled = enabledControllers(group);
  const missing = offeredControllers(group).filter((controller) => !enabled.includes(controller));
  for (const controller of missing) {
    try {
      enable(group, controller);
    } catch (error) {
      // Real-time processes block `cpu`. A run that needs it is refused when it finds it missing.
      if (controller !== 'cpu' || errorCode(error) !== 'EINVAL') throw error;
    }
  }
}

function enable(group: string, controller: Controller): void {
  for (let attempt = 1; ; attempt++) {
    // Always first: `+pids` succeeds on a group with processes, and leaves its children unusable.
    if (!isHostRoot(group)) moveProcessesHome(group);
    try {
      write(group, 'cgroup.subtree_control', `+${controller}`);
      return;
    } catch (error) {
      // A process forked, or is still exiting, since we looked.
      if (errorCode(error) !== 'EBUSY' || attempt === mostAttempts) throw error;
      pause(5);
    }
  }
}

function moveProcessesHome(group: string): void {
  const home = `${group}/${homeName}`;
  // Processes of other pid namespaces are listed as 0, which would move us instead.
  for (const pid of readWords(group, 'cgroup.procs').filter((word) => word !== '0')) {
    mkdirSync(home, { recursive: true });
    try {
      write(home, 'cgroup.procs', pid);
    } catch (error) {
      if (errorCode(error) !== 'ESRCH') throw error;
    }
  }
}

/** Keeps the limits of `group` in sight of the processes that were moved out of it. */
export function showLimitsAtHome(group: string, enclosing: PerLimit<Cap>): void {
  const home = `${group}/${homeName}`;
  for (const [name, value] of limitEntries(visibleCopies(enclosing))) {
    const file = limitFiles[name as 'memory' | 'cpus'];
    const text = encodeLimit(name, value);
    if (!has(home, file) || read(home, file) === text) continue;
    try {
      write(home, file, text);
    } catch (error) {
      // A run under sudo made this group; its copies will do.
      if (errorCode(error) !== 'EACCES') throw error;
    }
  }
}
