import { lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import type { Cgroup } from '../cgroup/cgroup';
import { proxyPrefix } from '../proc/daemons';

export const userBase = (): string => `${proxyPrefix}${process.getuid?.()}`;

/** The private folder of one run or job. */
export const filesIn = (folder: string) => ({
  folder,
  /** A link to the run's cgroup. */
  group: `${folder}/group`,
  dockerSocket: `${folder}/docker.sock`,
  /** A link to the daemon's socket. */
  daemon: `${folder}/daemon.sock`,
  podmanSocket: `${folder}/podman.sock`,
  /** The ids of the containers to stop if the supervisor dies. */
  started: `${folder}/started`,
  /** Exists once `docker` has been pointed at another daemon. */
  elsewhere: `${folder}/elsewhere`,
  buildx: `${folder}/buildx`,
});

export type Files = ReturnType<typeof filesIn>;

/** Whoever can reach a socket in it has the daemon, so only this user may. */
export function isPrivate(base: string): boolean {
  const found = lstatSync(base, { throwIfNoEntry: false });
  return found?.isDirectory() === true && found.uid === process.getuid?.() && (found.mode & 0o077) === 0;
}

export function makeFolder(group: Cgroup, name: string, base = userBase()): Files {
  mkdirSync(base, { mode: 0o700, recursive: true });
  if (!isPrivate(base)) throw new Error(`${base} is not this user's private folder. Remove it`);
  const files = filesIn(`${base}/${name}`);
  mkdirSync(files.folder);
  symlinkSync(group.folder, files.group);
  return files;
}
