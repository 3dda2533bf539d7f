import { currentVersion, hookScript, runnersPathFolder, versionsFolder } from './places';
import { runnersDockerScript } from './runners-docker';

export const stages = ['started', 'completed'] as const;
export type Stage = (typeof stages)[number];

/** Where the hooks find the operator's own. */
export const ownHookVariable = (stage: Stage): string => `LIMIT_ACTION_OWN_HOOK_${stage.toUpperCase()}`;
export const runnerFolderVariable = 'LIMIT_ACTION_RUNNER_FOLDER';

/** Runs the operator's hook as the runner would have. Its last line may lack an end, and ours must start a line. */
const theirs = (stage: Stage): string => `theirs() {
  hook=$${ownHookVariable(stage)}
  [ -n "$hook" ] || return 0
  # It may call this script in turn.
  unset ${ownHookVariable(stage)}
  for node in "$${runnerFolderVariable}"/externals/node2[04]/bin/node "$copy/node"; do [ -x "$node" ] && break; done
  case $hook in
    *.sh) if command -v bash >/dev/null; then bash -e "$hook"; else sh -e "$hook"; fi ;;
    *.js) "$node" "$hook" ;;
    *.ps1) pwsh -command ". '$hook'" ;;
    *) echo "The name of the operator's hook must end in .sh, .js or .ps1."; false ;;
  esac || status=$?
  echo
}`;

const ours = (stage: Stage): string => `ours() {
  if [ -x "$copy/node" ]; then
    (unset NODE_OPTIONS; exec "$copy/node" "$copy/dist/cli.js" hook ${stage}) || status=$?
  else
    echo "::error title=limit-action::This runner's copy of limit-action is damaged. Ask its operator to run limit-action doctor."
    status=125
  fi
}`;

const versionNote = '"$RUNNER_TEMP/limit-action.version"';

// The runner starts these with `bash -e`. Only builtins are used, since a job can change PATH.
const jobHook = (stage: Stage, body: string): string => `#!/bin/sh
# The runner's job-${stage} hook, written by limit-action. Both hooks always run, and a failure of either counts.
${theirs(stage)}
${ours(stage)}
status=0
copy=$(cd -P ${currentVersion} && pwd) || :
${body}
exit $status
`;

export const hookScripts = (): Record<string, string> => ({
  [hookScript('started')]: jobHook(
    'started',
    `theirs
{ echo "\${copy##*/}" >${versionNote}; } 2>/dev/null || :
ours`,
  ),
  [hookScript('completed')]: jobHook(
    'completed',
    `# After an upgrade, the version that started this job ends it.
if { read -r version <${versionNote}; } 2>/dev/null && [ -x "${versionsFolder}/\${version##*/}/node" ]; then
  copy=${versionsFolder}/\${version##*/}
fi
ours
theirs`,
  ),
  [`${runnersPathFolder}/docker`]: runnersDockerScript,
  [hookScript('service-start')]: `#!/bin/sh
# Runs as the runner's user before its service starts, so that no edit of .env leaves jobs without the hooks.
unset NODE_OPTIONS
exec ${currentVersion}/node ${currentVersion}/dist/cli.js add-hooks "$1"
`,
});
