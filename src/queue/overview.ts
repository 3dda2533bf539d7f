import { uptime } from 'node:os';
import type { Cgroup } from '../cgroup/cgroup';
import { byArrival } from './admission';
import { queueRoot } from './folders';
import { Ledger } from './ledger';
import { memoryHeldBy, SharedCap } from './shared-cap';

/** A runner's service, or a job's container. */
export interface CapUser {
  unit: string;
  neededBytes: number;
  /** Null where the queue knows of no job there. */
  job: { reservedBytes: number; isRunning: boolean; secondsSinceArrival: number } | null;
}

export interface CapOverview {
  group: string;
  capBytes: number;
  neededBytes: number;
  /** By the jobs that run. */
  reservedBytes: number;
  /** The largest first, and then those that wait, in their order. */
  users: CapUser[];
}

export function overviewOfCap(top: Cgroup): CapOverview | null {
  const cap = SharedCap.onHost(top);
  if (!cap) return null;
  const tickets = new Ledger(queueRoot).read().sort(byArrival);
  const waiting = tickets.filter(({ isRunning }) => !isRunning);
  const users = cap.slice.children().map((unit) => {
    const ticket = tickets.find(({ group }) => group.startsWith(`${unit.path}/`));
    const job = ticket && {
      reservedBytes: ticket.reservedBytes,
      isRunning: ticket.isRunning,
      secondsSinceArrival: Math.round(uptime() - ticket.arrivedAt),
    };
    const user: CapUser = { unit: unit.name, neededBytes: memoryHeldBy(unit), job: job ?? null };
    return { user, turn: ticket ? waiting.indexOf(ticket) : -1 };
  });
  return {
    group: cap.slice.path,
    capBytes: cap.bytes(),
    neededBytes: memoryHeldBy(cap.slice),
    reservedBytes: tickets.reduce((sum, { isRunning, reservedBytes }) => sum + (isRunning ? reservedBytes : 0), 0),
    users: users.sort((a, b) => a.turn - b.turn || b.user.neededBytes - a.user.neededBytes).map(({ user }) => user),
  };
}
