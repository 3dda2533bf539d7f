import { inert, longestBacktickRun } from './quote';

// Autolinks need `:`, `@` or `www.`, and maths needs `$`.
const markup = /[\\`*_[\]<>&~#$@!]|:(?=\S)|(?<=[Ww]{3})\./g;
const codeSpan = /(?<!`)(`+)(?!`).*?[^`]\1(?!`)/g;

/** One line of ours as Markdown: its code spans stay, and all else is escaped. */
export function inline(text: string): string {
  const line = inert(text);
  let markdown = '';
  let end = 0;
  for (const span of line.matchAll(codeSpan)) {
    markdown += line.slice(end, span.index).replace(markup, '\\$&') + span[0];
    end = span.index + span[0].length;
  }
  return markdown + line.slice(end).replace(markup, '\\$&');
}

export function tableRow(cells: string[]): string {
  return `| ${cells.map((cell) => inline(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}

export function tableHead(headings: string[]): string {
  return `${tableRow(headings)}\n|${' --- |'.repeat(headings.length)}`;
}

export function table(headings: string[], rows: string[][]): string {
  return [tableHead(headings), ...rows.map(tableRow)].join('\n');
}

export function codeBlock(language: string, code: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(code) + 1));
  return `${fence}${language}\n${code}\n${fence}`;
}

export function bullets(lines: string[]): string {
  return lines.map((line) => `- ${inline(line)}`).join('\n');
}

/** Leaves out the empty ones. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
