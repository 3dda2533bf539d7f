import { version } from '../../package.json';
import { refusedExitCode } from '../judge/verdict';
import { type Flags, parseFlags } from '../plan/flags';
import { didYouMean, type OptionTable } from '../plan/option-table';
import { asRefusal, Refusal } from '../plan/refusal';
import { quote } from '../text/quote';
import { type CommandName, commands } from './commands';
import { doctor } from './doctor';
import { commandHelp, generalHelp } from './help';
import { history } from './history';
import { print, printDiagnosis, printRefusal } from './output';
import { report } from './report';
import { addHooks, install, setup } from './setup';
import { status } from './status';
import { translateLimits } from './translate';

/** Every command but `run`, which has a bundle of its own. */
export async function main([name, ...args]: string[]): Promise<void> {
  try {
    process.exitCode = await dispatch(name, args);
  } catch (error) {
    printRefusal(asRefusal(error));
    // In `docker run $(...)` the exit code is lost, and no arguments would mean no limits.
    if (name === 'translate') print(['--limit-action-translate-failed']);
    process.exitCode = refusedExitCode;
  }
}

async function dispatch(name: string | undefined, args: string[]): Promise<number> {
  if (name === undefined) {
    printDiagnosis(generalHelp());
    return refusedExitCode;
  }
  if (['--version', '-V', 'version'].includes(name)) return show([version]);
  if (['--help', '-h', 'help'].includes(name)) return show(isCommand(args[0]) ? commandHelp(args[0]) : generalHelp());
  if (!isCommand(name))
    throw new Refusal([`${quote(name)} is not a command. ${didYouMean(name, Object.keys(commands))}`]);
  if (parseFlags({}, args).wantsHelp) return show(commandHelp(name));

  switch (name) {
    case 'status':
      return status(optionsOnly(commands.status.options, args));
    case 'history':
      return history(optionsOnly(commands.history.options, args));
    case 'doctor':
      return doctor(optionsOnly(commands.doctor.options, args));
    case 'setup':
      return setup(optionsOnly(commands.setup.options, args));
    case 'install':
      return install(optionsOnly(commands.install.options, args));
    case 'add-hooks':
      return addHooks(parseFlags({}, args));
    case 'translate':
      return translateLimits(optionsOnly(commands.translate.options, args));
    case 'report':
      return report(parseFlags(commands.report.options, args));
    case 'hook':
      throw new Refusal(['Write `limit-action hook started` or `limit-action hook completed`.']);
    default:
      throw new Refusal([
        '`limit-action shell` works only after a step with `uses: org/limit-action/job@v1`. Add one.',
      ]);
  }
}

const isCommand = (name: string | undefined): name is CommandName => Object.hasOwn(commands, name ?? '');

function show(lines: string[]): number {
  print(lines);
  return 0;
}

function optionsOnly<Table extends OptionTable>(table: Table, args: string[]): Flags<Table>['options'] {
  const { options, problems, positionals, command } = parseFlags(table, args);
  problems.push(...[...positionals, ...command].map((word) => `${quote(word)} was not expected. See \`--help\`.`));
  if (problems.length > 0) throw new Refusal(problems);
  return options;
}
