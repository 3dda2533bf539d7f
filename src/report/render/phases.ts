import { formatDuration, formatSize } from '../../plan/units';
import { table } from '../../text/markdown';
import { quote } from '../../text/quote';
import type { Report } from '../schema';

// A chart has no legend, and must hold none of the user's text, so the table's marks are the key to its colours.
const keys = [
  { colour: '#2f81f7', mark: '🟦' },
  { colour: '#f0883e', mark: '🟧' },
  { colour: '#3fb950', mark: '🟩' },
  { colour: '#a371f7', mark: '🟪' },
  { colour: '#e3c341', mark: '🟨' },
];
const mostSpans = 3;

/** The programs under which the need was highest, in order of appearance. `bytes` is zero outside their phases. */
export function programsOf({ neededBytes, phases = [] }: NonNullable<Report['timeline']>) {
  const spans = phases.map(({ name, firstStep }, index) => ({
    name,
    from: firstStep,
    to: phases[index + 1]?.firstStep ?? neededBytes.length,
  }));
  const programs = [...new Set(spans.map(({ name }) => name))].map((name) => {
    const own = spans.filter((span) => span.name === name);
    const bytes = neededBytes.map((value, step) => (own.some(({ from, to }) => step >= from && step < to) ? value : 0));
    return { name, spans: own, bytes, peak: Math.max(...bytes) };
  });
  const least = Math.max(...neededBytes) / 20;
  const shown = programs
    .filter(({ peak }) => peak > least)
    .sort((a, b) => b.peak - a.peak)
    .slice(0, keys.length);
  const inOrder = programs.filter((program) => shown.includes(program));
  return keys.flatMap((key, index) => (inOrder[index] ? { ...inOrder[index], ...key } : []));
}

export function phasesTable({ timeline }: Report): string | undefined {
  if (!timeline) return undefined;
  const time = (step: number): string => formatDuration(Number((step * timeline.stepSeconds).toFixed(1)));
  const rows = programsOf(timeline).map(({ name, mark, spans, peak }) => {
    const shown = spans.slice(0, mostSpans).map(({ from, to }) => `${time(from)} to ${time(to)}`);
    const more = spans.length > mostSpans ? `, and ${spans.length - mostSpans} more` : '';
    return [`${mark} ${quote(name)}`, shown.join(', ') + more, formatSize(peak)];
  });
  return rows.length > 0 ? table(['Held the most', 'When', 'Needed then'], rows) : undefined;
}
