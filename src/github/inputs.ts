import { limitNames } from '../plan/limits';
import { nearestName } from '../plan/nearest-name';
import { type OptionTable, parseOptions, type Values } from '../plan/option-table';
import { quote } from '../text/quote';

/** A slip in one of these would let a limit lapse. Any other `INPUT_` variable may be the user's own. */
const guarded = [...limitNames, 'memory-budget', 'max-growth', 'timeout'];

/** Close to those, but far likelier to be a user's own. */
const ordinaryWords = /^(file|files|profile|wrap|snap|swag|cups|opus|gpus|corpus)$/;

export const inputVariable = (name: string): string => `INPUT_${name.toUpperCase()}`;

/** Reads the variables itself: `core.getInput` can't tell an empty input from a missing one. */
export function readInputs<Table extends OptionTable>(
  table: Table,
  env: NodeJS.ProcessEnv,
): { options: Values<Table>; problems: string[] } {
  const names = Object.keys(table);
  const { options, problems } = parseOptions(
    table,
    Object.fromEntries(names.map((name) => [name, env[inputVariable(name)]])),
  );
  // The runner only warns of an unknown input, and a misspelt limit would lapse.
  for (const variable of Object.keys(env).filter((key) => key.startsWith('INPUT_'))) {
    const typed = variable.slice('INPUT_'.length).toLowerCase();
    const meant = !names.includes(typed) && !ordinaryWords.test(typed) && nearestName(typed, names);
    if (meant && guarded.includes(meant))
      problems.push(`${quote(typed)} is not an input. Did you mean ${quote(meant)}?`);
  }
  return { options, problems };
}
