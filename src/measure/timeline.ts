export interface TimelineData {
  stepSeconds: number;
  /** The highest value in each step. */
  neededBytes: number[];
}

const mostPoints = 120;

/** Stays the same size for a run of any length, by doubling its step. */
export class Timeline {
  private stepSeconds = 0.1;
  private points: number[] = [];

  add(seconds: number, bytes: number): void {
    while (seconds >= this.stepSeconds * mostPoints) {
      const fine = this.points;
      this.points = fine.flatMap((value, index) => (index % 2 ? [] : Math.max(value, fine[index + 1] ?? 0)));
      this.stepSeconds *= 2;
    }
    const index = Math.floor(seconds / this.stepSeconds);
    while (this.points.length < index) this.points.push(this.points.at(-1) ?? 0);
    this.points[index] = Math.max(this.points[index] ?? 0, bytes);
  }

  data(): TimelineData {
    return { stepSeconds: this.stepSeconds, neededBytes: this.points };
  }
}
