export const dropInFolder = (unit: string): string => `/etc/systemd/system/${unit}.d`;

/** Without `KillMode=mixed`, one leftover process keeps a delegated runner from starting again. */
export const delegation = { file: '50-limit-action.conf', text: '[Service]\nDelegate=yes\nKillMode=mixed\n' };

export const sharedSlice = 'limitaction.slice';
export const sharedSlicePath = `/etc/systemd/system/${sharedSlice}`;
export const sliceMembership = { file: '50-limit-action-slice.conf', text: `[Service]\nSlice=${sharedSlice}\n` };

export const sharedSliceText = (bytes: number): string =>
  `[Unit]\nDescription=Runners under one memory cap\n\n[Slice]\nMemoryMax=${bytes}\nMemorySwapMax=0\n`;
