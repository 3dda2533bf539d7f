import { list } from '../text/phrases';
import { quote } from '../text/quote';
import { nearestName } from './nearest-name';
import { BadValue } from './units';

export interface Option<T> {
  description: string;
  /** A word wherever an empty value could lift a limit, since empty is what a misspelt expression gives. */
  default: string;
  parse(text: string): T;
  /** Whether the flag may stand without a value. */
  isSwitch?: boolean;
  /** Whether surrounding white space is part of the value. */
  isVerbatim?: boolean;
}

export type OptionTable = Record<string, Option<unknown>>;
export type Values<Table extends OptionTable> = { [Name in keyof Table]: ReturnType<Table[Name]['parse']> };
export type RawOptions = Record<string, string | undefined>;

const longestValue = 4096;

/** Reads every option, so that all problems are told together. A bad one takes its default. */
export function parseOptions<Table extends OptionTable>(
  table: Table,
  raw: RawOptions,
): { options: Values<Table>; problems: string[] } {
  const options: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, option] of Object.entries(table)) {
    try {
      options[name] = parseValue(option, raw[name] ?? option.default);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.push(`${quote(name)}: ${error.message}`);
      options[name] = option.parse(option.default);
    }
  }
  return { options: options as Values<Table>, problems };
}

export function parseValue<T>(option: Option<T>, typed: string): T {
  if (option.isVerbatim) return option.parse(typed);
  const text = typed.trim();
  if (text.length > longestValue) throw new BadValue(`the value is over ${longestValue} characters long. Shorten it.`);
  if (text === '' && option.default !== '') {
    throw new BadValue(
      `the value is empty, as a misspelt expression or variable would be. Give a value, or ${quote(option.default)}.`,
    );
  }
  return option.parse(text);
}

export function didYouMean(typed: string, known: readonly string[], prefix = ''): string {
  const nearest = nearestName(typed, known);
  if (nearest) return `Did you mean ${quote(prefix + nearest)}?`;
  const names = known.map((name) => quote(prefix + name));
  return names.length > 0 ? `Use ${list(names, 'or')}.` : 'Remove it.';
}

export function choice<const Word extends string>(words: [Word, ...Word[]], description: string): Option<Word> {
  return {
    description,
    default: words[0],
    parse(text) {
      const word = words.find((candidate) => candidate === text.toLowerCase());
      if (word === undefined) throw new BadValue(`${quote(text)} is not a choice. ${didYouMean(text, words)}`);
      return word;
    },
  };
}

export function toggle(isOn: boolean, description: string): Option<boolean> {
  const words = choice(['true', 'false'], description);
  return { description, default: String(isOn), isSwitch: true, parse: (text) => words.parse(text) === 'true' };
}

/** An option that `none` or `off` switches off. */
export function optional<T>(parse: (text: string) => T, description: string, standard = 'none'): Option<T | undefined> {
  return {
    description,
    default: standard,
    parse: (text) => (['none', 'off'].includes(text.toLowerCase()) ? undefined : parse(text)),
  };
}

export function freeText(description: string): Option<string> {
  return { description, default: '', parse: String };
}
