import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Cgroup } from '../cgroup/cgroup';
import { countKillsInRemoved } from '../cgroup/counters';
import { homeName, withoutHome } from '../cgroup/names';
import { argumentsOf } from '../proc/read';
import { waitUntil } from '../proc/waiting';
import { faultLine } from '../report/containers';
import { readJson } from './docker/endpoint';
import type { Dismissal } from './holder';
import type { Ledger, Member } from './ledger';

const isContainer = ({ name }: Cgroup): boolean => /^[0-9a-f]{64}$/.test(name);
const isBuildLine = ({ name }: Cgroup): boolean => name.startsWith('buildah-');
const podmansVariables = /^(HOME|PATH|USER|TMPDIR|(XDG|DBUS|CONTAINERS|STORAGE)_\w+)$/;
const mostSeconds = 60;

/** Rootless Podman's containers are inside the run's group. This names them, and lets Podman tidy up after them. */
export class Podman {
  /** The groups in which Podman makes its own, and how to stop watching each. */
  private readonly parents = new Map<string, { group: Cgroup; stopWatching: (() => void) | undefined }>();
  private readonly members = new Map<string, Member>();
  private readonly stoppings = new Set<Member>();
  private readonly killsInRemoved = new Map<string, number>();
  private paused: Promise<unknown> | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly program: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** For our `podman` script, which says its pid and waits. Silence is success. */
  async serve(client: Socket): Promise<void> {
    try {
      const [pid] = await once(client.resume(), 'data');
      await this.makeRoomFor(Number(pid));
      client.end();
    } catch (error) {
      client.end(faultLine(error));
    }
  }

  look(): void {
    for (const [folder, member] of this.members) {
      if (member.group?.exists()) continue;
      this.members.delete(folder);
      this.seeOff(member);
    }
    for (const [folder, { group, stopWatching }] of this.parents) {
      for (const child of group.children()) if (!this.members.has(child.folder)) this.admit(child);
      if (group.exists()) continue;
      stopWatching?.();
      this.parents.delete(folder);
      this.killsInRemoved.delete(folder);
    }
  }

  /** A container that dies with its monitor would stay listed as running, and keep its name in spite of `--rm`. */
  async stop({ graceSeconds, spareSeconds, keeps }: Dismissal): Promise<void> {
    this.look();
    const doomed = [...this.members.values()].filter(
      ({ group, starter }) => group && isContainer(group) && !keeps(starter, false),
    );
    const grace = Math.ceil(graceSeconds);
    for (const member of doomed.filter((one) => !this.stoppings.has(one))) {
      this.stoppings.add(member);
      if (member.group?.isPopulated()) this.ledger.found.stopped++;
      void this.run('stop', '--ignore', `--time=${grace}`, member.group?.name ?? '').then(() =>
        this.stoppings.delete(member),
      );
    }
    await waitUntil(() => doomed.every((member) => !this.stoppings.has(member)), grace + spareSeconds);
  }

  release(): void {
    for (const { stopWatching } of this.parents.values()) stopWatching?.();
  }

  private async makeRoomFor(pid: number): Promise<void> {
    const { holder } = this.ledger;
    // Podman's first call leaves a process that keeps its user namespace for all of the user's runs, so that is ours.
    this.paused ??= this.run('unshare', 'true');
    await this.paused;
    const groupOf = (): Cgroup | undefined => Cgroup.of(holder.group.tree, pid);
    // A job's step may be a moment away from its group.
    const own = (await waitUntil(() => holder.group.contains(groupOf()), 1)) && groupOf();
    if (!own) return;
    const group = withoutHome(own);
    await holder.makeRoom(group);
    if (this.parents.has(group.folder)) return;
    this.parents.set(group.folder, { group, stopWatching: group.watch('', () => holder.attempt(() => this.look())) });
  }

  /** Its failure is the script's to meet, and the group's end kills a container in any case. */
  private run(...args: string[]): Promise<unknown> {
    // The process that stays must keep no secret, nor the runner's tracking id, by which it would pass for a stray.
    const env = Object.fromEntries(Object.entries(this.env).filter(([name]) => podmansVariables.test(name)));
    const options = { env, cwd: '/', stdio: 'ignore', timeout: 1000 * mostSeconds } as const;
    return once(spawn(this.program, ['--cgroup-manager=cgroupfs', ...args], options), 'exit').catch(() => {});
  }

  /** Its group may go before we have read of a kill in it. The group above still counts that. */
  private seeOff(member: Member): void {
    const parent = member.group?.parent;
    if (parent) {
      const kills = countKillsInRemoved(parent);
      if (kills > (this.killsInRemoved.get(parent.folder) ?? 0)) member.suspectKill();
      this.killsInRemoved.set(parent.folder, kills);
    }
    member.leave();
  }

  private admit(group: Cgroup): void {
    const image = isContainer(group) ? imageOf(group) : isBuildLine(group) ? null : undefined;
    if (image === undefined) return;
    const member = this.ledger.add({ image });
    this.members.set(group.folder, member);
    member.foundAt(group);
  }
}

/** From Podman's store, which the container's monitor names. Undefined if it has none, as a Docker container has not. */
function imageOf(container: Cgroup): string | undefined {
  const ending = `/${container.name}/userdata`;
  const words = container.parent.child(homeName).processes().flatMap(argumentsOf);
  const store = words.find((word) => word.endsWith(ending))?.slice(0, -ending.length);
  if (store === undefined) return undefined;
  const listed = ['containers', 'volatile-containers'].flatMap((name) => readJson(`${store}/${name}.json`) ?? []);
  const metadata = listed.find(({ id }) => id === container.name)?.metadata;
  return (metadata && JSON.parse(metadata)['image-name']) || container.name.slice(0, 12);
}
