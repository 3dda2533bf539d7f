import { appendFileSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { inert } from '../text/quote';

// The script shares the runner's files with us, and may have been killed in the middle of writing one.

const summaryLimit = 1024 * 1024;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** How much of a file of `name=value` and `name<<END` entries is whole. */
export function wholeEntriesLength(text: string): number {
  let whole = 0;
  let position = 0;
  let delimiter: string | undefined;
  for (const line of text.split('\n')) {
    position = Math.min(text.length, position + line.length + 1);
    if (delimiter === undefined) {
      if (line.includes('<<')) delimiter = /^[^=]+?<<(.+)$/s.exec(line)?.[1];
      if (delimiter === undefined && line !== '' && !line.includes('=')) break;
    } else if (line === delimiter) delimiter = undefined;
    if (delimiter === undefined) whole = position;
  }
  return whole;
}

/** Null is unknown, and is written as an empty value. */
export type Entries = Record<string, string | number | boolean | null>;

/** A broken entry of the script's moves to the end, where it can't swallow ours, or is dropped. */
export function addEntries(path: string | undefined, entries: Entries, keepsBrokenEntry: boolean): void {
  if (!path) return;
  const text = sizeOf(path) > 0 ? readFileSync(path, 'latin1') : '';
  const whole = wholeEntriesLength(text);
  if (whole < text.length) truncateSync(path, whole);
  const lines = Object.entries(entries).map(([name, value]) => `${name}=${inert(String(value ?? ''))}\n`);
  appendFileSync(path, (whole > 0 && text[whole - 1] !== '\n' ? '\n' : '') + lines.join(''));
  if (keepsBrokenEntry && whole < text.length) appendFileSync(path, text.slice(whole), 'latin1');
}

export function addToPath(folder: string): void {
  if (process.env.GITHUB_PATH) appendFileSync(process.env.GITHUB_PATH, `${folder}\n`);
}

function unclosedFence(markdown: string): string {
  let open = '';
  for (const [, fence = '', rest = ''] of markdown.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)$/gm)) {
    if (!open && !rest.includes('`')) open = fence;
    else if (open && fence.startsWith(open) && rest.trim() === '') open = '';
  }
  return open;
}

/** `render` is told the room left: past its limit, the runner drops the whole summary, the script's part too. */
export function addSummary(render: (room: number) => string[]): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const size = sizeOf(path);
  const opening = size > 0 && size < summaryLimit ? `\n${unclosedFence(readFileSync(path, 'utf8'))}\n\n` : '';
  const room = summaryLimit - size - opening.length - 1;
  const markdown = render(room).find((candidate) => Buffer.byteLength(candidate) <= room);
  if (markdown === undefined) throw new Error("the step's summary is full");
  appendFileSync(path, `${opening}${markdown}\n`);
}
