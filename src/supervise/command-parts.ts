import type { Cgroup } from '../cgroup/cgroup';
import { wasOomKilled } from '../judge/judge';
import { isAlive } from '../proc/identity';
import { Census } from './census';
import { LimitWatch } from './limit-watch';
import { MemoryMonitor } from './memory-monitor';
import { PacingControl } from './pacing';
import type { Control } from './parts';
import { StallWatch } from './stall-watch';
import type { Supervision } from './supervision';

interface Setting {
  /** For a step: the group whose limits it shares with the job's other steps. */
  shared?: Cgroup;
  onChildElsewhere?(pid: number): void;
  /** Whether a supervisor inside will act on an OOM kill, and tell of it. */
  hasOwnSupervisor?(): boolean;
  /** Whether the step has been told that the shared limit cost another step a process. */
  hasWitnessedKill?(): boolean;
}

/** Gives a supervision what every command and every step gets. */
export function equipForCommand(supervision: Supervision, setting: Setting): { limits: LimitWatch; census: Census } {
  const { charge, stopper } = supervision;
  const { shared, onChildElsewhere = () => {} } = setting;
  const memory = new MemoryMonitor(supervision, shared);
  const census = new Census(charge.group, {
    inside: shared ?? charge.group,
    onChildElsewhere,
    memory,
    stopper,
  });
  const limits = new LimitWatch(supervision, {
    holders: [charge.group],
    hasMemoryLimit: () => !shared && charge.plan.limits.memory !== undefined,
    onKill({ kind }) {
      if (kind === 'nested') return;
      census.noteKill();
      const response = charge.options['on-oom'];
      if (response === 'continue' || setting.hasOwnSupervisor?.()) return;
      // A process that is immune to the OOM killer survives even a whole-group kill.
      stopper.begin({ reason: 'out-of-memory' }, response === 'kill' ? 'SIGKILL' : 'SIGTERM');
    },
  });
  const nearLimit: Control = {
    subject: 'the warning near the limit',
    act: (moment) => void (wasOomKilled(limits.blame) || setting.hasWitnessedKill?.() || memory.warnNearLimit(moment)),
  };
  supervision.monitors.push(memory, census);
  supervision.controls.push(
    limits,
    nearLimit,
    new StallWatch(
      supervision,
      () => memory.alongside,
      () => census.codeBytes,
    ),
    deadline(supervision),
  );
  const pacing = charge.plan.pace && supervision.attempt('pacing', () => new PacingControl(supervision));
  if (pacing) supervision.controls.push(pacing);
  return { limits, census };
}

function deadline(supervision: Supervision): Control {
  const left = (): number => (supervision.charge.options.timeout ?? Infinity) - supervision.seconds();
  return {
    subject: 'the timeout',
    pause: () => (left() > 0 ? 1000 * left() : Infinity),
    act() {
      // The command may have ended in time while this process was stopped.
      const { first } = supervision;
      if (left() <= 0 && first && isAlive(first)) supervision.stopper.begin({ reason: 'timed-out' });
    },
  };
}
