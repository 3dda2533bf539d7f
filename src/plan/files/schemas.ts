import * as z from 'zod/mini';
import { forEachLimit, type LimitName } from '../limits';
import { parseValue } from '../option-table';
import { limitOptions } from '../options';
import { BadValue } from '../units';

/** A key with nothing after it reads as null. */
const whenBlank = <Schema extends z.ZodMiniType>(blank: unknown, schema: Schema) =>
  z.pipe(
    z.transform((value: unknown) => value ?? blank),
    schema,
  );

function limitField(name: LimitName, blank = '') {
  const written = z
    .union([z.string(), z.number()], 'must be one value, such as `4G`, `512` or `unlimited`.')
    .register(z.globalRegistry, { description: limitOptions[name].description });
  const toWish = z.transform((value: string | number, context) => {
    try {
      return parseValue(limitOptions[name], String(value));
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      context.issues.push({ code: 'custom', message: error.message, input: value });
      return z.NEVER;
    }
  });
  return z.optional(whenBlank(blank, z.pipe(written, toWish)));
}

/** Keeps its keys' names on the error, to suggest the nearest. */
function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const object = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'must hold `key: value` lines.',
  });
  return whenBlank({}, object);
}

const limitFields = forEachLimit((name) => limitField(name));
const limits = section(limitFields);
const editorHint = { $schema: z.optional(z.string('must be text.')) };

export const manifestSchema = section({
  ...limitFields,
  profiles: z.optional(
    whenBlank({}, z.record(z.string(), limits, 'must hold named profiles.')).register(z.globalRegistry, {
      description: 'Named sets of limits that override the top-level ones.',
    }),
  ),
  ...editorHint,
});

export const policySchema = section({
  defaults: z.optional(limits).register(z.globalRegistry, { description: 'Used where a workflow names no value.' }),
  ceilings: z.optional(limits).register(z.globalRegistry, { description: 'The most that any workflow gets.' }),
  ...editorHint,
});

const needsSupervisor = 'must be `supervised`: limits need a supervisor outside the command.';

/** The parts of a nono capability manifest that bear on resources. */
export const nonoSchema = z.looseObject({
  version: z.string('must be text.'),
  process: z.optional(
    z.looseObject(
      {
        exec_strategy: z.optional(z.string(needsSupervisor).check(z.regex(/^\s*supervised\s*$/i, needsSupervisor))),
      },
      'must hold `key: value` lines.',
    ),
  ),
  resources: z.optional(
    section({ memory_bytes: limitField('memory', 'inherit'), max_processes: limitField('max-processes', 'inherit') }),
  ),
});
