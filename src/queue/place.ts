import { uptime } from 'node:os';
import type { Cgroup } from '../cgroup/cgroup';
import { countMemoryEvents } from '../cgroup/counters';
import type { Subject } from '../plan/files/rules';
import type { Plan } from '../plan/plan';
import { Refusal } from '../plan/refusal';
import { formatDuration, formatSize } from '../plan/units';
import type { Identity } from '../proc/identity';
import { readOomScore, setOomScore } from '../proc/oom-score';
import type { QueueFacts } from '../report/schema';
import type { Sink } from '../report/sink';
import { count } from '../text/phrases';
import type { Turn } from './admission';
import { queueRoot } from './folders';
import { Ledger, type Ticket, ticketId } from './ledger';
import { lookUpNeeds } from './needs';
import { rank } from './ranking';
import { reserve } from './reservation';
import type { SharedCap } from './shared-cap';
import { awaitTurn } from './wait';

export interface Applicant {
  plan: Plan;
  /** In seconds. */
  timeout: number | undefined;
}

const reasons = {
  history: 'going by its recent runs',
  limit: 'its limit, since it has yet to finish a run here',
  share: 'a guess, since it has no limit and has yet to finish a run here',
};

/** A shorter wait is not worth a line. */
const quietSeconds = 0.5;
const remindEverySeconds = 60;
/** Keeps the ranking to a hundredth of one CPU, however many runners and processes there are. */
const restFactor = 100;

/** One job's place under the shared cap, from its arrival to its end. */
export class Place {
  /** Reports that are made later see the changes. */
  readonly facts: QueueFacts;
  private readonly ledger = new Ledger(queueRoot);
  private ticket: Ticket;
  private score: number | undefined;
  private restsUntil = 0;
  private usedBytes = 0;

  /** `holder` lives as long as the job, so the reservation outlives a supervisor that is killed, and no dead job. */
  constructor(
    private readonly cap: SharedCap,
    private readonly steps: Cgroup,
    holder: Identity,
  ) {
    this.facts = {
      capBytes: cap.bytes(),
      reservedBytes: null,
      waitedSeconds: 0,
      wasFurthestOver: false,
    };
    this.ticket = {
      ...{ id: ticketId(holder), arrivedAt: uptime(), givesUpAt: null, isRunning: false },
      ...{ reservedBytes: 0, usedBytes: 0, group: steps.path },
    };
  }

  /** Returns when the job may start. Refuses one that could never fit, or whose time is up. */
  async wait(subject: Subject, { plan, timeout }: Applicant, signal: AbortSignal, sink: Sink): Promise<void> {
    const { cap, facts } = this;
    this.ledger.open();
    const now = Date.now() / 1000;
    const asked = { limit: plan.limits.memory ?? plan.measured.memory, isEnforced: plan.limits.memory !== undefined };
    const { bytes, basis } = reserve(lookUpNeeds(queueRoot, subject, now), asked, cap.now(), now);
    const { arrivedAt } = this.ticket;
    facts.reservedBytes = bytes;
    this.ticket = {
      ...this.ticket,
      reservedBytes: bytes,
      givesUpAt: timeout === undefined ? null : arrivedAt + timeout,
    };

    const wish = `The job reserves ${formatSize(bytes)} (${reasons[basis]}).`;
    let toldAt: number | undefined;
    const turn = await awaitTurn(this.ledger, this.ticket, {
      capacity: () => cap.capacity(),
      measuredCapacity: (running) => cap.measuredCapacity(running),
      onWait: (state, seconds) => {
        if (seconds < (toldAt === undefined ? quietSeconds : toldAt + remindEverySeconds)) return;
        const bound = timeout === undefined ? '' : `, for at most ${formatDuration(timeout)}`;
        const opening =
          toldAt === undefined
            ? `Waiting for memory${bound}. ${wish}`
            : `Still waiting after ${formatDuration(seconds)}.`;
        sink.info(`${opening} ${this.describe(state)}`);
        toldAt = seconds;
      },
      signal,
    }).finally(() => {
      facts.waitedSeconds = Number((uptime() - arrivedAt).toFixed(2));
    });

    const waited = formatDuration(facts.waitedSeconds);
    if (!turn.mayStart) {
      throw new Refusal(
        [
          `The job waited ${waited} for memory, which is the policy's \`queue-timeout\`. ${wish} ${this.describe(turn)}`,
          'Run the job again when the host is less busy.',
        ],
        [
          {
            text: 'If it happens often, raise `queue-timeout` or the shared cap, or run fewer runners on this host. `limit-action history` shows the waits.',
          },
        ],
      );
    }
    this.ticket.isRunning = true;
    facts.capBytes = cap.bytes();
    if (toldAt !== undefined) sink.info(`Starting, after a wait of ${waited}.`);
  }

  /** In milliseconds, the longest that the next look at the job's use may wait. */
  pause(): number {
    return this.usedBytes > 0.9 * this.ticket.reservedBytes ? 100 : Infinity;
  }

  /** Tells the other jobs when this one is over its reservation, and the kernel whom to kill if the cap is hit. */
  keepRank(usedBytes: number, plannedScore: number): void {
    const start = process.uptime();
    this.usedBytes = usedBytes;
    const own = { ...this.ticket, usedBytes };
    const isOver = usedBytes > own.reservedBytes;
    if (start < this.restsUntil && isOver === this.ticket.usedBytes > 0) return;

    const rivals = (): Ticket[] => this.ledger.read().filter(({ id, isRunning }) => isRunning && id !== own.id);
    const { score, isFurthestOver } = rank(own, rivals, this.cap.bytes(), plannedScore);
    // A kill brings the job back within its reservation, and its report must still say why it lost.
    const hasLost = this.facts.wasFurthestOver && countMemoryEvents(this.steps, 'oom_kill') > 0;
    this.facts.wasFurthestOver = isFurthestOver || hasLost;
    if (score !== plannedScore || score !== (this.score ?? score)) this.setScore(score);
    this.score = score;
    // At most a second, since this may have been held up by a busy host.
    this.restsUntil = start + Math.min(1, restFactor * (process.uptime() - start));

    const told = this.ticket.usedBytes;
    const news = isOver ? Math.round(usedBytes) : 0;
    if (Math.abs(news - told) <= told / 100) return;
    this.ticket.usedBytes = news;
    this.ledger.write(this.ticket);
  }

  leave(): void {
    try {
      this.ledger.remove(this.ticket.id);
    } catch {
      // The ticket lapses when its holder ends.
    }
  }

  private setScore(score: number): void {
    for (const pid of this.steps.processesBelow()) {
      const present = readOomScore(pid);
      // A supervisor among the steps has stood back, so that it can report.
      if (present > 0 && present !== score) setOomScore(pid, score);
    }
  }

  /** Names no other job: this goes into a log that may be public. */
  private describe({ running, ahead, freeBytes }: Turn): string {
    const queue = ahead > 0 ? `, and ${count(ahead, 'job waits', 'jobs wait')} ahead of this one` : '';
    return `Of the ${formatSize(this.cap.bytes())} that this host's runners share, ${formatSize(freeBytes)} is free beside ${count(running, 'running job')}${queue}.`;
  }
}
