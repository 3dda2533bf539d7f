import type { Origin } from './schema';

const leaves = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [String(value)];

/** By default, the name that GitHub shows for a leg: `build (linux, 20)`. */
export function labelOf({ label, job, matrix }: Origin): string {
  const values = leaves(matrix ?? {});
  return label ?? (job ?? 'command') + (values.length > 0 ? ` (${values.join(', ')})` : '');
}
