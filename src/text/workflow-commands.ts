import { inert } from './quote';

export type Level = 'notice' | 'warning' | 'error';

export type Annotations = 'all' | 'problems' | 'none';

export const annotates = (annotations: Annotations, level: Level): boolean =>
  annotations === 'all' || (annotations === 'problems' && level !== 'notice');

// Titles aren't masked, so none holds users' text.
export const annotationTitle = 'limit-action';
const longestAnnotation = 4000;

/** The runner takes a line that starts with `::` for a command. */
export const plainLine = (line: string): string => inert(line).replace(/^(\s*:):/, '$1\u200b:');

/** Whole lines are dropped, since a secret that is cut would escape masking. */
export function annotationText(lines: string[]): string {
  let length = 0;
  const kept = lines.map(inert).filter((line, index) => {
    length += line.length + 1;
    return index === 0 || length <= longestAnnotation;
  });
  return kept.join('\n');
}

/** For a log that a build is writing to, where the toolkit can't be used. */
export function annotationLine(level: Level, lines: string[]): string {
  return `::${level} title=${annotationTitle}::${annotationText(lines).replace(/[%\n]/g, encodeURIComponent)}`;
}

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
