import { historyOptions } from '../history/options';
import { gateOptions } from '../matrix/options';
import { choice, type OptionTable, optional, toggle } from '../plan/option-table';
import { runOptions, shellOptions, sourceOptions } from '../plan/options';
import { setupOptions } from '../setup/options';

interface CommandSpec {
  usage: string;
  summary: string;
  options: OptionTable;
}

const json = toggle(false, 'Print JSON.');
const target = choice(['docker', 'systemd'], '`docker` or `systemd`.');

export const commands = {
  run: { usage: '[options] -- COMMAND [ARGUMENT...]', summary: 'Run a command under limits.', options: runOptions },
  status: {
    usage: '[--json]',
    summary: 'Inside a run, show its limits and use. Outside, list the live runs.',
    options: { json },
  },
  history: {
    usage: '[options]',
    summary: "Sum up this host's jobs: their needs, kills and waits, and the rules to change.",
    options: { ...historyOptions, json },
  },
  doctor: {
    usage: '[options]',
    summary: 'Try limits here, and say how to fix what is missing.',
    options: { json, 'new-scope': runOptions['new-scope'] },
  },
  setup: {
    usage: '[options]',
    summary: "Let this host's runner services enforce limits. Needs root.",
    options: setupOptions,
  },
  install: {
    usage: '[--undo]',
    summary: 'Copy this command and its Node into /usr/local, where only root can write. Needs root.',
    options: { undo: toggle(false, 'Remove them.') },
  },
  'add-hooks': {
    usage: 'FOLDER',
    summary: "Set the job hooks in a runner's `.env`, and keep those that it has running.",
    options: {},
  },
  report: {
    usage: '[options] FOLDER',
    summary: 'Merge JSON reports into one table, and gate on them.',
    options: { ...gateOptions, format: choice(['text', 'markdown'], '`text` or `markdown`.') },
  },
  translate: {
    usage: '--to docker|systemd [options]',
    summary: 'Print the limits as arguments for `docker run` or `systemd-run`.',
    options: { to: optional(target.parse, target.description), ...sourceOptions },
  },
  shell: {
    usage: '[--shell NAME] SCRIPT',
    summary: 'Run one step of a job, after the job action.',
    options: shellOptions,
  },
  hook: {
    usage: 'started|completed',
    summary: "Hold a job, or report on it. For the runner's two job hooks.",
    options: {},
  },
} satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof commands;
