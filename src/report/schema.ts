import * as z from 'zod/mini';
import { formatVersion, verdicts } from '../judge/verdict';
import { forEachLimit, limitNames } from '../plan/limits';

// Runs import only the types, which keeps zod out of their start-up.

const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
const amount = () => z.number().check(z.nonnegative());
const figure = (description: string) => about(`${description} Null if unknown.`, z.nullable(amount()));
const text = () => z.nullable(z.string());

const limits = () => z.object(forEachLimit(() => z.optional(z.object({ value: amount(), source: z.string() }))));

const owner = () =>
  z.nullable(
    z.object({
      kind: z.enum(['own', 'job', 'enclosing', 'host', 'nested', 'unknown']),
      group: z.optional(z.string()),
      limit: z.optional(amount()),
    }),
  );

const origin = z.object({
  label: about('The `label` option, if it was given.', text()),
  workflow: text(),
  job: text(),
  matrix: z.nullable(z.record(z.string(), z.unknown())),
  step: about("The runner's id for the step.", text()),
  runId: z.nullable(amount()),
  attempt: z.nullable(amount()),
});

const queue = z.object({
  capBytes: about('The cap that all runners share.', amount()),
  reservedBytes: about('Null for a job that could never fit.', z.nullable(amount())),
  waitedSeconds: amount(),
  wasFurthestOver: about('Whether it was over its reservation, and further than any other job.', z.boolean()),
});

const run = z.object({
  formatVersion: z.literal(formatVersion),
  id: about('The same in all copies of one report.', z.string()),
  label: z.string(),
  origin,
  startedAt: z.iso.datetime(),
  verdict: z.enum(verdicts),
  exitCode: about("limit-action's own exit code.", z.int()),
  enforced: about('Whether the limits asked for were in force.', z.boolean()),
  mode: z.enum(['enforce', 'measure']),
  command: about('How the command ended. Null if none ran.', z.nullable(z.object({ code: z.int(), signal: text() }))),
  limits: about('The limits set: in bytes, processes, CPUs or files.', limits()),
  measured: about('In measure mode, the limits compared with.', limits()),
  exceeded: about('Those of `measured` that were exceeded.', z.array(z.enum(limitNames))),
  memory: z.object({
    boundBytes: figure('The limit that binds, whoever set it.'),
    budgetBytes: z.nullable(amount()),
    peakBytes: figure("The kernel's peak, which counts file cache."),
    neededBytes: figure('The peak of memory that cannot be reclaimed.'),
    neededIsLowerBound: z.boolean(),
    alongsideBytes: about("In job mode, what other steps' processes needed meanwhile.", amount()),
    peakSwapBytes: figure('The most swap in use.'),
    peakTmpfsBytes: figure('The most held in RAM-backed files and shared memory.'),
    oomKills: figure("The kernel's count, in which a whole-group kill has its first victim twice."),
    groupKills: figure('Whole-group OOM kills.'),
    oomOwner: about('Whose limit caused the OOM kills.', owner()),
    thrashSeconds: amount(),
  }),
  processes: z.object({
    bound: figure('The limit that binds, whoever set it.'),
    peak: figure('The most processes and threads at one time.'),
    deniedForks: figure('Forks and new threads that the kernel denied.'),
    denialOwner: about('Whose limit denied them.', owner()),
    largest: z.array(
      z.object({ name: z.string(), count: amount(), threads: amount(), totalBytes: amount(), largestBytes: amount() }),
    ),
    likelyVictim: about('Inferred: the largest process before an OOM kill.', text()),
  }),
  cpu: z.object({ seconds: figure('CPU time.'), throttledSeconds: figure('Time held back by `cpus`.') }),
  durationSeconds: figure('Wall time of the command.'),
  timeoutSeconds: z.nullable(amount()),
  suggested: z.object({ memoryBytes: z.nullable(amount()), maxProcesses: z.nullable(amount()) }),
  pacing: about(
    'Only with `pace`.',
    z.optional(
      z.object({
        pacedSeconds: about('Time in which at least one worker was paused.', amount()),
        costSeconds: about('An estimate of the time lost, from the CPUs that stood idle meanwhile.', amount()),
        mostPaused: amount(),
        unpacedBytes: about('An estimate of the need with no worker paused.', amount()),
      }),
    ),
  ),
  timeline: z.nullable(
    z.object({
      stepSeconds: amount(),
      neededBytes: z.array(amount()),
      phases: about(
        'Which program held the most, from an index of `neededBytes` up to the next phase.',
        z.optional(z.array(z.object({ name: z.string(), firstStep: amount() }))),
      ),
    }),
  ),
  headline: about('The verdict in one line. The wording of this and the next three may change.', z.string()),
  details: z.array(z.string()),
  warnings: z.array(z.string()),
  advice: z.array(
    z.object({ text: z.string(), snippet: z.optional(z.object({ language: z.string(), code: z.string() })) }),
  ),
});

export const reportSchema = z.extend(run, {
  queue: about("Only in the report of a job that went through the host's queue.", z.optional(queue)),
  steps: about("Only in a job's report: one report for each step.", z.optional(z.array(run))),
});

export type Report = z.output<typeof reportSchema>;
export type Origin = z.output<typeof origin>;
export type QueueFacts = z.output<typeof queue>;
