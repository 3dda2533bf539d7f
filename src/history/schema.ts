import * as z from 'zod/mini';
import { historyVersion } from './layout';

// Writers import only the type, which keeps zod out of a job's supervisor.

const text = z.nullable(z.string());
const figure = z.nullable(z.number());

const entry = z.object({
  historyVersion: z.literal(historyVersion),
  /** In milliseconds since 1970. */
  endedAt: z.number(),
  repository: text,
  workflow: text,
  job: text,
  commit: text,
  branch: text,
  runner: text,
  verdict: z.string(),
  /** Whose memory or process limit ended some of the job's work. */
  killedBy: z.nullable(z.enum(['memory', 'shared-memory', 'processes'])),
  seconds: z.number(),
  neededBytes: figure,
  neededIsLowerBound: z.boolean(),
  /** In measure mode, the limit compared with. */
  limitBytes: figure,
  limitSource: text,
  suggestedBytes: figure,
  suggestedProcesses: figure,
  /** Null where there was no queue. */
  waitedSeconds: figure,
  /** The most needed in each of some equal parts of the job's time. */
  timelineMiB: z.custom<number[]>((points) => Array.isArray(points) && points.every(Number.isSafeInteger)),
  /** Relative to the user's folder. Reports are removed before their entries are. */
  report: z.string(),
});

export const entrySchema = z.compile(entry);

export type Entry = z.output<typeof entry>;
