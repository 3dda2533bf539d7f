import { totalmem } from 'node:os';
import { Cgroup } from '../cgroup/cgroup';
import { readMemoryStat } from '../cgroup/memory';
import { sharedSlice } from '../plan/host-facts';
import { claimOf, type Ticket } from './ledger';
import { type Cap, roomForRunners } from './reservation';

/** What the kernel can't reclaim. */
export const memoryHeldBy = (group: Cgroup): number => readMemoryStat(group)?.resident ?? 0;

/** The slice in which `setup --shared-memory` puts the runners. */
export class SharedCap {
  private constructor(readonly slice: Cgroup) {}

  /** Undefined unless `group` is in the slice, and that has a cap. */
  static around(group: Cgroup): SharedCap | undefined {
    const slice = group.lineage().find(({ name }) => name === sharedSlice);
    return slice && Number.isFinite(slice.limit('memory') ?? Infinity) ? new SharedCap(slice) : undefined;
  }

  static onHost(top: Cgroup): SharedCap | undefined {
    return SharedCap.around(top.child(sharedSlice));
  }

  bytes(): number {
    return Math.min(this.slice.limit('memory') ?? Infinity, totalmem());
  }

  now(): Cap {
    return { bytes: this.bytes(), runners: this.runners().length };
  }

  /** What jobs may reserve together. */
  capacity(): number {
    const cap = this.now();
    return cap.bytes - roomForRunners(cap);
  }

  /** Allows for all else that the runners hold: daemons and RAM-backed files that jobs left, and jobs in no queue. */
  measuredCapacity(running: Ticket[]): number {
    let beside = 0;
    for (const runner of this.runners()) {
      const ticket = running.find(({ group }) => group.startsWith(`${runner.path}/`));
      const steps = ticket && Cgroup.at(runner.tree, ticket.group);
      // Under a strict umask another user's groups are closed to us.
      const ofJob = ticket ? ((steps && readMemoryStat(steps)?.resident) ?? claimOf(ticket).bytes) : 0;
      beside += Math.max(0, memoryHeldBy(runner) - ofJob);
    }
    return Math.min(this.capacity(), this.bytes() - beside);
  }

  /** The slice also holds jobs' containers, which count in their jobs' use. */
  private runners(): Cgroup[] {
    return this.slice.children().filter(({ name }) => name.endsWith('.service'));
  }
}
