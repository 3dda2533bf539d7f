// Control characters, line separators and direction marks, as all but the rest: `\p{Cc}` is slow to compile.
const invisible = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g;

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
  const needsPadding = ['`', ' '].some((edge) => content.startsWith(edge) || content.endsWith(edge));
  const padding = needsPadding && content.trim() ? ' ' : '';
  return fence + padding + content + padding + fence;
}

export function longestBacktickRun(text: string): number {
  if (!text.includes('`')) return 0;
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
