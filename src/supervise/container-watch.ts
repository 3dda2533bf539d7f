import type { Cgroup } from '../cgroup/cgroup';
import { CapMirror } from '../cgroup/mirror';
import { homeName } from '../cgroup/names';
import { makeRoom } from '../cgroup/room';
import { Containers, findMeans, type Means } from '../containers/containers';
import type { Dismissal, Holder } from '../containers/holder';
import { withContainerKill } from '../judge/containers';
import type { Findings } from '../judge/findings';
import { usualGrace } from '../plan/options';
import { cannotHoldWarning } from '../report/containers';
import type { LimitWatch } from './limit-watch';
import type { Control, Moment } from './parts';
import type { Supervision } from './supervision';

const subject = 'the watch on containers';
// While the sum is ours to watch, this bounds how far it can overshoot.
const closePause = 50;

interface Setting extends Pick<Holder, 'onKill' | 'starter'> {
  /** The build's, before we add to it. */
  env: NodeJS.ProcessEnv;
  limits: LimitWatch;
  /** For a job: which containers stay at its end, whatever `leftovers` says of its steps. */
  outlivesEnd?(isService: boolean): boolean;
}

/** Makes the containers that a command or a job starts a part of it. */
export class ContainerWatch implements Control {
  readonly subject = subject;
  readonly containers: Containers;
  private readonly mirrors = new Map<string, CapMirror>();

  /** Adds itself to the controls, after `limits`, whose findings it corrects. Undefined if there is nothing to hold. */
  static open(supervision: Supervision, setting: Setting): ContainerWatch | undefined {
    const { options, warn } = supervision.charge;
    try {
      const means = options.containers === 'limit' && findMeans(setting.env);
      if (!means) return undefined;
      const watch = new ContainerWatch(supervision, setting, means);
      supervision.controls.push(watch);
      return watch;
    } catch (error) {
      warn(cannotHoldWarning(error));
      return undefined;
    }
  }

  private constructor(
    private readonly supervision: Supervision,
    private readonly setting: Setting,
    means: Means,
  ) {
    const holder: Holder = {
      group: supervision.charge.group,
      plan: () => supervision.charge.plan,
      makeRoom: (group) => this.makeRoom(group),
      starter: setting.starter,
      onKill: setting.onKill,
      attempt: (action) => supervision.attempt(subject, action),
    };
    this.containers = new Containers(holder, means, setting.env);
  }

  /** Before the first client can call. If that fails, clients go straight to the daemon. */
  listen(): void {
    try {
      this.containers.listen();
    } catch (error) {
      this.supervision.charge.warn(cannotHoldWarning(error));
      this.supervision.attempt(subject, () => this.containers.stepAside());
    }
  }

  pause(): number {
    return this.containers.engines?.ledger.outside().length ? closePause : Infinity;
  }

  heldOutside(): number {
    return this.containers.engines?.ledger.measure() ?? 0;
  }

  act({ isPatrol }: Moment): void {
    this.containers.engines?.look(isPatrol);
    if (isPatrol) for (const mirror of this.mirrors.values()) mirror.refresh();
  }

  /** So that their grace runs beside that of the processes. */
  stopping(): void {
    const { stopper, charge } = this.supervision;
    void this.dismiss(this.atEnd(!stopper.stop && charge.options.leftovers === 'keep'));
  }

  /** Stops those that `keeps` does not spare. */
  async dismiss(keeps = this.atEnd(false)): Promise<void> {
    await this.containers.engines?.stop(this.dismissal(keeps));
  }

  end(keepsLeftovers: boolean): Promise<void> {
    const keepsProcesses = keepsLeftovers && this.supervision.charge.group.isPopulated();
    return this.containers.end(this.dismissal(this.atEnd(keepsLeftovers)), keepsProcesses);
  }

  findings(): Partial<Findings> {
    return withContainerKill(this.containers.findings(), this.setting.limits.blame.oom);
  }

  close(): void {
    for (const mirror of this.mirrors.values()) mirror.close();
    this.containers.close();
  }

  private atEnd(keepsLeftovers: boolean): Dismissal['keeps'] {
    return (_starter, isService) => this.setting.outlivesEnd?.(isService) ?? keepsLeftovers;
  }

  private dismissal(keeps: Dismissal['keeps']): Dismissal {
    const { stopper, charge } = this.supervision;
    // The runner soon kills a step that it has cancelled.
    const isHurried = charge.isUnderRunner && stopper.stop?.reason === 'cancelled';
    const { grace } = charge.options;
    return isHurried
      ? { graceSeconds: Math.min(grace, usualGrace), spareSeconds: 2, keeps }
      : { graceSeconds: grace, spareSeconds: 20, keeps };
  }

  private async makeRoom(group: Cgroup): Promise<void> {
    // While this child is there, a run inside will not give the room back.
    group.child('limit-action.containers').create();
    await makeRoom(group);
    if (this.mirrors.has(group.folder)) return;
    const mirror = new CapMirror(group);
    this.mirrors.set(group.folder, mirror);
    mirror.show(group.child(homeName));
  }
}
