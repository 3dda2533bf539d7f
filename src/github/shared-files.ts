import { appendFileSync, readFileSync, statSync, truncateSync } from 'node:fs';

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
      delimiter = /^[^=]+?<<(.+)$/s.exec(line)?.[1];
      if (delimiter === undefined && line !== '' && !line.includes('=')) break;
    } else if (line === delimiter) delimiter = undefined;
    if (delimiter === undefined) whole = position;
  }
  return whole;
}

/** Lets `write` add entries that the runner will read. A broken entry stays only if the runner should complain of it. */
export function addEntries(path: string | undefined, keepsBrokenEntry: boolean, write: () => void): void {
  if (!path) return;
  const text = sizeOf(path) > 0 ? readFileSync(path, 'latin1') : '';
  const whole = wholeEntriesLength(text);
  if (whole < text.length) truncateSync(path, whole);
  // This also makes the file again if the script deleted it.
  appendFileSync(path, whole > 0 && text[whole - 1] !== '\n' ? '\n' : '');
  write();
  if (keepsBrokenEntry && whole < text.length) appendFileSync(path, text.slice(whole), 'latin1');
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
