import { formatSize } from '../plan/units';
import { runHeadings, runRow } from '../report/render/runs';
import { columns } from '../text/columns';
import { blocks, bullets, tableHead, tableRow } from '../text/markdown';
import { count } from '../text/phrases';
import type { Gate, Row } from './gate';

const mostListed = 20;

export function gateHeadline({ legs, failures }: Gate): string {
  const counted = count(legs, 'leg');
  return failures.length > 0
    ? `The gate failed: ${count(failures.length, 'problem')} in ${counted}.`
    : `The gate passed: ${counted}.`;
}

function change({ report, baselineBytes }: Row): string {
  const { neededBytes, neededIsLowerBound } = report.memory;
  if (baselineBytes === undefined || neededBytes === null || neededIsLowerBound) return '';
  return `${neededBytes < baselineBytes ? '-' : '+'}${formatSize(Math.abs(neededBytes - baselineBytes))}`;
}

/** A leg that passed and fails the gate shows the gate's reason as its verdict. */
function cellsOf({ report, name, faults }: Row): string[] {
  if (faults.length === 0) return runRow(report, name);
  const cells = runRow(report, name, '❌');
  if (report.verdict === 'passed') cells[1] = `❌ ${faults.map(({ brief }) => brief).join(', ')}`;
  return cells;
}

function tableOf({ rows }: Gate): { headings: string[]; cells: string[][] } {
  const isCompared = rows.some(({ baselineBytes }) => baselineBytes !== undefined);
  return {
    headings: ['Leg', ...runHeadings, ...(isCompared ? ['Change'] : [])],
    cells: rows.map((row) => (isCompared ? [...cellsOf(row), change(row)] : cellsOf(row))),
  };
}

export function gateTableLines(gate: Gate): string[] {
  const { headings, cells } = tableOf(gate);
  return cells.length > 0 ? columns([headings, ...cells]) : [];
}

/** At most `room` bytes. The best legs are the ones left out. */
export function gateMarkdown(gate: Gate, room: number): string {
  let left = room - 1024;
  const fits = (line: string): boolean => {
    const size = Buffer.byteLength(line) + 1;
    if (size > left) return false;
    left -= size;
    return true;
  };
  const notes = [...gate.otherFailures.slice(0, mostListed), ...gate.warnings.map((warning) => `⚠️ ${warning}`)];
  const listed = notes.map((note) => bullets([note])).filter(fits);
  const unlisted = gate.otherFailures.length + gate.warnings.length - listed.length;
  const { headings, cells } = tableOf(gate);
  const shown = cells.map(tableRow).filter(fits);
  return blocks(
    `### ${gate.failures.length > 0 ? '❌' : '✅'} ${gateHeadline(gate)}`,
    listed.join('\n'),
    unlisted > 0 && `The log lists ${count(unlisted, 'more problem')}.`,
    shown.length > 0 && [tableHead(headings), ...shown].join('\n'),
    shown.length < cells.length &&
      `Left out for lack of room: ${count(cells.length - shown.length, 'row')}. The log has them all.`,
  );
}
