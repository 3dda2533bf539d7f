import { Cgroup } from '../cgroup/cgroup';
import { countMemoryEvents, readTasksInUse } from '../cgroup/counters';
import type { Findings } from '../judge/findings';
import { Culprits, type ProcessUsage } from '../measure/culprits';
import { type Heap, heapRule, optionVariables, runtimeOf } from '../measure/heaps';
import { MiB } from '../plan/units';
import { toolOfClient, toolsServedOutside } from '../proc/daemons';
import { argumentsOf, childrenOf, variablesOf } from '../proc/read';
import { readUsage } from '../proc/usage';
import type { MemoryMonitor } from './memory-monitor';
import type { Moment, Monitor } from './parts';
import type { Stopper } from './stopper';

const longestUsualPause = 2;
// A look costs in step with the number of processes, so the pause after it does too.
const pausePerProcess = 0.05;
const pausePerProcessWhileGrowing = 0.005;

interface Surroundings {
  /** All that is under the same limits. */
  inside: Cgroup;
  onChildElsewhere(pid: number): void;
  memory: Pick<MemoryMonitor, 'noteLook'>;
  stopper: Pick<Stopper, 'hasSignalled'>;
}

/** Looks at the group's processes now and then, and sooner when memory has grown. */
export class Census implements Monitor {
  readonly subject = 'the list of processes';
  private readonly culprits = new Culprits();
  /** Tools seen that may hand their work to a daemon. */
  private readonly clients = new Set<string>();
  private last = { seconds: -Infinity, processes: 0, needed: 0 };
  private readonly heaps = new Map<string, Heap>();
  /** Of the processes of the last look that have a runtime with a heap. */
  private heapRules = new Map<number, ReturnType<typeof heapRule>>();
  private zombies = 0;
  private kills = 0;
  private mostNeeded = 0;
  private victim: ProcessUsage | undefined;
  private outsideDaemons: string[] = [];

  constructor(
    private readonly group: Cgroup,
    private readonly surroundings: Surroundings,
  ) {}

  sample({ seconds, memory, isOver }: Moment): void {
    const { inside, onChildElsewhere } = this.surroundings;
    if (isOver) {
      if (!this.group.isPopulated()) this.countZombies([]);
      this.outsideDaemons = toolsServedOutside(this.clients, (pid) => inside.contains(Cgroup.of(inside.tree, pid)));
      return;
    }
    const needed = memory?.resident ?? 0;
    const hasGrown = needed > Math.max(1.1 * this.mostNeeded, this.mostNeeded + 2 * MiB);
    // A new phase of the build, which the timeline is to name.
    const hasShifted = Math.abs(needed - this.last.needed) > Math.max(this.mostNeeded / 4, 8 * MiB);
    const usual = hasShifted ? 0 : Math.min(longestUsualPause, this.last.seconds / 2);
    const pause = hasGrown
      ? this.last.processes * pausePerProcessWhileGrowing
      : Math.max(usual, this.last.processes * pausePerProcess);
    if (seconds - this.last.seconds < pause) return;

    const pids = new Set(this.group.processesBelow());
    const usages = [...pids].flatMap((pid) => {
      const usage = readUsage(pid);
      const tool = usage && toolOfClient(pid, usage.name);
      if (tool) this.clients.add(tool);
      for (const child of childrenOf(pid)) if (!pids.has(child)) onChildElsewhere(child);
      return usage ?? [];
    });
    const killsBefore = this.kills;
    // The kernel counts a kill before it sends the signal.
    this.kills = countMemoryEvents(this.group, 'oom_kill');
    this.culprits.add(usages, this.kills > killsBefore);
    this.noteHeaps(usages);
    this.countZombies(usages);
    this.surroundings.memory.noteLook(this.culprits.largestMappedBytes, this.culprits.latest.holder);
    this.last = { seconds, processes: pids.size, needed };
    this.mostNeeded = Math.max(this.mostNeeded, needed);
  }

  get codeBytes(): number {
    return this.culprits.latest.codeBytes;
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
      drivers: [...culprits.drivers],
      finishedBytes: culprits.finishedBytes(),
      heaps: [...this.heaps.values()],
      zombies: this.zombies,
    };
  }

  /** The group counts them, but does not list them. */
  private countZombies(usages: ProcessUsage[]): void {
    // Those that we have ended are none of the build's doing.
    if (this.surroundings.stopper.hasSignalled) return;
    const living = usages.reduce((sum, { threads }) => sum + threads, 0);
    const unlisted = (readTasksInUse(this.group) ?? 0) - living;
    // Those born during the look are unlisted too.
    const newborn = unlisted > this.zombies + 2 ? this.group.processesBelow().length - usages.length : unlisted;
    this.zombies = Math.max(this.zombies, unlisted - Math.max(0, newborn));
  }

  /** Command lines and variables are matched, never kept. */
  private noteHeaps(usages: ProcessUsage[]): void {
    const known = this.heapRules;
    this.heapRules = new Map();
    for (const { pid, name, peakResidentBytes: bytes } of usages) {
      const runtime = runtimeOf(name);
      if (!runtime) continue;
      const options = () => [...optionVariables[runtime].map(variablesOf(pid)), ...argumentsOf(pid)].join(' ');
      const rule = known.has(pid) ? known.get(pid) : heapRule(runtime, options());
      this.heapRules.set(pid, rule);
      const largest = this.heaps.get(runtime);
      if (rule && bytes / rule.share > (largest ? largest.bytes / largest.share : 0)) {
        this.heaps.set(runtime, { runtime, name, bytes, ...rule });
      }
    }
  }
}
