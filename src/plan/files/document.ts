import { type Document, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser, parseDocument, visit } from 'yaml';
import type * as z from 'zod/mini';
import { errorMessage } from '../../text/errors';
import { quote } from '../../text/quote';
import { didYouMean } from '../option-table';
import { Refusal } from '../refusal';

const deepestNesting = 16;
const mostAliases = 1000;
const mostProblems = 50;

export interface ConfigFile {
  data: unknown;
  /** Throws every problem together, each with its line. */
  validate<Schema extends z.ZodMiniType>(schema: Schema): z.output<Schema>;
}

/** JSON is YAML, so one parser reads both. */
export function parseConfigFile(path: string, saved: string): ConfigFile {
  // The parser takes neither a lone CR for a line's end, so that a comment would swallow the file, nor NBSP for a space.
  const text = saved.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replaceAll('\u00a0', ' ');
  if (text.trim() === '') throw new Refusal([`${quote(path)} is empty. Write limits in it, or remove it.`]);
  if (isNestedTooDeeply(text))
    throw new Refusal([`${quote(path)} is nested more than ${deepestNesting} levels deep. Flatten it.`]);
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every value as it was typed, so that `010` and `1.10` mean what they do in an input.
  const document = parseDocument(text, {
    lineCounter,
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const refuse = (found: { offset: number; message: string }[]): Refusal => {
    const shown = found.sort((a, b) => a.offset - b.offset).slice(0, mostProblems);
    const problems = shown.map(
      ({ offset, message }) => `${quote(`${path}:${lineCounter.linePos(offset).line}`)}: ${message}`,
    );
    if (found.length > shown.length) problems.push(`${quote(path)} has ${found.length - shown.length} more problems.`);
    return new Refusal(problems);
  };

  const malformed = [
    ...unquotedStars(document),
    ...document.errors.map(({ pos, message }) => ({
      offset: pos[0],
      message: `not valid YAML or JSON: ${quote(message)}.`,
    })),
  ];
  if (malformed.length > 0) throw refuse(malformed);
  const data = toData(path, document);
  return {
    data,
    validate(schema) {
      const result = schema.safeParse(data);
      if (result.success) return result.data;
      throw refuse(result.error.issues.flatMap((issue) => describeIssue(document, issue)));
    },
  };
}

/** Checked first, because building the document recurses until the stack overflows. */
function isNestedTooDeeply(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > deepestNesting + 2) return true;
  }
  return false;
}

/** YAML takes a pattern such as `*-release` for an alias. */
function unquotedStars(document: Document): { offset: number; message: string }[] {
  const anchors = new Set<string | undefined>();
  const found: { offset: number; message: string }[] = [];
  visit(document, {
    Value: (_key, { anchor }) => void anchors.add(anchor),
    Alias(_key, { source, range }) {
      if (anchors.has(source)) return;
      const message = `${quote(`*${source}`)} is an alias of nothing. Put a pattern in quotes: ${quote(`'*${source}'`)}.`;
      found.push({ offset: range?.[0] ?? 0, message });
    },
  });
  return found;
}

function toData(path: string, document: Document): unknown {
  try {
    return tidy(document.toJS({ maxAliasCount: mostAliases }) || {}, 0);
  } catch (error) {
    throw new Refusal([`${quote(path)} can't be read: ${quote(errorMessage(error))}. Write its values out plainly.`]);
  }
}

const canonical = (key: unknown): string => String(key).trim().toLowerCase();

/** Keys are read in any letter case, as inputs are. */
function tidy(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= deepestNesting) throw new Error(`its aliases nest more than ${deepestNesting} levels deep`);
  if (Array.isArray(value)) return value.map((item) => tidy(item, depth + 1));
  const entries = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    if (entries.has(canonical(key))) throw new Error(`the key ${key} is there twice, in different letter case`);
    entries.set(canonical(key), tidy(item, depth + 1));
  }
  return Object.fromEntries(entries);
}

function describeIssue(document: Document, issue: z.core.$ZodIssue): { offset: number; message: string }[] {
  const at = (keys: PropertyKey[], message: string) => ({
    offset: offsetOf(document, keys),
    message: `${nameOf(keys)}: ${message}`,
  });
  if (issue.code !== 'unrecognized_keys') return [at(issue.path, issue.message)];
  const known = issue.message.split(' ').filter((key) => key !== '$schema');
  return issue.keys.map((key) => at([...issue.path, key], `unknown key. ${didYouMean(key, known)}`));
}

function nameOf(keys: PropertyKey[]): string {
  const [, index, ...inner] = keys;
  if (typeof index === 'number') return `rule ${index + 1}${inner.length > 0 ? `, ${nameOf(inner)}` : ''}`;
  return keys.length > 0 ? quote(keys.join('.')) : 'the file';
}

/** Of the deepest of `keys` that is written out in the file. */
function offsetOf(document: Document, keys: PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    if (isSeq(node)) {
      node = node.items[Number(key)];
      offset = (isNode(node) ? node.range?.[0] : undefined) ?? offset;
      continue;
    }
    const pair = isMap(node) ? node.items.find((item) => canonical(item.key) === key) : undefined;
    if (!pair || !isScalar(pair.key)) break;
    offset = pair.key.range?.[0] ?? offset;
    node = pair.value;
  }
  return offset;
}
