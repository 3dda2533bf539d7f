import { setTimeout as sleep } from 'node:timers/promises';

/** Looks soon, then less often. Returns whether `isDone` came before the time was up. */
export async function waitUntil(isDone: () => boolean, seconds = Infinity): Promise<boolean> {
  const deadline = process.uptime() + seconds;
  for (let pause = 1; !isDone(); pause = Math.min(2 * pause, 50)) {
    if (process.uptime() > deadline) return false;
    await sleep(pause);
  }
  return true;
}
