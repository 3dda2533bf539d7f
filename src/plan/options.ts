import { forEachLimit, limitKinds, parseWish, type Wish } from './limits';
import { choice, freeText, type Option, optional, toggle, type Values } from './option-table';
import { parseDuration, parseMemorySize } from './units';

export const limitOptions = forEachLimit<Option<Wish | undefined>>((name) => ({
  description: limitKinds[name].description,
  default: 'inherit',
  parse: (text) => parseWish(name, text),
}));

/** What decides the limits. */
export const sourceOptions = {
  ...limitOptions,
  manifest: optional(String, 'A YAML or JSON file of limits.'),
  profile: optional(String, 'The profile of the manifest to use.'),
  'min-memory': optional(parseMemorySize, 'Refuse at once where the command would get less memory than this.'),
};

/** In seconds. */
export const usualGrace = 4;

const paceChoice = choice(
  ['inherit', 'true', 'false'],
  'Pause some workers of a parallel build that is heading for its limit. Off, unless a manifest or the policy sets it.',
);

/** What every way of running a command takes. */
export const runOptions = {
  ...sourceOptions,
  mode: choice(['enforce', 'measure'], '`measure` sets none of your limits, and says which were exceeded.'),
  'memory-budget': optional(parseMemorySize, 'Fail afterwards if needed memory passed this size. Kills nothing.'),
  'memory-per-job': optional(parseMemorySize, 'Memory of one parallel job. With `cpus`, it sizes `$LIMIT_JOBS`.'),
  pace: {
    ...paceChoice,
    isSwitch: true,
    parse: (text: string) => ({ inherit: undefined, true: true, false: false })[paceChoice.parse(text)],
  },
  timeout: optional(parseDuration, 'Stop the command after this long, such as `90s`, `10m` or `1h`.'),
  'stall-timeout': optional(parseDuration, 'Stop a command that thrashes for this long, or `off`.', '2m'),
  leftovers: choice(['kill', 'keep'], '`kill` background processes at the end, or `keep` them, still limited.'),
  containers: choice(['limit', 'ignore'], '`limit` holds, counts and ends Docker and Podman containers with the run.'),
  'on-oom': choice(
    ['fail', 'kill', 'continue'],
    "After an OOM kill: `fail` stops the rest, `kill` ends all in one stroke, `continue` lets the command's exit decide.",
  ),
  grace: {
    description: 'Time between SIGTERM and SIGKILL when a build is stopped, or `0s`.',
    default: `${usualGrace}s`,
    parse: (text: string) => (/^(none|off|0+(\.0+)?\s*(ms|s|m|h)?)$/i.test(text) ? 0 : parseDuration(text)),
  },
  seal: toggle(false, 'Show the command a read-only cgroup tree, so that it cannot change its limits.'),
  'on-unsupported': choice(['fail', 'warn'], '`warn` runs without limits on a host that cannot enforce them.'),
  'new-scope': {
    ...choice(['auto', 'true', 'false'], 'Whether systemd may be asked for a group outside the current unit.'),
    isSwitch: true,
  },
  label: freeText('Names the run in reports. By default, the job and its matrix values.'),
  'report-path': freeText("Where to write the JSON report. An action's default is a new file in `runner.temp`."),
};

export const shellOptions = {
  shell: freeText('`bash`, `sh`, `python`, `pwsh`, or a command that takes the script last.'),
};

export type SourceOptions = Values<typeof sourceOptions>;
export type RunOptions = Values<typeof runOptions>;
