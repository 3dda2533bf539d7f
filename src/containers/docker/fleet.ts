import { writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Cgroup } from '../../cgroup/cgroup';
import { kindOf } from '../../cgroup/names';
import { waitUntil } from '../../proc/waiting';
import type { Dismissal, Starter } from '../holder';
import type { Ledger, Member } from '../ledger';
import type { ContainerEvent, DockerApi, Inspection } from './api';
import { askedLabel } from './requests';
import { changesFor, heldTo, memoryLimitOf, type Resources, resourcesOf } from './resources';

export const builderPrefix = 'buildx_buildkit_';

/** A builder serves later steps. Testcontainers' reaper removes a test's networks and volumes, and then ends itself. */
export const outlivesRun = (name: string, labels: Record<string, string> | null | undefined): boolean =>
  name.replace('/', '').startsWith(builderPrefix) || labels?.['org.testcontainers.ryuk'] === 'true';

interface Started {
  /** The classic builder tells only an id's start. */
  id: string;
  name: string;
  image: string | null;
  memoryLimit: number;
  starter: Starter;
  outlivesRun: boolean;
  restartPolicy: string;
  /** How to give it back the limits that it had, if it is not the run's alone. */
  undo: Resources | undefined;
  /** Undefined while it is known not to run. */
  member?: Member | undefined;
  isRunning?: boolean;
  wasSignalled?: boolean;
  /** The run has asked for a start that is yet to come. */
  isAwaited?: boolean;
  stopping?: Promise<void> | undefined;
}

/** The Docker containers that a run has started. */
export class Fleet {
  private readonly started = new Map<string, Started>();
  private hasFoundOne = false;
  private events: Promise<IncomingMessage> | undefined;

  /** `listFile` is for whoever cleans up if this process dies. */
  constructor(
    private readonly api: DockerApi,
    private readonly ledger: Ledger,
    private readonly listFile: string,
    private readonly isInSight: () => Promise<boolean>,
  ) {}

  has(id: string): boolean {
    return this.started.has(id);
  }

  /** For just before a container is started. One that runs already belongs to whoever started it. */
  async admit(container: string, isHeld: boolean): Promise<void> {
    const [seen] = await Promise.all([this.api.inspect(container), this.listen()]);
    const known = seen && this.started.get(seen.Id);
    if (known) Object.assign(known, { isAwaited: true, stopping: undefined });
    if (!seen || seen.State.Running) return;
    const { Id: id, Name, Config, HostConfig } = seen;
    const has = resourcesOf(HostConfig);
    const labelled = askedOf(seen);
    const asked = labelled ?? has;
    const wanted = heldTo(isHeld ? has : asked, this.ledger.holder.plan().limits);
    const changes = changesFor(has, wanted);
    if (changes) await this.api.update(id, changes);
    const outlives = outlivesRun(Name, Config.Labels);
    this.enlist({
      id,
      name: Name.replace('/', ''),
      image: Config.Image,
      memoryLimit: memoryLimitOf(wanted),
      starter: this.ledger.holder.starter(),
      outlivesRun: outlives,
      restartPolicy: HostConfig.RestartPolicy?.Name || 'no',
      undo: known?.undo ?? (outlives || !labelled ? changesFor(wanted, asked) : undefined),
    });
  }

  /** For the container of a `RUN` line, which the classic builder starts itself. */
  admitBuildLine(id: string, memoryLimit: number): void {
    const starter = this.ledger.holder.starter();
    const line = { id, name: id, image: null, memoryLimit, starter, outlivesRun: false, restartPolicy: 'no' };
    const one = this.enlist({ ...line, undo: undefined });
    // The daemon may have told of its start already, or may be about to.
    if (this.place(one)) this.onStart(one);
  }

  listen(): Promise<unknown> {
    const forget = (): void => {
      this.events = undefined;
    };
    if (!this.events) {
      this.events = this.api.follow((line) => this.ledger.holder.attempt(() => this.onEvent(JSON.parse(line))));
      this.events.then((events) => events.on('close', forget), forget);
    }
    return this.events;
  }

  /** Stops those that are not kept, and waits for the daemon's last word on each. */
  async stop(dismissal: Dismissal): Promise<void> {
    const doomed = [...this.started.values()].filter(
      (one) =>
        !one.outlivesRun && !dismissal.keeps(one.starter, ['always', 'unless-stopped'].includes(one.restartPolicy)),
    );
    for (const one of doomed) one.stopping ??= this.stopOne(one, dismissal);
    await Promise.all(doomed.map(({ stopping }) => stopping));
  }

  async release({ spareSeconds }: Dismissal): Promise<void> {
    const all = [...this.started.values()];
    this.ledger.found.kept += all.filter((one) => one.isRunning && !one.outlivesRun && !one.stopping).length;
    void this.events?.then((events) => events.destroy()).catch(() => {});
    // A container that is being removed refuses an update, and has no use for one.
    await Promise.allSettled(all.map(({ id, undo }) => undo && this.api.update(id, undo, spareSeconds)));
  }

  private async stopOne(one: Started, { graceSeconds, spareSeconds }: Dismissal): Promise<void> {
    if (!one.member && one.restartPolicy === 'no') return;
    // A stop that overtook its start would do nothing. One whose start has failed is awaited in vain.
    await waitUntil(() => !one.isAwaited || !this.has(one.id), spareSeconds / 4);
    if (one.member?.group?.isPopulated() ?? one.isRunning) this.ledger.found.stopped++;
    try {
      await this.api.stop(one.id, graceSeconds, spareSeconds);
      await waitUntil(() => !one.isRunning || !this.events, spareSeconds / 4);
    } catch {
      if (one.member?.group?.isPopulated() ?? one.isRunning)
        this.ledger.noteUnheld({ kind: 'unstopped', name: one.name });
    }
  }

  private enlist(one: Started): Started {
    this.started.get(one.id)?.member?.leave();
    this.started.set(one.id, one);
    one.isAwaited = true;
    this.count(one);
    this.writeList();
    return one;
  }

  private count(one: Started): void {
    const kill = one.outlivesRun ? undefined : () => void this.api.stop(one.id, 0).catch(() => {});
    one.member = this.ledger.add({ image: one.image, memoryLimit: one.memoryLimit, kill }, one.starter);
  }

  private onEvent({ Action: action, Actor: { ID: id, Attributes } }: ContainerEvent): void {
    const one = this.started.get(id) ?? this.started.get(id.slice(0, 12));
    if (!one) return;
    if (action === 'start') this.onStart(one);
    if (action === 'kill') one.wasSignalled = true;
    if (action === 'oom') one.member?.noteKill();
    if (action === 'die') this.onDeath(one, Attributes?.exitCode);
    if (action === 'destroy') this.forget(one);
  }

  private onStart(one: Started): void {
    // Neither we nor the daemon asked for this, so another run has taken it over.
    if (!one.isAwaited && !one.isRunning && one.restartPolicy === 'no') return void this.forget(one);
    if (!one.member) this.count(one);
    Object.assign(one, { isRunning: true, wasSignalled: false, isAwaited: false });
    if (this.place(one)) return;
    // Where the daemon's groups are in sight, it has just ended already.
    const note = (): void => this.ledger.noteUnheld({ kind: 'unseen', name: one.image ?? one.name });
    if (!this.hasFoundOne) this.isInSight().then((isInSight) => isInSight || note(), note);
  }

  private place({ id, member }: Started): boolean {
    const group = member?.group ?? findGroup(Cgroup.top(this.ledger.holder.group.tree), id);
    if (group && !member?.group) member?.foundAt(group);
    this.hasFoundOne ||= group !== undefined;
    return group !== undefined;
  }

  private onDeath(one: Started, exitCode: string | undefined): void {
    const { member } = one;
    // Docker misses an OOM kill when systemd removes the group first.
    if (exitCode === '137' && !one.wasSignalled) member?.suspectKill();
    member?.leave();
    Object.assign(one, { isRunning: false, member: undefined });
    const group = member?.group?.parent;
    // Docker has made this again for the container of an earlier run, whose path the container remembers.
    if (group && kindOf(group) && group.ownerUid() !== process.getuid?.() && !group.isPopulated()) group.remove();
  }

  private forget(one: Started): void {
    one.member?.leave();
    one.isRunning = false;
    this.started.delete(one.id);
    this.writeList();
  }

  private writeList(): void {
    const ids = [...this.started.values()].filter((one) => !one.outlivesRun).map(({ id }) => `${id}\n`);
    this.ledger.holder.attempt(() => writeFileSync(this.listFile, ids.join('')));
  }
}

function askedOf({ Config }: Inspection): Resources | undefined {
  try {
    return resourcesOf(JSON.parse(Config.Labels?.[askedLabel] ?? ''));
  } catch {
    return undefined;
  }
}

/** Every driver has the id in the group's name. Podman has it in the name of its monitor's group too. */
function findGroup(top: Cgroup, id: string): Cgroup | undefined {
  for (let level = top.children(); level.length > 0; level = level.flatMap((group) => group.children())) {
    const found = level.find(({ name }) => name.includes(id) && !name.includes('conmon'));
    if (found) return found;
  }
  return undefined;
}
