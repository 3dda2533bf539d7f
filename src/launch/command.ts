/** What a command would have inherited from our caller, and Node has since changed. */
export interface Inheritance {
  /** Above 2. */
  descriptors: number[];
  ignoredSignals: number[];
  softNofile: string | undefined;
}

/** In `argv` and `env`, a byte that is not UTF-8 stands as a lone surrogate, U+DC00 plus its value. */
export interface Command {
  argv: string[];
  cwd?: string | undefined;
  env: NodeJS.ProcessEnv;
  inheritance?: Inheritance | undefined;
}
