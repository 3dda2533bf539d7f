import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Cap } from '../plan/host-facts';
import type { Controller, PerLimit } from '../plan/limits';
import { signalProcess } from '../proc/identity';
import { cgroupPathOf } from '../proc/read';
import { errorCode } from '../text/errors';
import { decodeLimit, encodeLimit, field, type KernelLimit, kernelLimits, limitFiles, readsAs } from './formats';
import { contains, folderOf, type Tree } from './tree';

const controllers: Controller[] = ['memory', 'pids', 'cpu'];

// ENODEV: the group or controller went while the file was open. ENOTSUP: pressure files, and threaded groups.
// EACCES: a build may make groups as root, and close them to us.
const outOfSight = ['ENOENT', 'ENODEV', 'ENOTSUP', 'EACCES'];
const isOutOfSight = (error: unknown): boolean => outOfSight.includes(errorCode(error) ?? '');

/** One group of the cgroup v2 tree, which need not exist yet. Null is a figure that this kernel or group lacks. */
export class Cgroup {
  constructor(
    readonly tree: Tree,
    readonly folder: string,
    /** The folder's real name, where that is not UTF-8. */
    private readonly bytes?: Buffer,
  ) {}

  /** The group at a path such as `/proc/PID/cgroup` gives, if this mount shows it. */
  static at(tree: Tree, path: string | undefined): Cgroup | undefined {
    const folder = folderOf(tree, path);
    return folder === undefined ? undefined : new Cgroup(tree, folder);
  }

  static top(tree: Tree): Cgroup {
    return new Cgroup(tree, tree.mountPoint);
  }

  static of(tree: Tree, pid: number | 'self'): Cgroup | undefined {
    return Cgroup.at(tree, cgroupPathOf(pid));
  }

  get name(): string {
    return basename(this.folder);
  }

  /** As `/proc/PID/cgroup` and systemd show it. */
  get path(): string {
    return this.tree.root + this.folder.slice(this.tree.mountPoint.length) || '/';
  }

  /** The top of the mount is its own parent. */
  get parent(): Cgroup {
    return this.folder === this.tree.mountPoint ? this : new Cgroup(this.tree, dirname(this.folder));
  }

  child(name: string): Cgroup {
    return new Cgroup(this.tree, `${this.folder}/${name}`);
  }

  is(other: Cgroup | undefined): boolean {
    return other?.folder === this.folder;
  }

  contains(other: Cgroup | undefined): boolean {
    return other !== undefined && contains(this.folder, other.folder);
  }

  /** This group and those above it, the nearest first. */
  lineage(): Cgroup[] {
    return this.parent === this ? [this] : [this, ...this.parent.lineage()];
  }

  /** Those of its lineage that can have limits. */
  limitHolders(): Cgroup[] {
    return this.lineage().filter((group) => !group.isHostRoot());
  }

  children(): Cgroup[] {
    try {
      // Each child is a link to its parent, and a group has dozens of files to list.
      if (statSync(this.file('')).nlink === 2) return [];
      return readdirSync(this.file(''), { withFileTypes: true, encoding: 'latin1' })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => {
          const bytes = Buffer.concat([Buffer.from(this.file('')), Buffer.from(name, 'latin1')]);
          const folder = bytes.toString();
          return new Cgroup(this.tree, folder, folder.includes('\ufffd') ? bytes : undefined);
        });
    } catch (error) {
      if (isOutOfSight(error)) return [];
      throw error;
    }
  }

  /** This group and all below it, parents first. */
  subtree(): Cgroup[] {
    return [this, ...this.children().flatMap((child) => child.subtree())];
  }

  exists(): boolean {
    return this.has('');
  }

  /** The top of the real tree, not of a container's view: it has no limits, and may hold processes beside children. */
  isHostRoot(): boolean {
    return this.parent === this && !this.has('cgroup.type');
  }

  isWritable(): boolean {
    try {
      for (const name of ['', 'cgroup.procs', 'cgroup.subtree_control']) accessSync(this.file(name), constants.W_OK);
      return true;
    } catch {
      return false;
    }
  }

  /** What a user must own to build in this group. */
  delegatedFiles(): string[] {
    return ['', '/cgroup.procs', '/cgroup.subtree_control', '/cgroup.threads'].map((name) => this.folder + name);
  }

  ownerUid(): number {
    return statSync(this.file('')).uid;
  }

  create(): this {
    mkdirSync(this.file(''), { recursive: true });
    return this;
  }

  /** Removes the group and all below it, which must be empty. */
  remove(): void {
    for (const group of this.subtree().reverse()) {
      try {
        rmdirSync(group.file(''));
      } catch (error) {
        // Another run's sweep got there first.
        if (!['ENOENT', 'ENODEV'].includes(errorCode(error) ?? '')) throw error;
      }
    }
  }

  offeredControllers(): Controller[] {
    return this.controllersIn('cgroup.controllers');
  }

  enabledControllers(): Controller[] {
    return this.controllersIn('cgroup.subtree_control');
  }

  switchControllers(sign: '+' | '-', names: Controller[]): void {
    if (names.length > 0) this.write('cgroup.subtree_control', names.map((name) => sign + name).join(' '));
  }

  /** Infinity is no limit. */
  limit(name: KernelLimit): number | null {
    const text = this.read(limitFiles[name]);
    return text === undefined ? null : decodeLimit(text);
  }

  /** Returns the value as the kernel has rounded it. */
  setLimit(name: KernelLimit, value: number): number {
    const text = encodeLimit(name, value);
    this.write(limitFiles[name], text);
    const held = this.limit(name);
    if (held !== null && readsAs(name, decodeLimit(text), held)) return held;
    throw new Error(`${this.folder}/${limitFiles[name]} reads ${held ?? 'nothing'} after ${text} was written`);
  }

  /** This group's own limits. */
  caps(): PerLimit<Cap> {
    return Object.fromEntries(
      kernelLimits.flatMap((name) => {
        const value = this.limit(name) ?? Infinity;
        return Number.isFinite(value) ? [[name, { value, group: this.path }]] : [];
      }),
    );
  }

  /** Limits of other kinds, which a move to another group would shed. */
  otherLimits(): string[] {
    return ['cpuset.cpus', 'cpuset.mems', 'io.max'].filter((name) => this.read(name));
  }

  processes(): number[] {
    // Processes of other pid namespaces are listed as 0.
    return this.words('cgroup.procs').map(Number).filter(Boolean);
  }

  processesBelow(): number[] {
    return this.subtree().flatMap((group) => group.processes());
  }

  /** Unlike `pids.current`, this leaves out zombies. */
  isPopulated(): boolean {
    return this.field('cgroup.events', 'populated') === 1;
  }

  /** Moves a process here. False if it has ended. */
  adopt(pid: number): boolean {
    try {
      this.write('cgroup.procs', pid);
      return true;
    } catch (error) {
      if (errorCode(error) === 'ESRCH') return false;
      throw error;
    }
  }

  kill(): void {
    try {
      if (this.has('cgroup.kill')) {
        this.write('cgroup.kill', 1);
        return;
      }
      // Before Linux 5.14. Frozen processes can't fork faster than we kill, and still die of SIGKILL.
      this.write('cgroup.freeze', 1);
      for (const pid of this.processesBelow()) signalProcess(pid, 'SIGKILL');
      this.write('cgroup.freeze', 0);
    } catch (error) {
      if (!isOutOfSight(error)) throw error;
    }
  }

  /** Returns how to stop watching, or undefined where the file is gone or the user is out of inotify watches. */
  watch(name: string, listener: (event: string) => void): (() => void) | undefined {
    try {
      const watcher = watch(this.file(name), { persistent: false }, listener).on('error', () => watcher.close());
      return () => watcher.close();
    } catch {
      return undefined;
    }
  }

  // The rest is for this folder: no other code knows a file's name or format.

  has(name: string): boolean {
    return existsSync(this.file(name));
  }

  read(name: string): string | undefined {
    try {
      return readFileSync(this.file(name), 'utf8').trimEnd();
    } catch (error) {
      if (isOutOfSight(error)) return undefined;
      throw error;
    }
  }

  number(name: string): number | null {
    const text = this.read(name);
    return text === undefined ? null : decodeLimit(text);
  }

  field(name: string, key: string): number | null {
    return field(this.read(name), key);
  }

  write(name: string, value: string | number): void {
    try {
      // Without O_CREAT a missing file gives ENOENT, not EACCES.
      writeFileSync(this.file(name), String(value), { flag: constants.O_WRONLY as unknown as string });
    } catch (error) {
      const code = errorCode(error);
      const message = `writing ${value} to ${this.folder}/${name} gave ${code}`;
      throw Object.assign(new Error(message, { cause: error }), { code });
    }
  }

  open(name: string, flags = 'r'): number | undefined {
    try {
      return openSync(this.file(name), flags);
    } catch (error) {
      if (isOutOfSight(error) || errorCode(error) === 'EROFS') return undefined;
      throw error;
    }
  }

  private words(name: string): string[] {
    return this.read(name)?.split(/\s+/) ?? [];
  }

  private controllersIn(name: string): Controller[] {
    const words = this.words(name);
    return controllers.filter((controller) => words.includes(controller));
  }

  private file(name: string): string | Buffer {
    return this.bytes ? Buffer.concat([this.bytes, Buffer.from(`/${name}`)]) : `${this.folder}/${name}`;
  }
}
