import { uptime } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Turn, turnOf } from './admission';
import { claimOf, type Ledger, type Ticket } from './ledger';

export interface Waiting {
  /** What jobs may reserve together. It is asked afresh, since the cap may change. */
  capacity(): number;
  /** The same, less what really fills the cap beside the running jobs. It costs more to find. */
  measuredCapacity(running: Ticket[]): number;
  onWait(turn: Turn, seconds: number): void;
  signal: AbortSignal;
}

const graceSeconds = 30;

/**
 * Waits until the job may start or its time is up, and returns how things then stood. The ticket stays in the ledger.
 *
 * There is no lock, which a dead or stopped job could hold. A job writes that it runs, and only then checks again that
 * it fits. Of any jobs that do so at once, the last to write sees all the others, so they never overbook.
 */
export async function awaitTurn(ledger: Ledger, ticket: Ticket, waiting: Waiting): Promise<Turn> {
  const look = (): Turn => {
    const now = uptime();
    const counts = ({ id, isRunning, givesUpAt }: Ticket): boolean =>
      id !== ticket.id && (isRunning || now < (givesUpAt ?? Infinity) + graceSeconds);
    const others = ledger.read().filter(counts);
    const under = (capacity: number): Turn => turnOf(claimOf(ticket), others.map(claimOf), capacity);
    const turn = under(waiting.capacity());
    return turn.mayStart ? under(waiting.measuredCapacity(others.filter(({ isRunning }) => isRunning))) : turn;
  };

  ledger.write(ticket);
  for (;;) {
    waiting.signal.throwIfAborted();
    let turn = look();
    if (turn.mayStart) {
      ledger.write({ ...ticket, isRunning: true });
      turn = look();
      if (turn.mayStart) return turn;
      ledger.write(ticket);
    }
    if (uptime() >= (ticket.givesUpAt ?? Infinity)) return turn;
    waiting.onWait(turn, uptime() - ticket.arrivedAt);
    // Those far back look less often. Chance keeps two that collided from doing so again.
    const pause = Math.min(1000, 200 * (1 + turn.ahead)) * (0.75 + Math.random() / 2);
    await sleep(pause, undefined, { signal: waiting.signal });
  }
}
