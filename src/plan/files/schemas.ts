import * as z from 'zod/mini';
import { quote } from '../../text/quote';
import { forEachLimit, type LimitName } from '../limits';
import { choice, type Option, optional, parseValue, toggle } from '../option-table';
import { limitOptions } from '../options';
import { BadValue, parseDuration } from '../units';
import { subjectKeys } from './rules';

/** A key with nothing after it reads as null. */
const whenBlank = <Schema extends z.ZodMiniType>(blank: unknown, schema: Schema) =>
  z.pipe(
    z.transform((value: unknown) => value ?? blank),
    schema,
  );

/** A value that is read as an input is. */
function field<T>(option: Option<T>, examples: string, blank = '') {
  const written = z
    .union([z.string(), z.number(), z.boolean()], `must be one value, such as ${examples}.`)
    .register(z.globalRegistry, { description: option.description });
  const toValue = z.transform((value: string | number | boolean, context) => {
    try {
      return parseValue(option, String(value));
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      context.issues.push({ code: 'custom', message: error.message, input: value });
      return z.NEVER;
    }
  });
  return z.optional(whenBlank(blank, z.pipe(written, toValue)));
}

const limitField = (name: LimitName, blank = '') => field(limitOptions[name], '`4G`, `512` or `unlimited`', blank);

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
const pace = field(toggle(false, 'Pause some workers of a parallel build that is heading for its limit.'), '`true`');

export const manifestSchema = section({
  ...limitFields,
  pace,
  profiles: z.optional(
    whenBlank({}, z.record(z.string(), section({ ...limitFields, pace }), 'must hold named profiles.')).register(
      z.globalRegistry,
      { description: 'Named sets of limits that override the top-level ones.' },
    ),
  ),
  ...editorHint,
});

const wait = optional(parseDuration, 'How long a job may wait for memory under the shared cap, or `off`.', '30m');

const settings = {
  defaults: z.optional(limits).register(z.globalRegistry, { description: 'Used where a workflow names no value.' }),
  ceilings: z.optional(limits).register(z.globalRegistry, { description: 'The most that any workflow gets.' }),
  mode: field(choice(['enforce', 'measure'], "`measure` only reports on the policy's limits."), '`measure`'),
  pace,
  'queue-timeout': field({ ...wait, parse: (text) => wait.parse(text) ?? Infinity }, '`30m` or `off`'),
};

function patternField(description: string, example: string, check: (text: string) => void = () => {}) {
  const parse = (text: string): string => {
    if (text === '') throw new BadValue("the value is empty. Give a name, or `'*'` for any.");
    if (/[^\s\P{Cc}]/u.test(text)) throw new BadValue(`${quote(text)} holds a control character. Type it afresh.`);
    check(text);
    return text;
  };
  return field({ description: `${description} \`*\` stands for any text.`, default: '', parse }, example);
}

/** A pattern that no repository can match would leave its rule unused, and nobody would know. */
function checkRepository(text: string): void {
  if (/^[\w.*-]+(\/[\w.*-]+)?$/.test(text) && (text.includes('/') || text.includes('*'))) return;
  throw new BadValue(`${quote(text)} is no repository. Write one \`owner/name\`, such as \`acme/app\` or \`acme/*\`.`);
}

function checkJob(text: string): void {
  if (/^[\w*-]+$/.test(text)) return;
  throw new BadValue(`${quote(text)} is no job id. Write one key of the workflow's \`jobs:\`, not a job's \`name\`.`);
}

const rule = section({
  repository: patternField('The `owner/name` to match.', '`acme/*`', checkRepository),
  workflow: patternField("The workflow's `name` to match.", '`CI`'),
  job: patternField("The job's id to match.", '`link-*`', checkJob),
  ...settings,
}).check(
  z.refine(
    (fields) => subjectKeys.some((key) => fields[key] !== undefined),
    "names no `repository`, `workflow` or `job`. For every job, write `repository: '*'`.",
  ),
);

export const policySchema = section({
  ...settings,
  rules: z
    .optional(whenBlank([], z.array(rule, 'must be a list, with `- ` before each rule.')))
    .register(z.globalRegistry, { description: 'The first that matches a job overrides the top level, key by key.' }),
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
