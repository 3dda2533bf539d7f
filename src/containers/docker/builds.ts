import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { Cgroup } from '../../cgroup/cgroup';
import { LimitedGroup } from '../../cgroup/limited-group';
import { limitEntries } from '../../plan/limits';
import { waitUntil } from '../../proc/waiting';
import { errorCode } from '../../text/errors';
import type { Ledger, Member } from '../ledger';
import type { Editor } from './grpc';
import { isSolve, parseSolve } from './solve';

const namePrefix = 'limit-action.builds-';
const endSeconds = 5;

interface Site {
  group: Cgroup;
  member: Member;
  /** Absent if the group is that of a run inside this one. */
  claim: Server | undefined;
}

/**
 * Puts the `RUN` lines of BuildKit's builds in a group that has the run's limits. That can't be the run's own: BuildKit
 * makes the group's path a part of each line's cache key, so the path must be the same from run to run.
 */
export class Builds {
  private readonly sites = new Map<string, { site: Promise<Site>; connections: number }>();
  private readonly closings = new Set<Promise<void>>();

  constructor(
    private readonly ledger: Ledger,
    private readonly canPlace: () => Promise<boolean>,
  ) {}

  editor(closed: Promise<unknown>): Editor {
    return {
      wants: isSolve,
      edit: async (path, request) => {
        const solve = parseSolve(path, request);
        if (!solve) return request;
        const { cgroupParent: given, sharesCache } = solve;
        if (given?.includes(`/${namePrefix}`)) await this.use(given, closed);
        else if (given) this.ledger.noteUnheld({ kind: 'own-parent' });
        else if (sharesCache) this.ledger.noteUnheld({ kind: 'shared-cache' });
        else if (await this.canPlace()) return solve.under((await this.use('', closed)).group.path);
        else this.ledger.noteUnheld({ kind: 'unseen-build' });
        return request;
      },
    };
  }

  async end(): Promise<void> {
    for (const key of this.sites.keys()) this.close(key);
    await Promise.all(this.closings);
  }

  /** `key` is the path of an inner run's group, or empty for our own. */
  private use(key: string, closed: Promise<unknown>): Promise<Site> {
    const entry = this.sites.get(key) ?? { site: this.open(key), connections: 0 };
    this.sites.set(key, entry);
    entry.connections++;
    void closed.then(() => --entry.connections === 0 && this.sites.get(key) === entry && this.close(key));
    return entry.site;
  }

  private async open(key: string): Promise<Site> {
    const { holder } = this.ledger;
    await Promise.all(this.closings);
    const given = key ? Cgroup.at(holder.group.tree, key) : undefined;
    const { group, claim } = given ? { group: given, claim: undefined } : await claimGroup(holder.group);
    try {
      // Where it is not ours to make, the daemon makes it, and the sum alone holds it.
      const isOurs = group.parent.isWritable() && group.create().isWritable();
      const limits = limitEntries(holder.plan().limits).filter(
        ([name, { value }]) =>
          name !== 'nofile' && name !== 'memory-reservation' && (claim || value < (group.limit(name) ?? 0)),
      );
      if (isOurs) new LimitedGroup(group).apply(Object.fromEntries(limits));
      const kill = isOurs ? () => group.kill() : undefined;
      const member = this.ledger.add({ image: null, kill });
      member.foundAt(group, true);
      return { group, member, claim };
    } catch (error) {
      claim?.close();
      throw error;
    }
  }

  private close(key: string): void {
    const site = this.sites.get(key)?.site;
    this.sites.delete(key);
    const closing: Promise<void> = Promise.resolve(site?.then(vacate))
      // The next build here takes the group over.
      .catch(() => {})
      .finally(() => this.closings.delete(closing));
    this.closings.add(closing);
  }
}

/** The first free name in the nearest group that will be there for the next run too. */
async function claimGroup(run: Cgroup): Promise<{ group: Cgroup; claim: Server }> {
  const isPassing = ({ name }: Cgroup): boolean => name.startsWith('limit-action.') || name.endsWith('.scope');
  const lasting = (run.lineage().findLast(isPassing) ?? run).parent;
  for (let number = 1; ; number++) {
    const group = lasting.child(`${namePrefix}${number}`);
    // The kernel frees an abstract socket's name when its process dies.
    const claim = createServer((socket) => socket.destroy()).unref();
    try {
      await once(claim.listen(`\0${number}${lasting.path.slice(-90)}`.padEnd(108, '.')), 'listening');
    } catch (error) {
      if (errorCode(error) === 'EADDRINUSE') continue;
      throw error;
    }
    // One that a killed supervisor left has that run's limits.
    await clear(group).catch(() => {});
    return { group, claim };
  }
}

async function vacate({ group, member, claim }: Site): Promise<void> {
  try {
    member.leave();
    if (claim) await clear(group);
  } finally {
    claim?.close();
  }
}

async function clear(group: Cgroup): Promise<void> {
  if (!group.isWritable()) return;
  group.kill();
  // Only root can remove the group of a `RUN` line, which BuildKit does once the line has ended.
  await waitUntil(() => group.children().every((child) => child.children().length === 0), endSeconds);
  group.remove();
}
