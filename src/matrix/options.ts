import { freeText, optional, type Values } from '../plan/option-table';
import { parseMemorySize, parsePercent, parseWholeNumber } from '../plan/units';

export const gateOptions = {
  reports: freeText('A folder of JSON reports, searched recursively.'),
  expect: optional((text) => parseWholeNumber(text, 1, 1_000_000), 'Fail on fewer legs than this.'),
  'memory-budget': optional(parseMemorySize, 'Fail on a leg that needed more memory than this.'),
  baseline: optional(String, 'A folder of earlier reports to compare needed memory with.'),
  'max-growth': optional(parsePercent, 'Fail on a leg that grew by more than this against `baseline`, such as `20%`.'),
};

export type GateOptions = Values<typeof gateOptions>;

export function gateOptionProblems(options: GateOptions): string[] {
  const problems: string[] = [];
  if (options.reports === '') problems.push('`reports` is missing. Name the folder that holds the JSON reports.');
  if (options['max-growth'] !== undefined && options.baseline === undefined) {
    problems.push('`max-growth` has nothing to compare with. Give `baseline` too.');
  }
  return problems;
}
