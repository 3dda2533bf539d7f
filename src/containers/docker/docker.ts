import type { Socket } from 'node:net';
import { hostname, release } from 'node:os';
import { Cgroup } from '../../cgroup/cgroup';
import { sharedSlice } from '../../systemd/drop-in';
import type { Files } from '../folder';
import type { Dismissal } from '../holder';
import type { Ledger } from '../ledger';
import { DockerApi, type Info } from './api';
import type { Builds } from './builds';
import { builderPrefix, Fleet, outlivesRun } from './fleet';
import type { Editor } from './grpc';
import { DockerProxy, type Interventions } from './proxy';
import {
  type Creation,
  type Disguise,
  heldCreation,
  holdClassicBuild,
  type Placement,
  withoutOurVariables,
} from './requests';

/** Holds what a run asks of a Docker daemon. */
export class Docker implements Interventions {
  private readonly api: DockerApi;
  private readonly proxy: DockerProxy;
  private readonly fleet: Fleet;
  private builds: Promise<Builds> | undefined;
  private info: Promise<Info> | undefined;

  constructor(
    private readonly ledger: Ledger,
    files: Files,
    private readonly disguise: Disguise,
  ) {
    this.api = new DockerApi(disguise.socket.real);
    this.proxy = new DockerProxy(disguise.socket.real, this);
    this.fleet = new Fleet(this.api, ledger, files.started, () => this.isInSight());
  }

  serve(client: Socket): Promise<void> {
    return this.proxy.serve(client);
  }

  async create(creation: Creation, name: string): Promise<Creation> {
    const mayShare = !outlivesRun(name, creation.Labels) && !creation.HostConfig?.CgroupParent;
    return heldCreation(creation, await this.placement(mayShare), this.disguise);
  }

  async exec(creation: Creation, container: string): Promise<Creation> {
    const seen = container.startsWith(builderPrefix) ? await this.api.inspect(container) : undefined;
    if (seen && !this.fleet.has(seen.Id)) this.ledger.noteUnheld({ kind: 'builder', name: container });
    return withoutOurVariables(creation, this.disguise);
  }

  start(container: string, isHeld: boolean): Promise<void> {
    return this.fleet.admit(container, isHeld);
  }

  async build(query: URLSearchParams): Promise<((text: string) => void) | undefined> {
    if (query.get('version') === '2') return void this.ledger.noteUnheld({ kind: 'old-build-api' });
    const [placement] = await Promise.all([this.placement(!query.get('cgroupparent')), this.fleet.listen()]);
    const memoryLimit = holdClassicBuild(query, placement);
    return (text) => {
      for (const [, id = ''] of text.matchAll(/"stream":" ---(?:>|\\u003e) Running in ([0-9a-f]{12})\\n"/g)) {
        this.ledger.holder.attempt(() => this.fleet.admitBuildLine(id, memoryLimit));
      }
    };
  }

  async buildKit(closed: Promise<unknown>): Promise<Editor> {
    this.builds ??= import('./builds').then(({ Builds }) => new Builds(this.ledger, () => this.canPlace()));
    return (await this.builds).editor(closed);
  }

  stop(dismissal: Dismissal): Promise<void> {
    return this.fleet.stop(dismissal);
  }

  async release(dismissal: Dismissal): Promise<void> {
    await Promise.all([this.fleet.release(dismissal), (await this.builds)?.end()]);
  }

  private async placement(mayShare: boolean): Promise<Placement> {
    const { limits, oomScore } = this.ledger.holder.plan();
    return { limits, oomScore, cgroupParent: await this.cgroupParent(mayShare) };
  }

  /** The systemd driver takes only a slice, which can't be below a unit's group. */
  private async cgroupParent(mayShare: boolean): Promise<string | undefined> {
    if (!(await this.canPlace())) return undefined;
    const { holder } = this.ledger;
    const slice = holder.group.lineage().find(({ name }) => name === sharedSlice);
    const { CgroupDriver: driver } = await this.describe();
    if (driver !== 'cgroupfs') return driver === 'systemd' ? slice?.name : undefined;
    if (!mayShare) return slice?.path;
    await holder.makeRoom(holder.group);
    return holder.group.path;
  }

  /** Whether the daemon means the same by a cgroup's path as we do. */
  private async isInSight(): Promise<boolean> {
    const { Name, KernelVersion } = await this.describe();
    return Name === hostname() && KernelVersion === release() && Cgroup.top(this.ledger.holder.group.tree).isHostRoot();
  }

  /** Whether it can also put a container where we say. */
  private async canPlace(): Promise<boolean> {
    return (await this.isInSight()) && !(await this.describe()).SecurityOptions?.includes('name=rootless');
  }

  private describe(): Promise<Info> {
    this.info ??= this.api.info().catch((error) => {
      this.info = undefined;
      throw error;
    });
    return this.info;
  }
}
