import { parseMounts, type Tree } from '../cgroup/tree';
import { type Advice, Refusal } from '../plan/refusal';
import { findProgram } from '../proc/programs';
import { readProcessFile } from '../proc/read';
import { shellWord } from '../text/quote';

export const sealFix: Advice = {
  text: '`seal` needs `unshare` and `mount` from util-linux 2.36 or later, and user namespaces. On Ubuntu 24.04, allow those with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. Or remove `seal`: tampering is still detected.',
};

/**
 * A prefix for a command line. It remounts every cgroup tree read-only in a new user namespace,
 * then enters a second one, in which that can't be undone, as the real user again.
 */
export function sealPrefix(tree: Tree): string[] {
  if (!tree.features.includes('nsdelegate')) {
    throw new Refusal(
      ['`seal` would not hold: without the `nsdelegate` option, the command could mount the cgroup tree afresh.'],
      [{ text: 'On the host, run `sudo mount -o remount,nsdelegate /sys/fs/cgroup`, or remove `seal`.' }],
    );
  }
  const [unshare, mount] = ['unshare', 'mount'].map((name) => findProgram(name, `/usr/bin:/bin:${process.env.PATH}`));
  if (!unshare || !mount) throw new Refusal(['`seal` found no `unshare` or no `mount` program.'], [sealFix]);
  const remounts = parseMounts(readProcessFile('self', 'mountinfo') ?? '').map(
    ({ mountPoint }) => `${shellWord(mount)} -o remount,bind,ro ${shellWord(mountPoint)}`,
  );
  return [
    ...[
      unshare,
      '--user',
      '--map-root-user',
      '--mount',
      '/bin/sh',
      '-c',
      `${remounts.join(' && ')} && exec "$@"`,
      'sh',
    ],
    ...[unshare, '--user', `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`],
  ];
}
