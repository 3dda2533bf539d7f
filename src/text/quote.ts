// Control characters, line separators and direction marks.
const invisible = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Keeps text on one line, and out of the hands of terminals and of the runner, which obeys `##[` anywhere. */
export function inert(text: string): string {
  return text.replace(invisible, ' ').replaceAll('##[', '##\u200b[');
}

/**
 * Puts users' text in a code span. Unlike escaping, that leaves its characters as they are,
 * so the runner still masks a secret in it.
 */
export function quote(text: string): string {
  const content = inert(text) || ' ';
  const fence = '`'.repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() ? ' ' : '';
  return fence + padding + content + padding + fence;
}

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
