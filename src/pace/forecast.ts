const mostPrograms = 256;
const mostPeaks = 64;
/** A worker may pass its program's record by this much before it counts as a stranger. */
const tolerance = 1.1;

/** What a worker will come to hold, judged by the finished ones of its program that were at least as large. */
export interface Expectation {
  likely: number;
  worst: number;
  /** The share of its peak that a worker holds on average: a half for one that grows until it ends. */
  fill: number;
}

export class Forecast {
  private readonly programs = new Map<string, { recent: number[]; sorted: number[]; record: number; fill: number }>();

  learn(name: string, peakBytes: number, meanBytes: number): void {
    const known = this.programs.get(name);
    const recent = [...(known?.recent.slice(1 - mostPeaks) ?? []), peakBytes];
    const record = Math.max(known?.record ?? 0, peakBytes);
    const ownFill = Math.max(0.5, meanBytes / peakBytes || 0);
    const fill = 0.8 * (known?.fill ?? ownFill) + 0.2 * ownFill;
    this.programs.delete(name);
    this.programs.set(name, { recent, sorted: [...recent].sort((a, b) => a - b), record, fill });
    if (this.programs.size > mostPrograms) this.programs.delete(this.programs.keys().next().value as string);
  }

  /** Undefined if none of that name has been so large. */
  expect(name: string, bytes: number): Expectation | undefined {
    const known = this.programs.get(name);
    if (!known || bytes > tolerance * known.record) return undefined;
    const peers = known.sorted.filter((peak) => tolerance * peak >= bytes);
    const likely = peers[Math.floor(0.6 * peers.length)] ?? known.record;
    return { likely: Math.max(bytes, likely), worst: tolerance * known.record, fill: known.fill };
  }

  /**
   * How far the next record may be from this one. The small ones of `atOnce` workers finish first, so a record says
   * little while the finished are few beside them, unless they were all alike.
   */
  doubt(name: string, atOnce: number): number {
    const { record = 0, sorted = [0] } = this.programs.get(name) ?? {};
    const count = sorted.length;
    const spread = record - (sorted[0] as number);
    return spread * (1 / Math.sqrt(count) + (atOnce / count) ** 2 / 4) + record / (1 + count ** 1.5);
  }
}
