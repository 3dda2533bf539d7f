import { chmodSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readTextFile } from '../files/text-file';
import { type Identity, isAlive } from '../proc/identity';
import type { Claim } from './admission';
import { everyonesFiles, makeOpenFolder, ownFolder } from './folders';

/** One job's line in the ledger. Times are seconds since the host started. */
export interface Ticket {
  /** Names the process whose life is the job's. */
  id: string;
  arrivedAt: number;
  /** Past this, a job that still waits has been stopped or is stuck, and holds up nobody. */
  givesUpAt: number | null;
  isRunning: boolean;
  reservedBytes: number;
  /** Kept up to date only while it is over the reservation. */
  usedBytes: number;
  /** The cgroup of the job's steps. */
  group: string;
}

export const ticketId = ({ pid, startTime }: Identity): string => `${pid}-${startTime}`;

export const claimOf = ({ id, arrivedAt, isRunning, reservedBytes, usedBytes }: Ticket): Claim => ({
  id,
  arrivedAt,
  isRunning,
  bytes: Math.max(reservedBytes, usedBytes),
});

const largestTicket = 8192;

/** The jobs that wait or run on this host: a file for each, which counts while its process lives. */
export class Ledger {
  private readonly own: string;
  /** Pids and start times begin again at each boot. */
  private readonly boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();

  constructor(private readonly root: string) {
    this.own = `${ownFolder(root)}/tickets`;
  }

  /** Throws if this user can't take part. Clears away the tickets of this user's dead jobs. */
  open(): void {
    for (const path of [ownFolder(this.root), this.own]) makeOpenFolder(path);
    for (const { folder, name } of everyonesFiles(this.root, 'tickets')) {
      if (folder === this.own && !this.liveId(name.replace(/\.draft$/, '')))
        rmSync(`${folder}/${name}`, { force: true });
    }
  }

  /** Readers see the old ticket or the new, never neither. */
  write({ id, ...fields }: Ticket): void {
    const path = this.pathOf(id);
    writeFileSync(`${path}.draft`, JSON.stringify(fields));
    chmodSync(`${path}.draft`, 0o644);
    renameSync(`${path}.draft`, path);
  }

  remove(id: string): void {
    for (const ending of ['', '.draft']) rmSync(this.pathOf(id) + ending, { force: true });
  }

  /** Of every user's live jobs. */
  read(): Ticket[] {
    return everyonesFiles(this.root, 'tickets').flatMap(({ folder, name }) => {
      const id = this.liveId(name);
      return (id && readTicket(`${folder}/${name}`, id)) || [];
    });
  }

  private pathOf(id: string): string {
    return `${this.own}/${id}.${this.boot}.json`;
  }

  private liveId(name: string): string | undefined {
    const [, pid, startTime, boot] = /^([1-9]\d{0,6})-(\d+)\.([\w-]+)\.json$/.exec(name) ?? [];
    const holder = { pid: Number(pid), startTime: Number(startTime) };
    return boot === this.boot && isAlive(holder) ? ticketId(holder) : undefined;
  }
}

/** Undefined if it has just been removed, or is damaged. What its job uses then counts as the runners' own. */
function readTicket(path: string, id: string): Ticket | undefined {
  try {
    const ticket: Ticket = { ...JSON.parse(readTextFile(path, largestTicket)), id };
    const figures = [ticket.arrivedAt, ticket.givesUpAt ?? 0, ticket.reservedBytes, ticket.usedBytes];
    const isSound = figures.every((figure) => Number.isFinite(figure) && figure >= 0);
    return isSound && typeof ticket.isRunning === 'boolean' && typeof ticket.group === 'string' ? ticket : undefined;
  } catch {
    return undefined;
  }
}
