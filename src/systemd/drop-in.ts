import { sharedSlice } from '../plan/host-facts';
export const unitFolder = '/etc/systemd/system';
export const dropInFolder = (unit: string): string => `${unitFolder}/${unit}.d`;

export const dropIns = {
  delegation: '50-limit-action.conf',
  slice: '50-limit-action-slice.conf',
  hooks: '50-limit-action-hooks.conf',
};

/** Under these modes, one leftover process keeps a delegated service from starting again. */
export const leavesProcesses = (killMode: string): boolean => ['process', 'none'].includes(killMode);

/** `mixed` signals only the main process and then kills the rest, and the runner's `run.sh` passes no signal on. */
export function delegationText(killMode: string, execStart: string): string {
  const mode = /[/ ]run\.sh\b/.test(execStart) ? 'control-group' : 'mixed';
  return `[Service]\nDelegate=yes\n${leavesProcesses(killMode) ? `KillMode=${mode}\n` : ''}`;
}

export { sharedSlice };
export const sharedSlicePath = `${unitFolder}/${sharedSlice}`;
export const sliceMembershipText = `[Service]\nSlice=${sharedSlice}\n`;

export const sharedSliceText = (bytes: number): string =>
  `[Unit]\nDescription=Runners under one memory cap\n\n[Slice]\nMemoryMax=${bytes}\nMemorySwapMax=0\n`;

/** One argument of an `Exec` line. systemd reads JSON's escapes, and expands `%` and `$`. */
export const execWord = (text: string): string => JSON.stringify(text).replace(/[%$]/g, '$&$&');

/** One value of what `systemctl show` printed. */
export const shownProperty = (shown: string, key: string): string =>
  shown.match(new RegExp(`^${key}=(.*)$`, 'm'))?.[1] ?? '';
