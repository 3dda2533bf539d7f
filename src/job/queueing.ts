import { existsSync } from 'node:fs';
import type { Cgroup } from '../cgroup/cgroup';
import { stepsName } from '../cgroup/names';
import type { Subject } from '../plan/files/rules';
import type { Identity } from '../proc/identity';
import { queueRoot } from '../queue/folders';
import { noteNeed } from '../queue/needs';
import { type Applicant, Place } from '../queue/place';
import { needOf } from '../queue/reservation';
import { SharedCap } from '../queue/shared-cap';
import type { RunRecord } from '../report/build';
import type { Report } from '../report/schema';
import type { Sink } from '../report/sink';
import type { Supervision } from '../supervise/supervision';
import { errorCode, errorMessage } from '../text/errors';
import { quote } from '../text/quote';

/** What the queue has to do with one job that the hooks hold. */
export class Queueing {
  private place: Place | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly worker: Identity,
  ) {}

  /** Returns at once where there is no shared cap. `job` is the group that the job is about to get. */
  async wait(job: Cgroup, applicant: Applicant, record: RunRecord, signal: AbortSignal, sink: Sink): Promise<void> {
    const cap = SharedCap.around(job);
    if (!cap || this.place) return;
    try {
      this.place = new Place(cap, job.child(stepsName), this.worker);
      record.queue = this.place.facts;
      await this.place.wait(this.subject, applicant, signal, sink);
    } catch (error) {
      // A full disk or a missing folder must not stop every job. The kernel still holds the cap and the limits.
      if (!errorCode(error) || signal.aborted) throw error;
      this.leave();
      record.queue = undefined;
      sink.warning(
        `The job starts without waiting for memory, because the host's queue can't be used: ${quote(errorMessage(error))}. Tell the runner's operator.`,
      );
    }
  }

  join({ controls, charge }: Supervision): void {
    if (!this.place) return;
    controls.push({
      subject: "the job's place in the queue",
      pause: () => this.place?.pause() ?? Infinity,
      act: ({ memory, isOver }) => {
        if (memory && !isOver) this.place?.keepRank(memory.resident, charge.plan.oomScore);
      },
    });
  }

  /** Also where there is no cap yet, so that the queue knows the job when one is set. */
  learnFrom(report: Report): void {
    const need = needOf(report, Math.floor(Date.now() / 1000));
    try {
      if (need && existsSync(queueRoot)) noteNeed(queueRoot, this.subject, need);
    } catch {
      // The next run then goes by earlier ones, or by its limit.
    }
  }

  leave(): void {
    this.place?.leave();
    this.place = undefined;
  }
}
