import { processesBelow } from '../cgroup/members';
import { Culprits } from '../measure/culprits';
import { MiB } from '../plan/units';
import { toolOfClient } from '../proc/daemons';
import { childrenOf } from '../proc/read';
import { readUsage } from '../proc/usage';

const longestUsualPause = 2;
// A look costs in step with the number of processes, so the pause after it does too.
const pausePerProcess = 0.05;
const pausePerProcessWhileGrowing = 0.005;

/** Looks at the group's processes now and then, and sooner when memory has grown. */
export class Census {
  readonly culprits = new Culprits();
  /** Tools seen that may hand their work to a daemon. */
  readonly clients = new Set<string>();
  private last = { seconds: -Infinity, processes: 0 };
  private mostNeeded = 0;

  constructor(
    private readonly group: string,
    private readonly onChildElsewhere: (pid: number) => void,
  ) {}

  takeIfDue(seconds: number, needed: number): void {
    const hasGrown = needed > Math.max(1.1 * this.mostNeeded, this.mostNeeded + 2 * MiB);
    const pause = hasGrown
      ? this.last.processes * pausePerProcessWhileGrowing
      : Math.max(Math.min(longestUsualPause, this.last.seconds / 2), this.last.processes * pausePerProcess);
    if (seconds - this.last.seconds < pause) return;

    const pids = new Set(processesBelow(this.group));
    const usages = [...pids].flatMap((pid) => {
      const usage = readUsage(pid);
      const tool = usage && toolOfClient(pid, usage.name);
      if (tool) this.clients.add(tool);
      for (const child of childrenOf(pid)) if (!pids.has(child)) this.onChildElsewhere(child);
      return usage ?? [];
    });
    this.culprits.add(usages);
    this.last = { seconds, processes: pids.size };
    this.mostNeeded = Math.max(this.mostNeeded, needed);
  }
}
