import { freeze } from '../cgroup/brake';
import type { Cgroup } from '../cgroup/cgroup';
import { watchPopulation } from '../cgroup/counters';
import { withRoom } from '../cgroup/room';
import type { Findings } from '../judge/findings';
import type { Ruling } from '../judge/verdict';
import type { Plan } from '../plan/plan';
import { isAlive } from '../proc/identity';
import { readOomScore, setOomScore } from '../proc/oom-score';
import { childrenOf } from '../proc/read';
import { readUsage } from '../proc/usage';
import { waitUntil } from '../proc/waiting';
import { annotationLines } from '../report/render/annotation';
import { diagnosisLines } from '../report/render/text';
import type { Report } from '../report/schema';
import { runHelper } from '../systemd/manager';
import type { Level } from '../text/workflow-commands';
import { HeadStart } from './head-start';
import type { JobGroups } from './job-groups';
import type { Litter } from './nursery';
import type { Roster } from './roster';
import type { Step } from './step';
import { StepLog } from './step-log';
import type { WorkerLog } from './worker-log';

/** What a step needs of its job. */
export interface Holder {
  readonly plan: Plan;
  readonly groups: JobGroups;
  readonly roster: Roster;
  readonly log: WorkerLog;
  readonly annotates: boolean;
  readonly isClosing: boolean;
  newStep(leaf: Cgroup, identity: Step['identity'], tell: (level: Level, text: string) => void): Step;
  /** Follows a step to its end. */
  track(step: Step, ending: Promise<void>): void;
  /** A step may end of a kill before the kernel's word of it has reached us. Returns `hitsSoFar`. */
  noticeKills(): number;
  /** Changes with each OOM kill and denied fork in the job. */
  readonly hitsSoFar: number;
  reportOf(step: Step, findings: Findings, ruling?: Ruling): Report;
  /** For when a step has been ended, and the worker still waits. Returns warnings. */
  beforeNextStep(): string[];
}

/** A step that the worker started itself. We are not its parent, so we see that it ends, but not how. */
export class HeldStep {
  readonly step: Step;
  private log: StepLog | undefined;
  private stopWatching: (() => void) | undefined;
  private readonly headStart: HeadStart;
  private readonly hitsAtStart: number;
  private hasEnded = false;

  constructor(
    private readonly job: Holder,
    private readonly litter: Litter,
    workerPid: number,
  ) {
    const { first, variable } = litter;
    const identity = {
      pid: first?.pid ?? job.log.catchUp().latestPid(Math.min(...litter.pids)),
      id: variable('GITHUB_ACTION') ?? null,
      action: variable('GITHUB_ACTION_REPOSITORY') || null,
    };
    this.hitsAtStart = job.hitsSoFar;
    this.headStart = new HeadStart(job.groups.worker.group);
    const leaf = job.groups.newLeaf();
    // Workers that start at once would outrun pacing before this process is free to look at them.
    if (job.plan.pace) setImmediate(freeze(leaf));
    const pids = job.plan.pace ? adoptWithDescendants(leaf, litter.pids) : litter.pids;
    this.step = job.newStep(leaf, identity, (level, text) => this.tell(level, [text]));
    this.begin(pids, workerPid);
  }

  take(pids: number[]): void {
    const { plan } = this.job;
    for (const pid of pids) {
      // The worker has given it 500, or what a variable of the workflow's said.
      if (readOomScore(pid) !== plan.oomScore) setOomScore(pid, plan.oomScore);
      withRoom(this.step.leaf).adopt(pid);
    }
    this.headStart.add(pids, this.step.leaf);
    const { stopper } = this.step.supervision;
    // The kernel lets any number of processes be moved to a group.
    const excess = stopper.stop ? 0 : this.job.groups.tasksOverLimit(this.step.leaf);
    this.step.limits.blame.newbornDenials += excess + this.job.groups.claimNewbornDenials();
    if (excess > 0) stopper.begin({ reason: 'process-limit' });
  }

  checkEnd(): void {
    if (this.hasEnded) return;
    // The last process leaves the group a moment before it is seen to have ended.
    if (this.isRunning() && (this.step.leaf.isPopulated() || this.isElsewhere())) return;
    this.finishNow();
  }

  finishNow(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.stopWatching?.();
    this.job.track(this.step, this.end());
  }

  private begin(pids: number[], workerPid: number): void {
    const { first, variable } = this.litter;
    const { supervision, leaf } = this.step;
    this.step.headStart = () => this.headStart.bytes();
    this.take(pids);
    // Only now, so that a step that has ended meanwhile has not waited for us. The worker parses its helpers' output.
    this.log = first && variable('GITHUB_STATE') ? StepLog.open(pids, workerPid) : undefined;
    supervision.controls.push({
      subject: 'the step',
      stopping: () => {
        this.step.hasFailed ||= this.isRunning();
      },
    });
    supervision.start(first);
    this.stopWatching = watchPopulation(leaf, () => this.checkEnd());
    this.job.groups.fit(this.job.plan);
    void this.limitOpenFiles();
  }

  private isRunning(): boolean {
    return this.litter.first !== undefined && isAlive(this.litter.first);
  }

  private isElsewhere(): boolean {
    return this.litter.first !== undefined && readUsage(this.litter.first.pid) !== undefined;
  }

  private async end(): Promise<void> {
    const { step, job } = this;
    const { stopper, charge } = step.supervision;
    // The worker is waiting, so the counters are read in full only if something in the job has hit a limit.
    if (job.noticeKills() !== this.hitsAtStart) step.limits.explain();
    const { forks } = step.limits.blame;
    const wasDenied = forks !== null && forks.denied > 0 && forks.owner?.kind !== 'nested';
    if (stopper.stop || (wasDenied && job.groups.isFullOfTasks())) return this.endInFailure();

    // A runner that is shutting down kills this process as soon as its worker has ended.
    if (job.log.catchUp().status === 'cancelled') job.beforeNextStep();
    if (wasDenied && !step.hasOwnSupervisor()) this.tellVerdict('warning', step.supervision.findings());
    // What is to be killed must be gone before the next step starts. Otherwise the worker need not wait.
    if (charge.options.leftovers === 'keep' || !step.leaf.isPopulated()) await this.log?.close();
    await step.finish(null, charge.options.leftovers);
    await this.log?.close();
    if (step.leaf.isPopulated() && (await this.wasCutShort(wasDenied))) await step.endLeftovers();
  }

  private async endInFailure(): Promise<void> {
    const { step } = this;
    // At once: the grace may last longer than the worker waits.
    if (!step.hasOwnSupervisor()) this.tellVerdict('error', step.supervision.findings());
    await step.finish(null, 'kill');
    for (const warning of this.job.beforeNextStep()) this.tell('warning', [warning]);
    await this.log?.close();
  }

  /** The runner cancels only a step's first process, and a fork storm's children outlive it too. */
  private async wasCutShort(wasDenied: boolean): Promise<boolean> {
    const logged = () => this.job.log.catchUp().process(this.step.identity.pid);
    // The worker waits five seconds for the pipes that leftovers hold.
    if (this.job.log.exists) await waitUntil(() => logged()?.exitCode !== undefined || this.job.isClosing, 8);
    const { exitCode = 0, wasCancelled = false } = logged() ?? {};
    return wasCancelled || (wasDenied && exitCode !== 0);
  }

  private tellVerdict(level: Level, findings: Findings): void {
    const afterDenial: Ruling = { verdict: 'process-limit', exitCode: 1 };
    const report = this.job.reportOf(this.step, findings, findings.stop ? undefined : afterDenial);
    this.tell(level, annotationLines(report, true), diagnosisLines(report));
    this.step.wasTold = this.log !== undefined;
  }

  private tell(level: Level, lines: string[], more: string[] = []): void {
    if (level === 'warning' && this.step.hasOwnSupervisor()) return;
    this.log?.tell(this.job.annotates ? level : undefined, lines, more);
  }

  /** Twice, for the children that were forked meanwhile. */
  private async limitOpenFiles(): Promise<void> {
    const most = this.job.plan.limits.nofile?.value;
    const done = new Set<number>();
    for (let round = 0; most !== undefined && round < 2; round++) {
      for (const pid of this.step.leaf.processesBelow().filter((member) => !done.has(member))) {
        done.add(pid);
        // It may have ended, or become root.
        await runHelper(['prlimit', `--pid=${pid}`, `--nofile=${most}:${most}`]).catch(() => {});
      }
    }
  }
}

/** Into a frozen group, where each can fork no more. Returns them all. */
function adoptWithDescendants(leaf: Cgroup, pids: number[]): number[] {
  const all = new Set(pids);
  for (const pid of all) if (leaf.adopt(pid)) for (const child of childrenOf(pid)) all.add(child);
  return [...all];
}
