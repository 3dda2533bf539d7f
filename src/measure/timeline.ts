/** A stretch of steps, up to the next phase, in which one program held the most. */
export interface Phase {
  name: string;
  firstStep: number;
}

export interface TimelineData {
  stepSeconds: number;
  /** The highest value in each step. */
  neededBytes: number[];
  phases?: Phase[] | undefined;
}

/** The program that held the most at a look, and what the whole group held then. */
interface Holder {
  name: string;
  bytes: number;
}

const mostPoints = 120;
const larger = (a: Holder | undefined, b: Holder | undefined) => ((b?.bytes ?? -1) > (a?.bytes ?? -1) ? b : a);

/** Stays the same size for a run of any length, by doubling its step. */
export class Timeline {
  private stepSeconds = 0.1;
  private points: number[] = [];
  private holders: (Holder | undefined)[] = [];

  add(seconds: number, bytes: number): void {
    while (seconds >= this.stepSeconds * mostPoints) {
      const { points, holders } = this;
      this.points = points.flatMap((value, index) => (index % 2 ? [] : Math.max(value, points[index + 1] ?? 0)));
      this.holders = this.points.map((_, index) => larger(holders[2 * index], holders[2 * index + 1]));
      this.stepSeconds *= 2;
    }
    const index = Math.floor(seconds / this.stepSeconds);
    while (this.points.length < index) this.points.push(this.points.at(-1) ?? 0);
    this.points[index] = Math.max(this.points[index] ?? 0, bytes);
  }

  /** For the latest step. */
  attribute(holder: Holder): void {
    const index = this.points.length - 1;
    // A step's highest value may be that of a program which had ended before the look.
    if (index >= 0 && 2 * holder.bytes >= (this.points[index] ?? 0))
      this.holders[index] = larger(this.holders[index], holder);
  }

  data(): TimelineData {
    const phases: Phase[] = [];
    for (const [firstStep, bytes] of this.points.entries()) {
      // A step between two looks goes to the one that it is more like.
      const [before, after] = [
        this.holders.slice(0, firstStep + 1).findLast(Boolean),
        this.holders.slice(firstStep).find(Boolean),
      ];
      const distance = (holder: Holder | undefined): number => Math.abs((holder?.bytes ?? Infinity) - bytes);
      const name = (distance(after) < distance(before) ? after : before)?.name;
      if (name !== undefined && name !== phases.at(-1)?.name) phases.push({ name, firstStep });
    }
    return { stepSeconds: this.stepSeconds, neededBytes: this.points, phases };
  }
}
