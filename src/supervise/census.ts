import { Cgroup } from '../cgroup/cgroup';
import type { Findings } from '../judge/findings';
import { Culprits, type ProcessUsage } from '../measure/culprits';
import { MiB } from '../plan/units';
import { toolOfClient, toolsServedOutside } from '../proc/daemons';
import { childrenOf } from '../proc/read';
import { readUsage } from '../proc/usage';
import type { Moment, Monitor } from './parts';

const longestUsualPause = 2;
// A look costs in step with the number of processes, so the pause after it does too.
const pausePerProcess = 0.05;
const pausePerProcessWhileGrowing = 0.005;

interface Surroundings {
  /** All that is under the same limits. */
  inside: Cgroup;
  onChildElsewhere(pid: number): void;
  onMapped(bytes: number): void;
}

/** Looks at the group's processes now and then, and sooner when memory has grown. */
export class Census implements Monitor {
  readonly subject = 'the list of processes';
  private readonly culprits = new Culprits();
  /** Tools seen that may hand their work to a daemon. */
  private readonly clients = new Set<string>();
  private last = { seconds: -Infinity, processes: 0 };
  private mostNeeded = 0;
  private victim: ProcessUsage | undefined;
  private outsideDaemons: string[] = [];

  constructor(
    private readonly group: Cgroup,
    private readonly surroundings: Surroundings,
  ) {}

  sample({ seconds, memory, isOver }: Moment): void {
    const { inside, onChildElsewhere, onMapped } = this.surroundings;
    if (isOver) {
      this.outsideDaemons = toolsServedOutside(this.clients, (pid) => inside.contains(Cgroup.of(inside.tree, pid)));
      return;
    }
    const needed = memory?.resident ?? 0;
    const hasGrown = needed > Math.max(1.1 * this.mostNeeded, this.mostNeeded + 2 * MiB);
    const pause = hasGrown
      ? this.last.processes * pausePerProcessWhileGrowing
      : Math.max(Math.min(longestUsualPause, this.last.seconds / 2), this.last.processes * pausePerProcess);
    if (seconds - this.last.seconds < pause) return;

    const pids = new Set(this.group.processesBelow());
    const usages = [...pids].flatMap((pid) => {
      const usage = readUsage(pid);
      const tool = usage && toolOfClient(pid, usage.name);
      if (tool) this.clients.add(tool);
      for (const child of childrenOf(pid)) if (!pids.has(child)) onChildElsewhere(child);
      return usage ?? [];
    });
    this.culprits.add(usages);
    onMapped(this.culprits.largestMappedBytes);
    this.last = { seconds, processes: pids.size };
    this.mostNeeded = Math.max(this.mostNeeded, needed);
  }

  /** For the moment after an OOM kill. Returns the likely victim's name. The first is the one that is reported. */
  noteKill(): string | undefined {
    const victim = this.culprits.likelyVictim();
    this.victim ??= victim;
    return victim?.name;
  }

  findings(): Partial<Findings> {
    const { culprits, victim, outsideDaemons } = this;
    return {
      largest: culprits.largest(),
      likelyVictim: victim ? { name: victim.name, bytes: victim.residentBytes } : null,
      busiest: culprits.busiest,
      hugeTlb: culprits.hugeTlbBytes,
      outsideDaemons,
    };
  }
}
