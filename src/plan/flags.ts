import { parseArgs } from 'node:util';
import { quote } from '../text/quote';
import { nearestName } from './nearest-name';
import { type OptionTable, parseOptions, type RawOptions, type Values } from './option-table';

export interface Flags<Table extends OptionTable> {
  options: Values<Table>;
  problems: string[];
  positionals: string[];
  /** What follows `--`. */
  command: string[];
  wantsHelp: boolean;
}

export function parseFlags<Table extends OptionTable>(table: Table, args: string[]): Flags<Table> {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const types = Object.entries(table).map(
    ([name, { isSwitch }]) => [name, { type: isSwitch ? 'boolean' : 'string' }] as const,
  );
  // Not strict, so that all problems are told together, and with the nearest name.
  const { tokens } = parseArgs({
    args: args.slice(0, end),
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const raw: RawOptions = {};
  const flags = {
    problems: [] as string[],
    positionals: [] as string[],
    command: args.slice(end + 1),
    wantsHelp: false,
  };
  for (const [index, token] of tokens.entries()) {
    const previous = tokens[index - 1];
    const bareFlag = previous?.kind === 'option' && previous.value === undefined ? previous.name : undefined;
    if (token.kind === 'positional') {
      if (bareFlag === undefined) flags.positionals.push(token.value);
      else if (!Object.hasOwn(table, bareFlag)) continue;
      else if (/^(true|false|auto)$/i.test(token.value)) raw[bareFlag] = token.value;
      else flags.positionals.push(token.value);
    } else if (token.kind === 'option') {
      const { name, rawName, value } = token;
      const option = Object.hasOwn(table, name) ? table[name] : undefined;
      if (name === 'help' || name === 'h') flags.wantsHelp = true;
      else if (!option) flags.problems.push(unknownFlag(name, rawName, Object.keys(table)));
      else if (name in raw) flags.problems.push(`${quote(rawName)} is given twice. Keep one.`);
      else if (option.isSwitch) raw[name] = value ?? 'true';
      else if (value === undefined || value.startsWith('--')) flags.problems.push(`${quote(rawName)} needs a value.`);
      else raw[name] = value;
    }
  }
  const { options, problems } = parseOptions(table, raw);
  return { ...flags, options, problems: [...flags.problems, ...problems] };
}

function unknownFlag(name: string, typed: string, known: string[]): string {
  const meant = nearestName(name, known);
  return `${quote(typed)} is not an option. ${meant ? `Did you mean ${quote(`--${meant}`)}?` : 'See `--help`.'}`;
}
