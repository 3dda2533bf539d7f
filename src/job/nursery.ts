import { type FSWatcher, watch } from 'node:fs';
import type { Cgroup } from '../cgroup/cgroup';
import type { Identity } from '../proc/identity';
import { argumentsOf, readStat, variablesOf } from '../proc/read';

/** Processes of one step that are still beside the worker. */
export interface Litter {
  /** The same for all processes of one step. */
  key: string;
  /** The worker's own child, unless it has ended. */
  first: Identity | undefined;
  pids: number[];
  variable(name: string): string | undefined;
}

interface Keeper {
  /** The key of the step that a process has already been given to. */
  keyOf(pid: number): string | undefined;
  /** Whether these are the arguments of one of our own short steps, which stay where the limits can't starve them. */
  isOurs(argv: string[]): boolean;
  take(litter: Litter): void;
  /** Whether a step must be found before it can start workers. */
  isPaced(): boolean;
  /** At each look, with whether the worker is still here. */
  onLook(hasWorker: boolean): void;
  /** The worker is about to start a step, so the one before has ended. */
  onBoundary(): void;
}

const urgentPause = 10;
const eagerPause = 50;
const idlePause = 250;
const eagerSeconds = 3;

/** Finds the steps that the worker starts, so that each can be moved to a group of its own. */
export class Nursery {
  private readonly workerArguments: string;
  private readonly spared = new Set<string>();
  private keys = new Map<number, string>();
  private unready = new Set<number>();
  private watcher: FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;
  private eagerUntil = 0;
  private isStepDue = false;

  /** The worker makes files in `commandsFolder` just before each step. */
  constructor(
    private readonly group: Cgroup,
    private readonly worker: Identity,
    commandsFolder: string | undefined,
    private readonly keeper: Keeper,
  ) {
    this.workerArguments = argumentsOf(worker.pid).join('\0');
    try {
      const onChange = (event: string, name: string | null): void => {
        if (event !== 'rename' || !name?.startsWith('save_state')) return;
        this.expectSteps();
        keeper.onBoundary();
      };
      if (commandsFolder) this.watcher = watch(commandsFolder, onChange).on('error', () => this.stopWatching());
    } catch {
      // Out of inotify watches: we look often all the time.
    }
    this.expectSteps();
  }

  expectSteps(): void {
    const wasIdle = process.uptime() >= this.eagerUntil;
    this.eagerUntil = process.uptime() + eagerSeconds;
    this.isStepDue = true;
    if (wasIdle || this.keeper.isPaced()) this.schedule();
  }

  spare(key: string): void {
    this.spared.add(key);
  }

  /** Until no process is left that forked while its parent was being moved. */
  look(): void {
    const handled = new Set([this.worker.pid]);
    const known = this.keys;
    const wasUnready = this.unready;
    [this.keys, this.unready] = [new Map(), new Set()];
    let pids = this.group.processes();
    const hasWorker = pids.includes(this.worker.pid);
    for (let round = 0; round < 50; round++, pids = this.group.processes()) {
      const litters = new Map<string, Litter>();
      for (const pid of pids.filter((listed) => !handled.has(listed))) {
        handled.add(pid);
        const key = known.get(pid);
        if (key !== undefined && this.spared.has(key)) this.keys.set(pid, key);
        else this.sort(pid, litters, wasUnready.has(pid));
      }
      if (litters.size === 0) break;
      this.isStepDue = false;
      for (const litter of litters.values()) this.keeper.take(litter);
    }
    this.keeper.onLook(hasWorker);
  }

  close(): void {
    clearTimeout(this.timer);
    this.eagerUntil = Infinity;
    this.stopWatching();
  }

  private sort(pid: number, litters: Map<string, Litter>, wasUnready: boolean): void {
    const stat = readStat(pid);
    if (!stat) return;
    const isFirst = stat.parent === this.worker.pid;
    const argv = isFirst ? argumentsOf(pid) : [];
    // Between fork and exec it looks like the worker, or like nothing.
    if (isFirst && !wasUnready && ['', this.workerArguments].includes(argv.join('\0'))) {
      this.unready.add(pid);
      return;
    }
    const inherited = isFirst ? undefined : (this.keys.get(stat.parent) ?? this.keeper.keyOf(stat.parent));
    const variable = inherited ? () => undefined : variablesOf(pid);
    const key = inherited ?? variable('GITHUB_STATE') ?? `process ${pid}`;
    this.keys.set(pid, key);
    if (isFirst && this.keeper.isOurs(argv)) this.spare(key);
    if (this.spared.has(key)) return;
    const litter = litters.get(key) ?? { key, first: undefined, pids: [], variable };
    if (isFirst) litter.first = { pid, startTime: stat.startTime };
    litter.pids.push(pid);
    litters.set(key, litter);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const isEager = !this.watcher || process.uptime() < this.eagerUntil;
    const isUrgent = this.isStepDue && process.uptime() < this.eagerUntil && this.keeper.isPaced();
    this.timer = setTimeout(
      () => {
        this.schedule();
        this.look();
      },
      isUrgent ? urgentPause : isEager ? eagerPause : idlePause,
    );
  }

  private stopWatching(): void {
    this.watcher?.close();
    this.watcher = undefined;
  }
}
