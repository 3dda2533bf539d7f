import { Refusal } from '../plan/refusal';
import { readReports } from './folder';
import { type Gate, judgeReports } from './gate';
import { type GateOptions, gateOptionProblems } from './options';

/** Refuses with `earlierProblems` and its own. */
export function mergeReports(options: GateOptions, earlierProblems: string[]): Gate {
  const problems = [...earlierProblems, ...gateOptionProblems(options)];
  if (problems.length > 0) throw new Refusal(problems);
  return judgeReports(readReports(options.reports), options.baseline ? readReports(options.baseline) : [], options);
}
