import { inputVariable } from './inputs';

/** The runner gives these to actions, and not to `run:` steps. */
const actionOnly = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_RUNTIME_URL', 'ACTIONS_RESULTS_URL', 'ACTIONS_CACHE_*'];

const matchesAny = (patterns: string[], name: string): boolean =>
  patterns.some((pattern) => pattern === name || (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1))));

/** What a `run:` step would have. A user's own `INPUT_FOO` or `STATE_FOO` stays. */
export function scriptEnvironment(env: NodeJS.ProcessEnv, inputNames: string[], keep: string): NodeJS.ProcessEnv {
  const inputs = new Set(inputNames.map(inputVariable));
  const kept = keep.toUpperCase().split(/[\s,]+/);
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !inputs.has(name) && (!matchesAny(actionOnly, name) || matchesAny(kept, name)),
    ),
  );
}
