import { accessSync, constants, existsSync, readdirSync, readFileSync } from 'node:fs';

/** A daemon on this host, as the `docker` command would find it. */
export interface Endpoint {
  socket: string;
  /** What `DOCKER_HOST` would be. */
  host: string;
  /** The context that names it, or `default`. */
  context: string;
}

const usualHost = 'unix:///var/run/docker.sock';

export const configFolder = (env: NodeJS.ProcessEnv): string => env.DOCKER_CONFIG || `${env.HOME}/.docker`;

/** Undefined if the daemon is remote, absent, or closed to this user. */
export function findEndpoint(env: NodeJS.ProcessEnv): Endpoint | undefined {
  try {
    const config = configFolder(env);
    const chosen = env.DOCKER_HOST
      ? undefined
      : env.DOCKER_CONTEXT || readJson(`${config}/config.json`)?.currentContext;
    const context: string = chosen || 'default';
    const host = context === 'default' ? env.DOCKER_HOST || usualHost : hostOfContext(config, context);
    const socket = host?.startsWith('unix://') ? host.slice('unix://'.length) : '';
    if (!host || !existsSync(socket)) return undefined;
    accessSync(socket, constants.W_OK);
    return { socket, host, context };
  } catch {
    // Docker will say what is wrong with its settings.
    return undefined;
  }
}

function hostOfContext(config: string, name: string): string | undefined {
  const folder = `${config}/contexts/meta`;
  const contexts = readdirSync(folder).map((entry) => readJson(`${folder}/${entry}/meta.json`));
  return contexts.find((context) => context?.Name === name)?.Endpoints.docker.Host;
}

/** Undefined if the file is absent or empty. */
export function readJson(path: string) {
  const text = existsSync(path) && readFileSync(path, 'utf8').trim();
  return text ? JSON.parse(text) : undefined;
}
