import { appendFileSync, readFileSync, statSync, truncateSync } from 'node:fs';
import * as core from '@actions/core';
import { inert } from '../text/quote';
import { wholeEntriesLength } from '../text/workflow-commands';

// The script shares the runner's files with us, and may have been killed in the middle of writing one.

const summaryLimit = 1024 * 1024;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Null is unknown, and is written as an empty value. */
export type Entries = Record<string, string | number | boolean | null>;

/** A broken entry of the script's moves to the end, where it can't swallow ours, or is dropped. */
export function addEntries(
  path: string | undefined,
  entries: Entries,
  add: (name: string, value: string) => void,
  keepsBrokenEntry = false,
): void {
  if (!path) return;
  const text = sizeOf(path) > 0 ? readFileSync(path, 'latin1') : '';
  const whole = wholeEntriesLength(text);
  if (whole < text.length) truncateSync(path, whole);
  // This also makes a file again that the script deleted.
  appendFileSync(path, whole > 0 && text[whole - 1] !== '\n' ? '\n' : '');
  for (const [name, value] of Object.entries(entries)) add(name, inert(String(value ?? '')));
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
export async function addSummary(render: (room: number) => string[]): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const size = sizeOf(path);
  const opening = size > 0 && size < summaryLimit ? `\n${unclosedFence(readFileSync(path, 'utf8'))}\n\n` : '';
  const room = summaryLimit - size - opening.length - 1;
  const markdown = render(room).find((candidate) => Buffer.byteLength(candidate) <= room);
  if (markdown === undefined) throw new Error("the step's summary is full");
  appendFileSync(path, opening);
  await core.summary.addRaw(markdown, true).write();
}
