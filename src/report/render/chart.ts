import { GiB, MiB } from '../../plan/units';
import { codeBlock } from '../../text/markdown';
import type { Report } from '../schema';
import { memoryLimitOf } from './figures';
import { programsOf } from './phases';

const short = (value: number): number => Number(value.toPrecision(3));

/** Only numbers go in, so no text of the user's can break it. */
export function timelineChart(report: Report): string | undefined {
  const { timeline } = report;
  if (!timeline || timeline.neededBytes.length < 3) return undefined;
  const highest = Math.max(MiB, ...timeline.neededBytes);
  const limit = memoryLimitOf(report);
  // A limit far above would flatten the line.
  const shownLimit = limit !== null && limit <= 4 * highest ? limit : undefined;
  const top = 1.1 * Math.max(highest, shownLimit ?? 0);
  const [unit, unitName] = top > 4 * GiB ? [GiB, 'GiB'] : [MiB, 'MiB'];
  const seconds = timeline.stepSeconds * (timeline.neededBytes.length - 1);
  const [span, spanName] = seconds > 300 ? [seconds / 60, 'minutes'] : [seconds, 'seconds'];
  const programs = programsOf(timeline);
  // The whole shows through where no program has a colour.
  const series = [{ colour: programs.length > 0 ? '#8b949e' : '#2f81f7', bytes: timeline.neededBytes }, ...programs];
  const line = (values: number[]): string =>
    `  line [${values
      .map((bytes) => (bytes / unit).toFixed(2))
      .map(Number)
      .join(', ')}]`;
  const config = {
    xyChart: { width: 760, height: 320, titleFontSize: 15, yAxis: { labelFontSize: 11 } },
    themeVariables: {
      xyChart: { plotColorPalette: [...series.map(({ colour }) => colour), '#e5534b'].join(', ') },
    },
  };
  const lines = [
    `%%{init: ${JSON.stringify(config)}}%%`,
    'xychart-beta',
    `  title "Needed memory${shownLimit ? ' and its limit (red)' : ''}"`,
    `  x-axis "${spanName}" 0 --> ${short(span)}`,
    `  y-axis "${unitName}" 0 --> ${short(top / unit)}`,
    ...series.map(({ bytes }) => line(bytes)),
    ...(shownLimit ? [line(timeline.neededBytes.map(() => shownLimit))] : []),
  ];
  return codeBlock('mermaid', lines.join('\n'));
}
