export interface Command {
  argv: string[];
  cwd?: string | undefined;
  env: NodeJS.ProcessEnv;
}
