/** The cgroup v2 mount that shows our group. */
export interface Tree {
  mountPoint: string;
  /** The cgroup path that the mount point shows; empty for the top. */
  root: string;
  isReadOnly: boolean;
  features: string[];
}

const decodeOctal = (text: string): string =>
  text.replace(/\\([0-7]{3})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 8)));

const withoutEndSlash = (path: string): string => (path.endsWith('/') ? path.slice(0, -1) : path);

/** The cgroup v2 mounts in `/proc/self/mountinfo` that no later mount at the same place hides. */
export function parseMounts(mountinfo: string): Tree[] {
  const trees = new Map<string, Tree>();
  for (const line of mountinfo.split('\n')) {
    const [mount = '', filesystem = ''] = line.split(' - ');
    const [, , , root = '', point = '', flags = ''] = mount.split(' ');
    const [type, , features = ''] = filesystem.split(' ');
    const mountPoint = decodeOctal(point);
    trees.delete(mountPoint);
    if (type !== 'cgroup2') continue;
    trees.set(mountPoint, {
      mountPoint,
      root: withoutEndSlash(decodeOctal(root)),
      isReadOnly: `${flags},${features}`.split(',').includes('ro'),
      features: features.split(','),
    });
  }
  return [...trees.values()];
}

export const contains = (outer: string, inner: string): boolean => inner === outer || inner.startsWith(`${outer}/`);

/** The folder of a path from `/proc/PID/cgroup`, if this mount shows it. */
export function folderOf(tree: Tree, cgroupPath: string | undefined): string | undefined {
  if (cgroupPath === undefined || !contains(tree.root, cgroupPath)) return undefined;
  const below = withoutEndSlash(cgroupPath.slice(tree.root.length));
  return below.split('/').includes('..') ? undefined : tree.mountPoint + below;
}
