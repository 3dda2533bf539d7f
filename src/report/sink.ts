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
