import { inputVariable } from './inputs';

/** The runner gives these to actions, and not to `run:` steps. */
const actionOnly = /^ACTIONS_(RUNTIME_TOKEN|RUNTIME_URL|RESULTS_URL|CACHE_\w+)$/;

/** What a `run:` step would have. A user's own `INPUT_FOO` or `STATE_FOO` stays. */
export function scriptEnvironment(env: NodeJS.ProcessEnv, inputNames: string[], keep: string): NodeJS.ProcessEnv {
  const inputs = new Set(inputNames.map(inputVariable));
  const kept = keep.toUpperCase().split(/[\s,]+/);
  const isKept = (name: string): boolean =>
    kept.some((pattern) => pattern === name || (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1))));
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !inputs.has(name) && (!actionOnly.test(name) || isKept(name))),
  );
}
