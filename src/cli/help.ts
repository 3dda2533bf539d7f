import type { OptionTable } from '../plan/option-table';
import { columns } from '../text/columns';
import { type CommandName, commands } from './commands';

const indented = (rows: string[][]): string[] => columns(rows).map((line) => `  ${line}`);

export function generalHelp(): string[] {
  return [
    'Run a command under kernel-enforced limits, and learn what happened.',
    '',
    'Usage: limit-action COMMAND [options]',
    '       limit-action run --memory 512M --max-processes 64 -- make',
    '',
    ...indented(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
    '',
    "`limit-action COMMAND --help` lists a command's options, and `limit-action --version` shows the version.",
  ];
}

export function commandHelp(name: CommandName): string[] {
  const { usage, summary } = commands[name];
  const options: OptionTable = commands[name].options;
  const rows = Object.entries(options).map(([flag, option]) => [
    option.isSwitch ? `--${flag}` : `--${flag} VALUE`,
    option.description +
      (['', 'none', 'inherit', 'false'].includes(option.default) ? '' : ` Default: ${option.default}.`),
  ]);
  return [summary, '', `Usage: limit-action ${name} ${usage}`, '', ...indented(rows)];
}
