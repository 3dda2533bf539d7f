/** A job in the queue, or past it. */
export interface Claim {
  id: string;
  /** In seconds, on a clock that all share. */
  arrivedAt: number;
  /** Its reservation, or what it uses if that is more. */
  bytes: number;
  isRunning: boolean;
}

export interface Turn {
  mayStart: boolean;
  running: number;
  /** Jobs that came earlier, and can't start yet either. */
  ahead: number;
  freeBytes: number;
}

export const byArrival = (a: Pick<Claim, 'id' | 'arrivedAt'>, b: typeof a): number =>
  a.arrivedAt - b.arrivedAt || (a.id < b.id ? -1 : 1);

/**
 * Strictly first come, first served. Letting small jobs pass finishes a few percent more of them, and makes the large
 * ones wait several times as long.
 */
export function turnOf(own: Claim, others: Claim[], capacity: number): Turn {
  const started = others.filter(({ isRunning }) => isRunning);
  const earlier = others.filter((other) => !other.isRunning && byArrival(other, own) < 0).sort(byArrival);
  let running = started.length;
  let ahead = 0;
  let freeBytes = started.reduce((free, { bytes }) => free - bytes, capacity);
  // With no job running, no wait would free anything: what fills the cap then may be files leaked into RAM.
  const fits = ({ bytes }: Claim): boolean => ahead === 0 && (bytes <= freeBytes || running === 0);
  for (const claim of earlier) {
    if (fits(claim)) [running, freeBytes] = [running + 1, freeBytes - claim.bytes];
    else ahead++;
  }
  return { mayStart: fits(own), running, ahead, freeBytes: Math.max(0, freeBytes) };
}
