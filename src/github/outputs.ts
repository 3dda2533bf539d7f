import { formatExactSize } from '../plan/units';
import type { Report } from '../report/schema';

interface Output {
  description: string;
  /** Null is unknown, and becomes an empty output. */
  from(report: Report, path: string | null): string | number | boolean | null;
}

export const stepOutputs = {
  verdict: { description: 'What happened, such as `passed` or `out-of-memory`.', from: (report) => report.verdict },
  'exit-code': { description: "The step's exit code.", from: (report) => report.exitCode },
  enforced: { description: 'Whether the limits were in force.', from: (report) => report.enforced },
  'peak-memory-bytes': { description: "The kernel's peak, with file cache.", from: ({ memory }) => memory.peakBytes },
  'needed-memory-bytes': {
    description: 'The peak of memory that cannot be reclaimed.',
    from: ({ memory }) => memory.neededBytes,
  },
  'oom-kills': { description: "The kernel's count of OOM kills.", from: ({ memory }) => memory.oomKills },
  'denied-forks': {
    description: 'Forks and new threads that were denied.',
    from: ({ processes }) => processes.deniedForks,
  },
  'peak-processes': {
    description: 'The most processes and threads at one time.',
    from: ({ processes }) => processes.peak,
  },
  'cpu-seconds': { description: 'CPU time used.', from: ({ cpu }) => cpu.seconds },
  'duration-seconds': { description: 'Wall time of the command.', from: (report) => report.durationSeconds },
  'suggested-memory': {
    description: 'A value for `memory`, such as `768M`.',
    from: ({ suggested }) => suggested.memoryBytes && formatExactSize(suggested.memoryBytes),
  },
  'report-path': { description: 'The JSON report.', from: (_report, path) => path },
} satisfies Record<string, Output>;

export const jobOutputs = {
  enforced: stepOutputs.enforced,
  'report-path': {
    ...stepOutputs['report-path'],
    description: "The job's JSON report, brought up to date after each step.",
  },
};

export const gateOutputs = {
  verdict: { description: '`passed`, `failed` or `refused`.' },
  legs: { description: 'How many legs were found.' },
};

export function outputValues(table: Record<string, Output>, report: Report, path: string | null) {
  return Object.fromEntries(Object.entries(table).map(([name, { from }]) => [name, from(report, path)]));
}
