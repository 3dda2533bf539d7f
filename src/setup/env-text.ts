// The text of a runner's `.env`, one character for each byte, so that what is not ours stays as it is in any encoding.
// Undefined is no file. The last line that names a variable decides it, so we only ever add lines at the end.
import { BadValue } from '../plan/units';
import { quote } from '../text/quote';
import type { Variable } from './variables';

const first =
  '# limit-action: rewritten whenever this runner starts. Your own hooks, set on any other line, still run.';
const last = '# limit-action: end';
const block = new RegExp(`(?:^|\\r\\n(?=.*\\r)|\\n)${first}\\r?\\n([^]*?)(?:${last}(?:\\r?\\n)?|$)`);

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** A path as it was meant. `trim` would take the last byte of some letters for a space. */
const bare = (value: string): string => value.replace(/^[ \t]+|[ \t]+$/g, '').replace(/^(["'])(.*)\1$/, '$2');

/** As the runner reads it: no trimming, quotes or comments, and an empty value unsets. */
export function parseEnv(text: string): Map<string, string> {
  const lines = text.replace(/^\xef\xbb\xbf/, '').split(/\r\n|\r|\n/);
  return new Map(
    lines.flatMap((line) => {
      const at = line.indexOf('=');
      return at > 0 ? [[line.slice(0, at), line.slice(at + 1)] as const] : [];
    }),
  );
}

/** Tools such as Ansible's `lineinfile` change the last line that matches, so one of the operator's can be among ours. */
function isTheirs(line: string, variables: Variable[]): boolean {
  const [[name, value] = []] = parseEnv(line);
  if (name?.startsWith('LIMIT_ACTION_')) return false;
  return line !== '' && !variables.some((ours) => ours.name === name && asBytes(ours.value) === value);
}

export function withoutVariables(text: string | undefined, variables: Variable[]): string | undefined {
  const found = text === undefined ? null : block.exec(text);
  if (text === undefined || !found) return text;
  const before = text.slice(0, found.index);
  const inside = (found[1] ?? '').split(/\r?\n/).filter((line) => isTheirs(line, variables));
  const after = inside.map((line) => `${line}\n`).join('') + text.slice(found.index + found[0].length);
  // With no line end before them, our lines were the start of a new file.
  if (after === '') return found[0].startsWith('#') ? undefined : before;
  return withoutVariables(before + (/[^\r\n]$/.test(before) ? '\n' : '') + after, variables);
}

/** `inherited` is the service's environment, which the file overrides. */
export function withVariables(
  text: string | undefined,
  variables: Variable[],
  inherited: Record<string, string | undefined>,
): string {
  if (text?.includes('\0')) throw new BadValue('it is not UTF-8 text; save it as UTF-8');
  const theirs = withoutVariables(text, variables);
  const set = parseEnv(theirs ?? '');
  const ownValue = (name: string): string => bare(set.get(name) ?? asBytes(inherited[name] ?? ''));
  const lines = variables.flatMap(({ name, value, keptAs }) => {
    const line = `${name}=${asBytes(value)}`;
    if (!keptAs) return line;
    // Set by hand, it is ours already, and must not call itself.
    const own = [name, keptAs].map(ownValue).find((candidate) => candidate && candidate !== asBytes(value));
    return own ? [`${keptAs}=${own}`, line] : line;
  });
  const broken = lines.find((line) => /[\r\n]/.test(line));
  if (broken) throw new BadValue(`${quote(broken)} has a line break, which this file can't hold`);
  return `${theirs === undefined ? '' : `${theirs}\n`}${[first, ...lines, last].join('\n')}\n`;
}

/** Whether our lines are there, and have the last word. */
export function hasVariables(text: string | undefined, variables: Variable[]): boolean {
  const set = parseEnv(text ?? '');
  return block.test(text ?? '') && variables.every(({ name, value }) => set.get(name) === asBytes(value));
}
