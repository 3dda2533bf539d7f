import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';

/** Something to do, with the lines to paste. Code spans are the only markup in `text`. */
export interface Advice {
  text: string;
  snippet?: { language: string; code: string } | undefined;
}

/** The command must not start. */
export class Refusal extends Error {
  constructor(
    readonly problems: string[],
    readonly fixes: Advice[] = [],
  ) {
    super(problems.join(' '));
  }
}

/** A refusal that is the host's doing, and that `on-unsupported: warn` may waive. */
export class Unsupported extends Refusal {
  constructor(cause: string, fixes: Advice[]) {
    super([cause], fixes);
  }
}

/** Fails closed: whatever goes wrong before the command starts is a refusal. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(
    [`The run could not be set up: ${quote(errorMessage(error))}.`],
    [{ text: 'Run `limit-action doctor` in the same place to see what this host lacks.' }],
  );
}
