import { errorMessage } from '../text/errors';
import { quote } from '../text/quote';

/** Where the engine speaks while it runs. */
export interface Sink {
  info(text: string): void;
  notice(text: string): void;
  warning(text: string): void;
  /** From now on the command shares our output. */
  launching?(): Promise<void>;
  /** Told the folder of the group that someone may have to clean up. */
  holding?(folder: string): void;
}

export const writeFailure = (what: string, error: unknown): string =>
  `Could not write ${what}: ${quote(errorMessage(error))}.`;

/** A fault in one way of reporting costs neither the others nor the command's result. */
export function attempt(sink: Pick<Sink, 'warning'>, what: string, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    sink.warning(writeFailure(what, error));
    return false;
  }
}
