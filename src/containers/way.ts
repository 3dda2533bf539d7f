/** What leads a build's clients to us. It survives JSON. */
export interface Way {
  /** For the front of PATH. */
  folder: string;
  /** Each of our variables, and what it was before. Empty is unset. */
  variables: Record<string, { ours: string; before: string }>;
}

/** The variables to set. A step that has chosen a daemon of its own keeps it. */
export const variablesToEnter = (way: Way | undefined, env: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries(
    Object.entries(way?.variables ?? {}).flatMap(([name, { ours, before }]) =>
      (env[name] ?? '') === before ? [[name, ours]] : [],
    ),
  );

export const variablesToLeave = (way: Way | undefined, env: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries(
    Object.entries(way?.variables ?? {}).flatMap(([name, { ours, before }]) =>
      env[name] === ours ? [[name, before]] : [],
    ),
  );

export function entering(way: Way | undefined, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const needsPath = way && env.PATH && !env.PATH.split(':').includes(way.folder);
  return { ...env, ...variablesToEnter(way, env), ...(needsPath && { PATH: `${way.folder}:${env.PATH}` }) };
}
