import { MiB } from '../plan/units';
import { Forecast } from './forecast';

/** One process at one moment. */
export interface Sighting {
  pid: number;
  name: string;
  /** Without mapped files, which are `codeBytes`. */
  bytes: number;
  peakBytes: number;
  codeBytes: number;
  cpuSeconds: number;
  /** On a CPU, waiting for one, or waiting for the disk. */
  isRunnable: boolean;
  hasChildren: boolean;
  /** False if it is another user's, or its parent would take a pause for the end of a job. */
  mayPause: boolean;
}

export interface Member extends Sighting {
  /** Its size, summed over its CPU time. */
  byteSeconds: number;
  bornAt: number;
  activeAt: number;
  grownAt: number;
  /** What it held at `grownAt`. */
  grownBytes: number;
  /** What it held when it last waited as a server or a driver does. Zero if it never has. */
  servingBytes: number;
  /** Since the look before. */
  hasGrown: boolean;
  isPaused: boolean;
  /** `released` runs while there is room, whatever it may come to need. `forced` runs to its end. */
  pass: 'released' | 'forced' | null;
}

const restAfterSeconds = 0.3;
const serverAfterSeconds = 1;
const trivialBytes = 2 * MiB;

/** Follows a build's processes from look to look, and tells workers from the rest. */
export class Roster {
  readonly forecast = new Forecast();
  members = new Map<number, Member>();
  private seconds = 0;

  update(seconds: number, sightings: Sighting[]): void {
    const before = this.members;
    this.members = new Map();
    this.seconds = seconds;
    for (const sighting of sightings) {
      const known = before.get(sighting.pid);
      before.delete(sighting.pid);
      // A new name is a new program, and what it held before was its parent's.
      const member = known?.name === sighting.name ? known : this.newMember(sighting, known?.isPaused ?? false);
      this.follow(member, sighting);
      this.members.set(member.pid, member);
    }
    for (const { name, peakBytes, byteSeconds, cpuSeconds, bornAt, activeAt } of before.values()) {
      // One glimpse may have been at its birth.
      if (activeAt > bornAt) this.forecast.learn(name, peakBytes, byteSeconds / cpuSeconds);
    }
  }

  /** Those at work or paused, the largest first. */
  workers(): Member[] {
    return [...this.members.values()]
      .filter((member) => member.isPaused || (this.restSeconds(member) < restAfterSeconds && this.isWorker(member)))
      .sort((a, b) => b.peakBytes - a.peakBytes || a.bornAt - b.bornAt || a.pid - b.pid);
  }

  /** Those that have run since the look before. */
  active(): Member[] {
    return [...this.members.values()].filter((member) => this.restSeconds(member) === 0);
  }

  restSeconds(member: Member): number {
    return this.seconds - member.activeAt;
  }

  private isWorker({ name, bytes, peakBytes, servingBytes }: Member): boolean {
    // One that is ending needs no room.
    if (bytes === 0 && peakBytes > 0) return false;
    // One that waited for a lock or for input, and has since grown this much, is no server after all.
    if (servingBytes > 0) return bytes > 2 * servingBytes + 16 * MiB;
    return (this.forecast.expect(name, bytes)?.worst ?? bytes) > trivialBytes;
  }

  private newMember(sighting: Sighting, isPaused: boolean): Member {
    const { seconds } = this;
    const times = { bornAt: seconds, activeAt: seconds, grownAt: seconds };
    const sizes = { bytes: 0, peakBytes: 0, byteSeconds: 0, grownBytes: 0, servingBytes: 0 };
    return { ...sighting, ...times, ...sizes, hasGrown: true, isPaused, pass: null };
  }

  private follow(member: Member, now: Sighting): void {
    if (member.isPaused || now.isRunnable || now.cpuSeconds > member.cpuSeconds) member.activeAt = this.seconds;
    const isServing = this.restSeconds(member) >= serverAfterSeconds || (now.hasChildren && !member.servingBytes);
    if (isServing) member.servingBytes = Math.max(1, now.bytes);
    if (member.isPaused || now.bytes > 1.02 * member.grownBytes) {
      member.grownAt = this.seconds;
      member.grownBytes = now.bytes;
    }
    member.hasGrown = now.bytes > member.bytes;
    member.byteSeconds += now.bytes * (now.cpuSeconds - member.cpuSeconds);
    Object.assign(member, now, { peakBytes: Math.max(member.peakBytes, now.peakBytes) });
  }
}
