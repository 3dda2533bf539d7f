import type { Findings } from '../judge/findings';
import type { MemorySample } from '../measure/need';

export interface Moment {
  /** Since the start. */
  seconds: number;
  /** Undefined where memory can't be read. */
  memory: MemorySample | undefined;
  /** True about once a second, and at the end, for work that costs too much to do each time. */
  isPatrol: boolean;
  /** The first process has ended. */
  isOver: boolean;
}

interface Part {
  /** Names it in a warning, as in "the list of processes". */
  readonly subject: string;
  /** The longest that it wants to wait for the next moment, in milliseconds. */
  pause?(): number;
  /** May be asked more than once: a job's report is written as it goes. */
  findings?(): Partial<Findings>;
  close?(): void;
}

/** Samples in, findings out. One that throws is not asked again, which costs a figure and never the build. */
export interface Monitor extends Part {
  sample(moment: Moment): void;
}

/** Acts on the build. One that throws draws a warning, and is asked again at the next moment. */
export interface Control extends Part {
  act?(moment: Moment): void;
  /** Asked before each moment, and before other long work. If it holds the build still, returns how to let it go on. */
  holdStill?(): (() => void) | undefined;
  /** Memory that the build holds outside its group. */
  heldOutside?(): number;
  /** Told just before the build is signalled. */
  stopping?(): void;
  /** Ends what it looks after, once the group's own processes have been ended or kept. */
  end?(keepsLeftovers: boolean): Promise<void>;
}
