import type { Starter } from '../containers/holder';
import { type ContainerKill, nothingContained, withContainerKill } from '../judge/containers';
import { ContainerWatch } from '../supervise/container-watch';
import type { LimitWatch } from '../supervise/limit-watch';
import type { Supervision } from '../supervise/supervision';
import type { Opening } from './protocol';
import type { Roster } from './roster';
import { Step } from './step';
import type { WorkerLog } from './worker-log';

interface Setting {
  opening: Opening;
  roster: Roster;
  log: WorkerLog;
  /** Finds the steps that have only just started. */
  lookForSteps(): void;
}

/** A job's containers, each of which also belongs to the step that started it, where that can be told. */
export class JobContainers {
  readonly watch: ContainerWatch | undefined;
  private readonly kills = new WeakMap<Step, ContainerKill>();

  constructor(
    private readonly supervision: Supervision,
    limits: LimitWatch,
    private readonly setting: Setting,
  ) {
    const { request, env } = setting.opening;
    this.watch = ContainerWatch.open(supervision, {
      env,
      limits,
      starter: () => this.starter(),
      onKill: (kill, starter) => this.onKill(kill, starter),
      // The operator's limits don't undo a deployment, and measuring changes nothing.
      outlivesEnd: (isService) => request.via === 'hook' && (isService || request.options.mode === 'measure'),
    });
    this.watch?.listen();
  }

  /** Whether a kill that no step's group has counted may be a container's, which will then be told of as such. */
  mayExplainKill(): boolean {
    const ledger = this.watch?.containers.engines?.ledger;
    return ledger !== undefined && (ledger.members.size > 0 || ledger.found.kill !== null);
  }

  equip(step: Step): void {
    const { watch } = this;
    if (!watch) return;
    const { stopper, charge, controls } = step.supervision;
    const dismiss = async (): Promise<void> => {
      if (stopper.stop || charge.options.leftovers === 'kill') await watch.dismiss((starter) => starter !== step);
    };
    const members = () => [...(watch.containers.engines?.ledger.members ?? [])];
    controls.push({
      subject: watch.subject,
      heldOutside: () =>
        members().reduce(
          (sum, { starter, group, bytes }) => sum + (starter === step && !step.leaf.contains(group) ? bytes : 0),
          0,
        ),
      stopping: () => void dismiss(),
      end: dismiss,
      findings: () => {
        // The step may have ended of a kill before the container's own word of it has reached us.
        if (stopper.stop?.reason === 'out-of-memory') watch.containers.engines?.readCounters();
        const kill = this.kills.get(step);
        return kill ? withContainerKill({ ...nothingContained(), kill }, step.limits.blame.oom) : {};
      },
    });
  }

  /** The runner's own calls of `docker` have no step id, and their containers are the job's. */
  private starter(): Starter {
    this.setting.lookForSteps();
    const [step, ...others] = this.setting.roster.running();
    return others.length === 0 && step?.identity.id ? step : undefined;
  }

  private onKill(kill: ContainerKill, starter: Starter): void {
    const { roster, log } = this.setting;
    const { plan, options } = this.supervision.charge;
    const step = starter instanceof Step ? starter : undefined;
    const isJobs = kill.owner.kind !== 'nested';
    // A run inside can't see why we ended its container.
    if (step && !step.findings && !(kill.isForSum && step.hasOwnSupervisor())) {
      const limit = plan.limits.memory?.value;
      if (isJobs || !this.kills.has(step)) {
        this.kills.set(step, kill.owner.kind === 'own' ? { ...kill, owner: { kind: 'job', limit } } : kill);
      }
      if (isJobs && options['on-oom'] !== 'continue' && !step.hasOwnSupervisor()) {
        step.supervision.stopper.begin({ reason: 'out-of-memory' });
      }
    } else if (isJobs) {
      const name = log.catchUp().stepOf(step?.identity.pid)?.name ?? null;
      roster.noteBackgroundKill({ name: null, step: name, owner: kill.owner, jobNeededBytes: null, container: kill });
    }
  }
}
