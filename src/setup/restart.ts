import { waitUntil } from '../proc/waiting';
import { sharedSlice } from '../systemd/drop-in';
import { systemctl } from '../systemd/manager';
import { shellWord } from '../text/quote';
import { canActAs } from './account';
import type { Say } from './changes';
import { recordedRunner, withEnvFile } from './hooks';
import { inspectUnit, type RunnerUnit } from './runners';

/** systemd hands a group over, and puts a unit in its slice, only when the unit starts. The runner reads `.env` then. */
export function awaitsRestart({ name, group, isDelegated, slice, user }: RunnerUnit): boolean {
  if (group === undefined) return false;
  const needsHandOver = isDelegated && !['', 'root', '0'].includes(user);
  if ((group.ownerUid() !== 0) !== needsHandOver || group.parent.name !== slice) return true;
  const hooked = recordedRunner(name);
  return hooked !== undefined && canActAs(hooked.account) && !withEnvFile(hooked, (file) => file.hasHooks());
}

/** It is still in the slice of a cap that was dropped, which does no harm. */
export const isLeavingSlice = ({ group, slice }: RunnerUnit): boolean =>
  group?.parent.name === sharedSlice && slice !== sharedSlice;

/** While one process is left in the old group, systemd starts the unit there again, outside a new slice, or fails to. */
async function stop({ name, group }: RunnerUnit): Promise<void> {
  await systemctl('stop', '--', name);
  if (!group?.exists()) return;
  group.kill();
  await waitUntil(() => !group.exists(), 10);
}

let interruptedBy: NodeJS.Signals | undefined;

/** Restarts a service that was running, with `meanwhile` while it is down. Returns whether all went well. */
export async function restart(unit: RunnerUnit, say: Say, meanwhile?: () => Promise<void>): Promise<boolean> {
  // It was stopped while we waited for it, and is not ours to start.
  if (!unit.group?.isPopulated()) {
    await meanwhile?.();
    return true;
  }
  // An interrupt, or a lost connection, must not leave the runner stopped.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy = signal;
  };
  for (const signal of signals) process.on(signal, interrupt);
  try {
    await stop(unit);
    await meanwhile?.();
  } finally {
    await systemctl('start', '--', unit.name).catch(() => {});
    for (const signal of signals) process.off(signal, interrupt);
    if (interruptedBy) process.kill(process.pid, interruptedBy);
  }
  const after = await inspectUnit(unit.group.tree, unit.name);
  const isBack = after.group !== undefined && !awaitsRestart(after);
  const trouble = `did not come back as expected. See: journalctl -u ${shellWord(unit.name)}`;
  say(`${unit.name}: ${isBack ? 'restarted.' : trouble}`);
  return isBack;
}
