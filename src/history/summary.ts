import { matches, type Subject } from '../plan/files/rules';
import { noticeableWait } from '../report/queue-lines';
import { type HostPeak, PeakFinder } from './host-peak';
import type { Entry } from './schema';

export interface Kill extends Pick<Entry, 'killedBy' | 'commit' | 'branch' | 'runner' | 'limitBytes'> {
  at: string;
  /** The file of its report. */
  report: string;
}

export interface Waits {
  /** Runs that had to wait. */
  runs: number;
  usualSeconds: number | null;
  longestSeconds: number | null;
  /** Runs that the queue turned away, at once or after `queue-timeout`. */
  refused: number;
}

export interface JobSummary extends Subject {
  runs: number;
  /** Runs that ended by themselves, and so showed their whole need. */
  finished: number;
  kills: number;
  /** Runs in measure mode that needed more than their limit. */
  overLimit: number;
  /** The median of the finished runs. */
  usualBytes: number | null;
  largestBytes: number | null;
  largestIsLowerBound: boolean;
  largestFinishedBytes: number | null;
  /** The most that a finished run's report suggested. */
  suggestedBytes: number | null;
  /** That of the latest run. */
  limitBytes: number | null;
  limitSource: string | null;
  /** Kills by the job's own memory limit, when that was no lower than it is now. */
  killsAtLimit: number;
  /** What the reports of runs that hit the process limit suggested. */
  suggestedProcesses: number | null;
  lastKill: Kill | null;
  waits: Waits;
}

export interface Summary {
  since: string;
  runs: number;
  kills: number;
  /** The worst first. */
  jobs: JobSummary[];
  /** Of all repositories. */
  hostPeak: HostPeak | null;
  waits: Waits;
}

const larger = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.max(a, b);

function medianAndMost(values: number[]): [number | null, number | null] {
  const sorted = Float64Array.from(values).sort();
  return [sorted[Math.floor(sorted.length / 2)] ?? null, sorted.at(-1) ?? null];
}

function waitsOf(seconds: number[], refused: number): Waits {
  const [usualSeconds, longestSeconds] = medianAndMost(seconds);
  return { runs: seconds.length, usualSeconds, longestSeconds, refused };
}

class JobTally {
  readonly waits: number[] = [];
  turnedAway = 0;
  private runs = 0;
  private kills = 0;
  private overLimit = 0;
  private readonly needs: number[] = [];
  private readonly fatalLimits: number[] = [];
  private largest: number | null = null;
  private suggestedBytes: number | null = null;
  private suggestedProcesses: number | null = null;
  private latest = { endedAt: 0, limitBytes: null as number | null, limitSource: null as string | null };
  private lastKill: Kill | null = null;

  constructor(private readonly subject: Subject) {}

  add(entry: Entry, folder: string): void {
    const { endedAt, verdict, killedBy, neededBytes, limitBytes, limitSource, waitedSeconds } = entry;
    this.runs++;
    if ((waitedSeconds ?? 0) >= noticeableWait) this.waits.push(waitedSeconds ?? 0);
    if (verdict === 'refused') {
      if (waitedSeconds !== null) this.turnedAway++;
      return;
    }
    // A job that was cancelled in the queue has no figures.
    if (neededBytes === null && limitBytes === null) return;
    if (endedAt >= this.latest.endedAt) this.latest = { endedAt, limitBytes, limitSource };
    this.largest = larger(this.largest, neededBytes);
    if (killedBy !== null) this.addKill(entry, folder);
    else if (neededBytes !== null && !entry.neededIsLowerBound && ['passed', 'over-budget'].includes(verdict)) {
      this.needs.push(neededBytes);
      this.suggestedBytes = larger(this.suggestedBytes, entry.suggestedBytes);
      if (neededBytes > (limitBytes ?? Infinity)) this.overLimit++;
    }
  }

  summary(): JobSummary {
    const [usualBytes, largestFinishedBytes] = medianAndMost(this.needs);
    const { limitBytes, limitSource } = this.latest;
    return {
      ...this.subject,
      runs: this.runs,
      finished: this.needs.length,
      kills: this.kills,
      overLimit: this.overLimit,
      usualBytes,
      largestBytes: this.largest,
      largestIsLowerBound: this.largest !== largestFinishedBytes,
      largestFinishedBytes,
      suggestedBytes: this.suggestedBytes,
      limitBytes,
      limitSource,
      killsAtLimit: this.fatalLimits.filter((limit) => limit >= (limitBytes ?? Infinity)).length,
      suggestedProcesses: this.suggestedProcesses,
      lastKill: this.lastKill,
      waits: waitsOf(this.waits, this.turnedAway),
    };
  }

  private addKill(entry: Entry, folder: string): void {
    const { killedBy, commit, branch, runner, limitBytes } = entry;
    this.kills++;
    if (killedBy === 'memory' && limitBytes !== null) this.fatalLimits.push(limitBytes);
    if (killedBy === 'processes') this.suggestedProcesses = larger(this.suggestedProcesses, entry.suggestedProcesses);
    const at = new Date(entry.endedAt).toISOString();
    if (at >= (this.lastKill?.at ?? ''))
      this.lastKill = { at, killedBy, commit, branch, runner, limitBytes, report: `${folder}/${entry.report}` };
  }
}

/** Sums up entries as they are read, in any order, and keeps a few numbers of each. */
export class Tally {
  /** Null for a job that is left out. */
  private readonly jobs = new Map<string, JobTally | null>();
  private readonly peak = new PeakFinder();

  constructor(
    private readonly since: number,
    private readonly repositoryPattern = '*',
  ) {}

  add(entry: Entry, folder: string): void {
    const { repository, workflow, job } = entry;
    this.peak.add(entry);
    const key = JSON.stringify([repository, workflow, job]);
    if (!this.jobs.has(key)) {
      const isWanted = matches(this.repositoryPattern, repository ?? '');
      this.jobs.set(key, isWanted ? new JobTally({ repository, workflow, job }) : null);
    }
    this.jobs.get(key)?.add(entry, folder);
  }

  summary(): Summary {
    const tallies = [...this.jobs].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, tally]) => tally ?? []);
    const jobs = tallies.map((tally) => tally.summary()).sort(worstFirst);
    const total = (of: (job: JobSummary) => number): number => jobs.reduce((sum, job) => sum + of(job), 0);
    return {
      since: new Date(this.since).toISOString(),
      runs: total(({ runs }) => runs),
      kills: total(({ kills }) => kills),
      jobs,
      hostPeak: this.peak.peak(),
      waits: waitsOf(
        tallies.flatMap(({ waits }) => waits),
        total(({ waits }) => waits.refused),
      ),
    };
  }
}

function worstFirst(a: JobSummary, b: JobSummary): number {
  const fullness = ({ largestBytes, limitBytes }: JobSummary): number => (largestBytes ?? 0) / (limitBytes || Infinity);
  return (
    b.kills - a.kills ||
    b.waits.refused - a.waits.refused ||
    b.overLimit - a.overLimit ||
    fullness(b) - fullness(a) ||
    (b.largestBytes ?? 0) - (a.largestBytes ?? 0)
  );
}
