import type { Cgroup } from '../cgroup/cgroup';
import type { Way } from '../containers/way';
import { type Findings, nothingFound, type Stop } from '../judge/findings';
import type { JobStatus } from '../judge/runner-log';
import { loss, runnersCancel } from '../judge/steps';
import type { Ruling } from '../judge/verdict';
import { type RunOptions, usualGrace } from '../plan/options';
import type { Plan } from '../plan/plan';
import { formatSize } from '../plan/units';
import { exists } from '../proc/identity';
import { markerEntry } from '../proc/marker';
import { buildReport, type RunRecord } from '../report/build';
import { bystanderLine } from '../report/headline';
import { type JobAccount, reportJob } from '../report/job';
import { labelOf } from '../report/label';
import type { Report } from '../report/schema';
import { planFor, wishesOf } from '../run/prepare';
import { startRecord } from '../run/request';
import { Supervision } from '../supervise/supervision';
import type { Level } from '../text/workflow-commands';
import type { Holder } from './held-step';
import { recordInHistory } from './history-entry';
import { checkHoldable } from './holdable';
import { type JobGroups, reliefMemory } from './job-groups';
import { equipForJob, keepsDaemons } from './job-parts';
import type { Closed, Closing, Opened, Opening } from './protocol';
import type { Queueing } from './queueing';
import { ReportKeeper } from './report-keeper';
import { Roster } from './roster';
import { Step } from './step';
import { JobWatchdog } from './watchdog';
import { WorkerHold } from './worker-hold';
import type { WorkerLog } from './worker-log';

/** A job from its opening to its end: one supervision for the whole, and one for each step. */
export class Job implements Holder {
  readonly supervision: Supervision;
  readonly roster = new Roster();
  /** Resolves when the job has been let go. */
  readonly closed: Promise<void>;
  isClosing = false;
  annotates: boolean;
  private record: RunRecord;
  private readonly parts: ReturnType<typeof equipForJob>;
  private readonly hold: WorkerHold | undefined;
  private readonly watchdog: JobWatchdog;
  private readonly keeper: ReportKeeper;
  private readonly endings = new Set<Promise<void>>();
  /** The news that a post step has told. Undefined until one has run. */
  private shown: Set<string> | undefined;
  private adjustments = 0;
  private stop: Stop | null = null;
  private letGo = (): void => {};
  private concluded: Promise<JobAccount> | undefined;

  constructor(
    private readonly opening: Opening,
    plan: Plan,
    readonly groups: JobGroups,
    readonly log: WorkerLog,
    { queue }: Pick<RunRecord, 'queue'>,
    private readonly queueing: Queueing | undefined,
  ) {
    const { request, worker, runnerPid } = opening;
    this.closed = new Promise((resolve) => {
      this.letGo = resolve;
    });
    this.record = { ...startRecord(request, 'job'), queue };
    this.annotates = opening.annotates;
    log.catchUp().steps = [];

    const { group } = groups.steps;
    this.supervision = new Supervision({
      group,
      plan,
      options: request.options,
      isUnderRunner: true,
      warn: (text) => plan.warnings.push(text),
    });
    const lookForSteps = (): void => this.hold?.nursery.look();
    this.parts = equipForJob(this.supervision, { opening, groups, roster: this.roster, log, lookForSteps });
    this.watchdog = new JobWatchdog(
      groups.job,
      runnerPid,
      this.parts.containers.watch?.containers.watchdogLines(usualGrace),
    );
    this.keeper = new ReportKeeper(
      () => reportJob(this.account(this.supervision.findings())).report,
      this.watchdog,
      () => this.supervision.holdStill(),
    );
    this.supervision.controls.push({
      subject: 'the job',
      holdStill: () => {
        const releases = this.roster.running().map((step) => step.supervision.holdStill());
        return () => {
          for (const release of releases) release();
        };
      },
      act: ({ isPatrol, isOver }) => void (isPatrol && !isOver && (exists(runnerPid) ? this.tidy() : this.abandon())),
    });
    queueing?.join(this.supervision);
    this.supervision.start();
    this.hold =
      worker &&
      new WorkerHold(this, worker, opening, {
        onBoundary: () => {
          groups.relieve(this.plan);
          this.keeper.updateSoon();
        },
        onWorkerMoved: ({ path }) => this.parts.guard?.report({ kind: 'escape', group: path }, true),
        onWorkerDeath: () => this.abandon(),
      });
    this.keeper.keep(opening.reportPath);
  }

  get plan(): Plan {
    return this.supervision.charge.plan;
  }

  get options(): RunOptions {
    return this.supervision.charge.options;
  }

  get wayToContainers(): Way | undefined {
    return this.parts.containers.watch?.containers.way;
  }

  /** For a step's script. */
  variables(): Record<string, string> {
    const marker = { group: this.groups.job.folder, label: labelOf(this.record.origin), limits: this.plan.limits };
    return { LIMIT_JOBS: String(this.plan.parallelJobs), ...markerEntry(marker) };
  }

  opened(): Opened {
    const { report } = reportJob(this.account(nothingFound));
    // A workflow that has never heard of us has no use for them, and its log would show them at every step.
    const variables = this.hold && this.record.via === 'action' ? this.variables() : {};
    // Where the worker is out of reach, our variables would lead its own `docker exec` astray.
    const way = this.hold && this.adjustments === 0 ? this.wayToContainers : undefined;
    return { type: 'opened', report, plan: this.plan, group: this.groups.job.folder, variables, way };
  }

  /** For the job action, in a job that is held already. */
  async adjust(opening: Opening): Promise<Opened> {
    const { request, env, pid } = opening;
    this.roster.hidden.add(pid);
    // A step's variables could name another job, whose rule has higher ceilings.
    const wishes = await wishesOf({ ...request, subject: this.opening.request.subject });
    const plan = planFor(this.groups.route, wishes, request);
    checkHoldable(opening, plan, this.groups.job);
    // The action's own process must not meet the limits that it asks for.
    this.hold?.nursery.spare(env.GITHUB_STATE ?? '');
    this.groups.worker.group.adopt(pid);

    Object.assign(this.supervision.charge, { plan, options: request.options });
    this.record = { ...startRecord(request, 'job'), startedAt: this.record.startedAt, queue: this.record.queue };
    this.annotates = opening.annotates;
    this.groups.fit(plan);
    this.parts.guard?.watchSettings();
    this.keeper.keep(opening.reportPath);
    this.adjustments++;
    return this.opened();
  }

  newStep(group: Cgroup, identity: Step['identity'], tell: (level: Level, text: string) => void): Step {
    const { plan, options } = this;
    const warn = (text: string): void => tell('warning', text);
    const charge = { group, plan, options, isUnderRunner: true, warn };
    const step = new Step(charge, identity, (bystander, isOnlyWitness) =>
      tell(isOnlyWitness && options['on-oom'] !== 'continue' ? 'error' : 'warning', bystanderLine(bystander, plan)),
    );
    this.parts.containers.equip(step);
    this.roster.add(step);
    return step;
  }

  track(step: Step, ending: Promise<void>): void {
    const tracked = ending
      .catch((error) => this.noteFault(error))
      .then(() => {
        this.endings.delete(tracked);
        step.findings ??= step.supervision.findings();
        step.supervision.close();
        this.tidy();
        this.keeper.updateSoon();
      });
    this.endings.add(tracked);
  }

  get hitsSoFar(): number {
    return this.parts.limits.hits;
  }

  noticeKills(): number {
    this.parts.limits.explainIfHit();
    return this.hitsSoFar;
  }

  reportOf(step: Step, findings: Findings, ruling?: Ruling): Report {
    const { plan, options } = step.supervision.charge;
    const origin = { ...this.record.origin, step: step.identity.id };
    const record = { ...this.record, options, origin, subject: 'step' } as const;
    return buildReport(record, { ...plan, warnings: [] }, findings, true, ruling);
  }

  beforeNextStep(): string[] {
    const isRelieved = this.groups.relieve(this.plan);
    this.keeper.update();
    const relief = `RAM-backed files fill the job's memory. Until they are deleted, later steps get ${formatSize(reliefMemory)} more, so that they can clean up.`;
    return isRelieved ? [relief] : [];
  }

  noteFault(error: unknown): void {
    this.supervision.noteFault("the job's supervisor", error);
  }

  /** For a post step or a hook. Only the one that opened the job lets it go. */
  async conclude({ via, status, pid }: Closing): Promise<Closed> {
    this.roster.hidden.add(pid);
    this.hold?.nursery.look();
    const isFinal = via === this.opening.request.via && (via === 'hook' || this.adjustments-- === 0);
    const account = isFinal ? await this.close(status) : this.account(this.supervision.findings(), status);
    const { report, news } = reportJob({ ...account, isOver: true });
    if (!isFinal) this.keeper.update(report);
    const { shown } = this;
    const fresh = news.filter(({ key }) => !shown?.has(key));
    this.shown = new Set(news.map(({ key }) => key));
    const exitCode = fresh.find(({ fails }) => fails)?.report.exitCode ?? 0;
    const told = fresh.map((item) => item.report);
    return { type: 'closed', report, news: told, exitCode, wasShown: shown !== undefined };
  }

  /** For a job that will never reach its post step. */
  abandon(): void {
    if (this.concluded) return;
    this.stop = loss;
    // First of all: a runner that is shutting down may kill this process next.
    this.keeper.update();
    void this.close('cancelled');
  }

  private close(status: JobStatus | undefined): Promise<JobAccount> {
    this.concluded ??= this.end(status).finally(() => this.letGo());
    return this.concluded;
  }

  private async end(status: JobStatus | undefined): Promise<JobAccount> {
    this.isClosing = true;
    for (const step of this.roster.running()) step.supervision.cancel(runnersCancel);
    this.hold?.close();
    await Promise.all(this.endings);
    await this.parts.containers.watch?.dismiss();
    const keeps = keepsDaemons(this.opening, this.groups);
    const found = await this.supervision.finish(null, keeps ? 'keep' : 'kill');
    const findings = { ...found, leftovers: keeps ? found.leftovers : nothingFound.leftovers };
    const account = { ...this.account(findings, status), isOver: true };
    account.warnings.push(...(this.supervision.attempt('the clean-up', () => this.groups.dissolve(keeps)) ?? []));
    const { report } = reportJob(account);
    this.keeper.finish(report);
    this.queueing?.leave();
    this.queueing?.learnFrom(report);
    if (this.opening.request.via === 'hook') account.warnings.push(...recordInHistory(this.opening, report));
    this.watchdog.dismiss();
    return account;
  }

  private account(findings: Findings, status?: JobStatus): JobAccount {
    const log = this.log.catchUp();
    return {
      ...{
        record: this.record,
        plan: this.plan,
        findings: { ...findings, stop: this.stop },
        log,
        ...this.roster.account(),
      },
      hidden: this.groups.held ? this.roster.hidden : 'all',
      status: status ?? log.status,
      warnings: [...this.keeper.warnings],
      isOver: false,
    };
  }

  /** Removes the leaves that nothing is left in. */
  private tidy(): void {
    for (const step of this.roster.spent()) {
      this.noticeKills();
      this.roster.retire(step);
      this.groups.removeLeaf(step.leaf);
    }
  }
}
