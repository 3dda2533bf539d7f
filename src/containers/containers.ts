import {
  existsSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { enclosingRun, homeName, ownershipOf } from '../cgroup/names';
import { runnersPathFolder } from '../install/places';
import { type ContainerFindings, nothingContained } from '../judge/containers';
import { findProgram } from '../proc/programs';
import { faultLine } from '../report/containers';
import { BuildxStore } from './docker/buildx-store';
import { type Endpoint, findEndpoint } from './docker/endpoint';
import type { Disguise } from './docker/requests';
import type { Engines } from './engines';
import { type Files, makeFolder } from './folder';
import type { Dismissal, Holder } from './holder';
import { bypassLine, cleanUpLine, dockerScript, podmanScript } from './scripts';
import { sweepContainers } from './sweep';
import type { Way } from './way';

/** What a build could start containers with. */
export interface Means {
  endpoint: Endpoint | undefined;
  docker: string | undefined;
  podman: string | undefined;
}

/** Undefined on a host that has nothing which we could hold. */
export function findMeans(env: NodeJS.ProcessEnv): Means | undefined {
  const docker = findProgram('docker', env.PATH?.replaceAll(`${runnersPathFolder}:`, ''));
  // A snap has a `/tmp` of its own, and could not reach our socket.
  const endpoint = docker?.startsWith('/snap/') ? undefined : findEndpoint(env);
  const podman = process.getuid?.() === 0 ? undefined : findProgram('podman', env.PATH);
  return endpoint || podman ? { endpoint, docker, podman } : undefined;
}

/**
 * The way in to a run's containers: sockets, scripts for PATH, and variables that lead to them. Most runs start no
 * container, so all else is loaded when the first client calls.
 */
export class Containers {
  readonly files: Files;
  readonly way: Way;
  /** Undefined until a client has called. */
  engines: Engines | undefined;
  private loading: Promise<Engines> | undefined;
  private buildx: BuildxStore | undefined;
  private sweeping: Promise<void> | undefined;
  private readonly servers: Server[] = [];
  private readonly clients = new Set<Socket>();
  private buildersElsewhere: string[] = [];
  private usedOtherDaemon = false;
  private isClosed = false;
  /** Whether what is kept lasts only as long as a job. */
  private readonly hasKeeper: boolean;

  constructor(
    private readonly holder: Holder,
    private readonly means: Means,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    const { name } = enclosingRun(holder.group) ?? holder.group;
    this.hasKeeper = typeof ownershipOf(name)?.keeper === 'object';
    // With the keeper's part, the name could be too long for a socket's address.
    this.files = makeFolder(holder.group, name.split('.kept')[0] ?? name);
    this.way = { folder: this.files.folder, variables: {} };
    try {
      if (means.endpoint) this.openDocker(means.endpoint);
      if (means.podman) this.openPodman(means.podman);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  listen(): void {
    const { files, means } = this;
    // The command need not wait for this.
    this.sweeping = setImmediate()
      .then(sweepContainers)
      .catch(() => {});
    if (means.endpoint) this.serve(files.dockerSocket, (engines, client) => engines.docker?.serve(client));
    if (means.podman) this.serve(files.podmanSocket, (engines, client) => engines.podman?.serve(client));
  }

  /** Shell lines for a watchdog: for when the supervisor has died, and for when the build has ended too. */
  watchdogLines(graceSeconds: number): { atDeath: string; atEnd: string } {
    const docker = this.means.endpoint && this.means.docker;
    return { atDeath: bypassLine(this.files), atEnd: cleanUpLine(docker, this.files, graceSeconds) };
  }

  /** `keepsProcesses` leaves a way to the daemon for those that outlive the run. */
  async end(dismissal: Dismissal, keepsProcesses: boolean): Promise<void> {
    this.closeServers();
    for (const client of this.clients) client.destroy();
    const engines = await (keepsProcesses ? this.load() : this.loading);
    await engines?.stop(dismissal);
    await Promise.all([engines?.release(dismissal), this.sweeping]);
    this.close(keepsProcesses || (this.hasKeeper && this.findings().kept > 0));
  }

  findings(): ContainerFindings {
    const found = this.engines?.ledger.found ?? nothingContained();
    const others = this.buildersElsewhere.map((name) => ({ kind: 'builder', name }) as const);
    const usedOtherDaemon = this.usedOtherDaemon || existsSync(this.files.elsewhere);
    return {
      ...found,
      unheld: [...found.unheld, ...others, ...(usedOtherDaemon ? [{ kind: 'other-daemon' } as const] : [])],
    };
  }

  close(leavesWay = false): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const { folder, elsewhere, started } = this.files;
    this.closeServers();
    this.usedOtherDaemon = existsSync(elsewhere);
    this.holder.attempt(() => {
      this.buildersElsewhere = this.buildx?.usedElsewhere() ?? [];
      this.buildx?.writeBack();
    });
    if (!existsSync(folder)) return;
    if (!leavesWay) return void removeFolder(folder);
    if (!this.hasKeeper) rmSync(started, { force: true });
    this.stepAside();
  }

  /** From now on, clients go straight to the daemon. */
  stepAside(): void {
    const { daemon, dockerSocket } = this.files;
    this.closeServers();
    if (this.means.endpoint && !existsSync(dockerSocket)) symlinkSync(daemon, dockerSocket);
  }

  private closeServers(): void {
    for (const server of this.servers.splice(0)) server.close();
  }

  private openDocker(endpoint: Endpoint): void {
    const { files, env } = this;
    const host = `unix://${files.dockerSocket}`;
    symlinkSync(endpoint.socket, files.daemon);
    this.buildx = new BuildxStore(files.buildx, host, endpoint, env);
    this.way.variables = {
      DOCKER_HOST: { ours: host, before: env.DOCKER_HOST ?? '' },
      BUILDX_CONFIG: { ours: files.buildx, before: env.BUILDX_CONFIG ?? '' },
    };
    const { docker } = this.means;
    if (docker) this.addScript('docker', dockerScript(docker, files, env.DOCKER_HOST ? undefined : endpoint.context));
  }

  private openPodman(podman: string): void {
    const { endpoint, docker } = this.means;
    this.addScript('podman', podmanScript(podman, this.files, homeName));
    if (docker && !endpoint && isPodmanInDisguise(docker))
      this.addScript('docker', podmanScript(docker, this.files, homeName));
  }

  private addScript(name: string, text: string): void {
    writeFileSync(`${this.files.folder}/${name}`, text, { mode: 0o700 });
  }

  private serve(path: string, serve: (engines: Engines, client: Socket) => Promise<void> | undefined): void {
    const server = createServer({ allowHalfOpen: true, pauseOnConnect: true }, (client) => {
      this.clients.add(client);
      client.on('error', () => {}).on('close', () => this.clients.delete(client));
      this.load().then(
        (engines) => serve(engines, client),
        (error) => client.end(faultLine(error)),
      );
    });
    this.servers.push(
      server
        .on('error', () => {})
        .listen({ path, exclusive: true })
        .unref(),
    );
    if (!server.listening) throw new Error(`no socket could be made at ${path}`);
  }

  private load(): Promise<Engines> {
    this.loading ??= import('./engines').then(({ Engines }) => {
      this.engines = new Engines(this.holder, this.files, this.means.podman, this.disguise(), this.env);
      return this.engines;
    });
    return this.loading;
  }

  private disguise(): Disguise | undefined {
    const real = this.means.endpoint?.socket;
    return real ? { ...this.way, socket: { ours: this.files.dockerSocket, real } } : undefined;
  }
}

/** The package `podman-docker` has a short script by that name, which runs Podman by its full path. */
const isPodmanInDisguise = (docker: string): boolean =>
  statSync(docker).size < 4096 && readFileSync(docker, 'utf8').includes('podman');

/** Before Node 23, `rmSync` takes a noticeable part of a short run to load. */
function removeFolder(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeFolder(`${folder}/${entry.name}`);
    else unlinkSync(`${folder}/${entry.name}`);
  }
  rmdirSync(folder);
}
