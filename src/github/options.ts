import { choice, freeText, type Option, toggle, type Values } from '../plan/option-table';
import { runOptions } from '../plan/options';
import { BadValue } from '../plan/units';
import type { Origin } from '../report/schema';

const matrix: Option<Origin['matrix']> = {
  description: "The job's matrix values, which tell legs apart in reports. Leave it as it is.",
  default: '',
  isVerbatim: true,
  parse(text) {
    try {
      const values: unknown = JSON.parse(text || 'null');
      if (typeof values === 'object' && !Array.isArray(values)) return values as Origin['matrix'];
    } catch {
      // Told below.
    }
    throw new BadValue("this takes the job's matrix as a JSON object. Remove it, and use `label` to name the run.");
  },
};

export const displayOptions = {
  summary: toggle(true, 'Whether to write a job summary.'),
  annotations: choice(['all', 'problems', 'none'], 'Which annotations to make: `all`, `problems` or `none`.'),
};

export const stepOptions = {
  run: { ...freeText('The script, as in a `run:` step.'), isVerbatim: true },
  shell: freeText('`bash`, `sh`, `python`, `pwsh`, or a command with `{0}`, as in a `run:` step.'),
  'working-directory': freeText('Where the script runs, as in a `run:` step.'),
  ...runOptions,
  ...displayOptions,
  'keep-env': freeText("Which of the runner's `ACTIONS_*` variables for actions the script gets too."),
  matrix,
};

export const jobOptions = {
  ...runOptions,
  leftovers: { ...runOptions.leftovers, default: 'keep' },
  covers: choice(['all', 'shell'], '`all` later steps, or only those with `shell: limit-action shell {0}`.'),
  ...displayOptions,
  matrix,
  'job-status': freeText('Tells the post step whether the job failed or was cancelled. Leave it as it is.'),
};

export type DisplayOptions = Values<typeof displayOptions>;
