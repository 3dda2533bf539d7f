import { ownHookVariable, runnerFolderVariable, stages } from '../install/hook-scripts';
import { hookScript } from '../install/places';

/** A variable that the jobs of a runner get from us. */
export interface Variable {
  name: string;
  value: string;
  /** The name under which the operator's own value lives on. */
  keptAs?: string;
}

/** All that `--all-jobs` adds to a runner's environment. */
export const runnerVariables = (runnerFolder: string): Variable[] => [
  { name: runnerFolderVariable, value: runnerFolder },
  ...stages.map((stage) => ({
    name: `ACTIONS_RUNNER_HOOK_JOB_${stage.toUpperCase()}`,
    value: hookScript(stage),
    keptAs: ownHookVariable(stage),
  })),
];
