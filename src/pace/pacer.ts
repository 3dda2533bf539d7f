import { admit } from './admit';
import { type Leeway, noticeableShare, roomyShare } from './cadence';
import { type Member, Roster, type Sighting } from './roster';
import { Slots } from './slots';

export interface Look {
  seconds: number;
  /** The memory limit that binds, and how much of it is held by what can't be reclaimed. */
  limit: number;
  used: number;
  /** The mapped files that count against it. Code that others have read in is theirs. */
  mappedFiles: number;
  /** Of the whole build so far. It is seldom needed. */
  cpuSeconds(): number;
  processes: Sighting[];
}

export interface Pacing {
  /** Time in which at least one worker was paused. */
  pacedSeconds: number;
  /** An estimate, from the CPUs that stood idle meanwhile. */
  costSeconds: number;
  mostPaused: number;
  /** An estimate of what the build would have needed with no worker paused. */
  unpacedBytes: number;
  /** The worker that had the limit to itself at the last look, and what it held. */
  alone: { name: string; bytes: number } | null;
}

/** How long a worker may compute without growing before we suspect that it spins, waiting for a paused one. */
const spinSeconds = 3;
/** With no room left, how long the paused wait for a worker that sleeps, and for one that may be spinning. */
const sleeperPatienceSeconds = 10;
const spinnerPatienceSeconds = 600;
/** A moment in which all fit does not end a shortage, unless all at their worst would take only this share of the limit. */
const shortageSeconds = 3;
const ampleShare = 0.6;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** For a job, from its steps. */
export function sumPacing(parts: Pacing[]): Pacing | null {
  if (parts.length === 0) return null;
  return {
    pacedSeconds: sum(parts.map((part) => part.pacedSeconds)),
    costSeconds: sum(parts.map((part) => part.costSeconds)),
    mostPaused: Math.max(...parts.map((part) => part.mostPaused)),
    unpacedBytes: Math.max(...parts.map((part) => part.unpacedBytes)),
    alone: null,
  };
}

/** Decides, at each look at a build, which of its workers are to be paused. */
export class Pacer {
  readonly pacing: Pacing = { pacedSeconds: 0, costSeconds: 0, mostPaused: 0, unpacedBytes: 0, alone: null };
  private readonly roster = new Roster();
  private readonly slots: Slots;
  private running: Member[] = [];
  private mostMapped = 0;
  private isRoomy = true;
  private shortAt = -Infinity;
  private last = { seconds: 0, paused: 0, lostShare: 0 };

  constructor(private readonly cpus: number) {
    this.slots = new Slots(cpus);
  }

  /** The pids that are to be paused until the next look. */
  decide(look: Look): { paused: Set<number>; leeway: Leeway } {
    const { seconds, limit, used } = look;
    const elapsed = Math.max(0.001, seconds - this.last.seconds);
    // Even with room to spare, so that servers are known by the time that it runs short.
    this.roster.update(seconds, look.processes);
    this.isRoomy &&= used < roomyShare * limit;
    if (this.isRoomy) return { paused: new Set(), leeway: { patience: 1, isInFlux: false, slack: 0, isRoomy: true } };

    const workers = this.roster.workers();
    const room = limit - used - noticeableShare * limit;
    this.mostMapped = Math.max(this.mostMapped, look.mappedFiles);
    const code = Math.min(0.25 * limit, this.mostMapped, Math.max(0, ...workers.map((worker) => worker.codeBytes)));
    this.slots.update(seconds, look.cpuSeconds, this.running.length);
    const admitUpTo = (slots: number): Set<Member> =>
      admit(workers, this.roster.forecast, { limit, code, free: room - code, cpus: this.cpus, slots });
    // Where all fit, we keep out of the way.
    const fitting = admitUpTo(Infinity);
    const worst = this.worstOf(workers);
    if (fitting.size < workers.length) this.shortAt = seconds;
    else if (workers.length * worst < ampleShare * limit) this.shortAt = -Infinity;
    const running = seconds - this.shortAt > shortageSeconds ? fitting : admitUpTo(this.freeSlots(workers));
    const spare = room - code / 2 - noticeableShare * limit;
    if (spare > 0) this.releaseIfAwaited(workers, running, seconds);
    else this.rationTheRest(workers, running, seconds);
    this.awaitSleepers(workers, running, spare);
    this.running = [...running];

    const hasReleased = this.running.some((worker) => worker.isPaused);
    for (const worker of workers) {
      // Pausing one that takes no more would save nothing.
      worker.isPaused = worker.mayPause && !running.has(worker) && (worker.isPaused || worker.hasGrown);
    }
    const paused = workers.filter((worker) => worker.isPaused);
    this.account(look, workers, paused.length, elapsed);
    const isInFlux = hasReleased || this.last.lostShare > 0;
    const patience = isInFlux ? 0.08 : used > limit / 4 || paused.length > 0 ? 0.4 : 1;
    const isInHand = paused.length > 0 && workers.length - paused.length <= this.slots.count;
    const mostToCome = worst - Math.max(...workers.map(({ bytes }) => bytes));
    const slack = isInHand ? Math.max(0, room - code - mostToCome) : 0;
    return { paused: new Set(paused.map(({ pid }) => pid)), leeway: { patience, isInFlux, slack } };
  }

  /**
   * The slot of a worker that has ended stays with the build tool while that starts the next. Had a paused one taken
   * it, the new one would be paused in turn, and hold more by then.
   */
  private freeSlots(workers: Member[]): number {
    const { count } = this.slots;
    const helpers = this.roster.active().filter((member) => !workers.includes(member)).length;
    return Math.max(count - helpers, Math.min(count, workers.filter((worker) => !worker.isPaused).length));
  }

  /** The most that one of them may come to hold. There is no telling while any is unlike all that have finished. */
  private worstOf(workers: Member[]): number {
    return Math.max(
      ...workers.map(({ name, peakBytes }) => this.roster.forecast.expect(name, peakBytes)?.worst ?? Infinity),
    );
  }

  /**
   * A running worker may be waiting for a paused one, through a pipe, a lock or a file. It then sleeps, or it spins,
   * which looks like computing. Either way another is released, to run beside it for as long as there is room.
   */
  private releaseIfAwaited(workers: Member[], running: Set<Member>, seconds: number): void {
    const sleeps = (worker: Member): boolean => this.roster.members.has(worker.pid) && !workers.includes(worker);
    const maySpin = ({ grownAt, bornAt }: Member): boolean =>
      seconds - grownAt > Math.max(spinSeconds, grownAt - bornAt);
    const next = workers.find((worker) => worker.isPaused);
    if (!next || !this.running.every((worker) => sleeps(worker) || maySpin(worker))) return;
    next.pass ??= 'released';
    running.add(next);
  }

  /** With no room left, the released stop growing, unless all that run have stood still for very long. */
  private rationTheRest(workers: Member[], running: Set<Member>, seconds: number): void {
    for (const worker of workers) {
      const isGrowing = worker.isPaused || seconds - worker.grownAt < 0.3;
      if (worker.pass === 'forced') running.add(worker);
      else if (worker.pass && isGrowing && worker !== workers[0]) running.delete(worker);
    }
    if (running.size === 0 && workers[0]) running.add(workers[0]);
    const next = workers.find((worker) => !running.has(worker));
    if (!next || [...running].some(({ grownAt }) => seconds - grownAt < spinnerPatienceSeconds)) return;
    next.pass = 'forced';
    running.add(next);
  }

  /** The largest worker always runs, unless it would not fit before others of its program wake up and end. */
  private awaitSleepers(workers: Member[], running: Set<Member>, spare: number): void {
    const [first] = workers;
    if (!first || first.pass === 'forced') return;
    const sleepers = [...this.roster.members.values()].filter(
      (member) => member.name === first.name && member.bytes >= first.bytes / 2 && !workers.includes(member),
    );
    const growth = Math.max(first.bytes, ...sleepers.map(({ bytes }) => bytes)) - first.bytes;
    if (sleepers.length === 0 || growth <= Math.max(spare, first.bytes / 50)) return;
    if (sleepers.some((member) => this.roster.restSeconds(member) < sleeperPatienceSeconds)) running.delete(first);
    else if (first.isPaused) first.pass = 'forced';
  }

  private account({ seconds, used }: Look, workers: Member[], paused: number, elapsed: number): void {
    const { pacing, last } = this;
    if (last.paused > 0) pacing.pacedSeconds += elapsed;
    pacing.costSeconds += last.lostShare * elapsed;
    pacing.mostPaused = Math.max(pacing.mostPaused, paused);

    const [first] = workers;
    const growth = workers.map(({ name, bytes, peakBytes }) => {
      const likely = this.roster.forecast.expect(name, peakBytes)?.likely;
      return (likely ?? (name === first?.name ? first.peakBytes : bytes)) - bytes;
    });
    pacing.unpacedBytes = Math.max(pacing.unpacedBytes, used + sum(growth));
    const running = workers.length - paused;
    if (first) pacing.alone = running === 1 && !first.isPaused ? { name: first.name, bytes: first.peakBytes } : null;

    const lostShare = paused > 0 ? Math.max(0, 1 - running / Math.min(this.cpus, workers.length)) : 0;
    this.last = { seconds, paused, lostShare };
  }
}
