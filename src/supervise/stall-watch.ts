import { readProgress } from '../cgroup/counters';
import type { Findings } from '../judge/findings';
import { StallClock, thrashingFullness } from '../measure/stall';
import { thrashingWarning } from '../report/live';
import type { Control, Moment } from './parts';
import type { Supervision } from './supervision';

/** Warns of thrashing, and stops a build that does it for too long. */
export class StallWatch implements Control {
  readonly subject = 'the watch for thrashing';
  private readonly clock: StallClock;
  private hasWarned = false;

  /** `alongside` is what the job's other steps hold now, and `codeBytes` the size of the largest program. */
  constructor(
    private readonly supervision: Supervision,
    private readonly alongside: () => number,
    private readonly codeBytes: () => number,
  ) {
    this.clock = new StallClock(Math.min(1, supervision.charge.plan.throttles.cpus ?? 1));
  }

  act({ seconds, memory, isPatrol, isOver }: Moment): void {
    if (!memory || !isPatrol || isOver) return;
    const { group, plan, options, warn } = this.supervision.charge;
    const limit = Math.min(plan.throttles.memory ?? Infinity, plan.memoryBound);
    const fullness = (memory.resident + this.alongside()) / limit;
    const codeShare = this.codeBytes() / limit;
    if (fullness + codeShare < thrashingFullness) this.clock.rest();
    else this.clock.add({ seconds, fullness, codeShare, ...memory, ...readProgress(group) });

    const patience = options.mode === 'enforce' ? options['stall-timeout'] : undefined;
    const stalledFor = this.clock.currentSeconds;
    if (!this.hasWarned && stalledFor >= Math.min(10, (patience ?? Infinity) / 2)) {
      this.hasWarned = true;
      warn(thrashingWarning(patience));
    } else if (patience !== undefined && stalledFor >= patience) this.supervision.stopper.begin({ reason: 'stalled' });
  }

  findings(): Partial<Findings> {
    return { thrashSeconds: this.clock.totalSeconds };
  }
}
