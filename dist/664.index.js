"use strict";
exports.id = 664;
exports.ids = [664];
exports.modules = {

/***/ 2959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseManifest: () => (/* reexport */ parseManifest),
  parsePolicy: () => (/* reexport */ parsePolicy)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/nearest-name.ts
var nearest_name = __webpack_require__(6753);
// EXTERNAL MODULE: ./src/plan/option.ts
var plan_option = __webpack_require__(334);
// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
;// CONCATENATED MODULE: ./src/plan/files/document.ts





const deepestNesting = 16;
const mostAliases = 1000;
const mostProblems = 50;
/** JSON is YAML, so one parser reads both. */
function parseConfigFile(path, text) {
    if (isNestedTooDeeply(text))
        throw new refusal/* Refusal */.P_([`${(0,quote/* quote */.hD)(path)} is nested more than ${deepestNesting} levels deep. Flatten it.`]);
    const lineCounter = new dist/* LineCounter */.HN();
    // The failsafe schema leaves every value as it was typed, so that `010` and `1.10` mean what they do in an input.
    const document = (0,dist/* parseDocument */.Tp)(text, {
        lineCounter,
        schema: 'failsafe', customTags: ['null'],
        merge: true,
        prettyErrors: false,
        logLevel: 'error',
    });
    const refuse = (found) => {
        const shown = found.sort((a, b) => a.offset - b.offset).slice(0, mostProblems);
        const problems = shown.map(({ offset, message }) => `${(0,quote/* quote */.hD)(`${path}:${lineCounter.linePos(offset).line}`)}: ${message}`);
        if (found.length > shown.length)
            problems.push(`${(0,quote/* quote */.hD)(path)} has ${found.length - shown.length} more problems.`);
        return new refusal/* Refusal */.P_(problems);
    };
    if (document.errors.length > 0) {
        throw refuse(document.errors.map(({ pos, message }) => ({
            offset: pos[0],
            message: `not valid YAML or JSON: ${(0,quote/* quote */.hD)(message)}.`,
        })));
    }
    const data = toData(path, document);
    return {
        data,
        validate(schema) {
            const result = schema.safeParse(data);
            if (result.success)
                return result.data;
            throw refuse(result.error.issues.flatMap((issue) => describeIssue(document, issue)));
        },
    };
}
/** Checked first, because building the document recurses until the stack overflows. */
function isNestedTooDeeply(text) {
    const parser = new dist/* Parser */.iX();
    for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
        Array.from(parser.next(lexeme));
        // The stack also holds the document, and the value being read.
        if (parser.stack.length > deepestNesting + 2)
            return true;
    }
    return false;
}
function toData(path, document) {
    try {
        return tidy(document.toJS({ maxAliasCount: mostAliases }) || {}, 0);
    }
    catch (error) {
        throw new refusal/* Refusal */.P_([`${(0,quote/* quote */.hD)(path)} can't be read: ${(0,quote/* quote */.hD)((0,errors/* errorMessage */.g)(error))}. Write its values out plainly.`]);
    }
}
const canonical = (key) => String(key).trim().toLowerCase();
/** Keys are read in any letter case, as inputs are. */
function tidy(value, depth) {
    if (typeof value !== 'object' || value === null)
        return value;
    if (depth >= deepestNesting)
        throw new Error(`its aliases nest more than ${deepestNesting} levels deep`);
    if (Array.isArray(value))
        return value.map((item) => tidy(item, depth + 1));
    const entries = new Map();
    for (const [key, item] of Object.entries(value)) {
        if (entries.has(canonical(key)))
            throw new Error(`the key ${key} is there twice, in different letter case`);
        entries.set(canonical(key), tidy(item, depth + 1));
    }
    return Object.fromEntries(entries);
}
function describeIssue(document, issue) {
    const at = (keys, message) => ({
        offset: offsetOf(document, keys),
        message: `${keys.length > 0 ? (0,quote/* quote */.hD)(keys.join('.')) : 'the file'}: ${message}`,
    });
    if (issue.code !== 'unrecognized_keys')
        return [at(issue.path, issue.message)];
    const known = issue.message.split(' ').filter((key) => key !== '$schema');
    return issue.keys.map((key) => at([...issue.path, key], `unknown key. ${(0,plan_option/* didYouMean */.au)(key, known)}`));
}
/** Of the deepest of `keys` that is written out in the file. */
function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys) {
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find((item) => canonical(item.key) === key) : undefined;
        if (!pair || !(0,dist/* isScalar */.jn)(pair.key))
            break;
        offset = pair.key.range?.[0] ?? offset;
        node = pair.value;
    }
    return offset;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(5395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(9396);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(8532);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
;// CONCATENATED MODULE: ./src/plan/files/schemas.ts





/** A key with nothing after it reads as null. */
const whenBlank = (blank, schema) => schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => value ?? blank), schema);
function limitField(name, blank = '') {
    const written = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()], 'must be one value, such as `4G`, `512` or `unlimited`.')
        .register(registries/* globalRegistry */.fd, { description: options/* limitOptions */.w0[name].description });
    const toWish = schemas/* transform */.pdi((value, context) => {
        try {
            return (0,plan_option/* parseValue */.$x)(options/* limitOptions */.w0[name], String(value));
        }
        catch (error) {
            if (!(error instanceof units/* BadValue */.FQ))
                throw error;
            context.issues.push({ code: 'custom', message: error.message, input: value });
            return core/* NEVER */.tm;
        }
    });
    return schemas/* optional */.lqM(whenBlank(blank, schemas/* pipe */.FsL(written, toWish)));
}
/** Keeps its keys' names on the error, to suggest the nearest. */
function section(shape) {
    const object = schemas/* strictObject */.rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'must hold `key: value` lines.',
    });
    return whenBlank({}, object);
}
const limitFields = (0,limits/* forEachLimit */.Gm)((name) => limitField(name));
const schemas_limits = section(limitFields);
const editorHint = { $schema: schemas/* optional */.lqM(schemas/* string */.YjP('must be text.')) };
const manifestSchema = section({
    ...limitFields,
    profiles: schemas/* optional */.lqM(whenBlank({}, schemas/* record */.g1P(schemas/* string */.YjP(), schemas_limits, 'must hold named profiles.'))
        .register(registries/* globalRegistry */.fd, { description: 'Named sets of limits that override the top-level ones.' })),
    ...editorHint,
});
const policySchema = section({
    defaults: schemas/* optional */.lqM(schemas_limits).register(registries/* globalRegistry */.fd, { description: 'Used where a workflow names no value.' }),
    ceilings: schemas/* optional */.lqM(schemas_limits).register(registries/* globalRegistry */.fd, { description: 'The most that any workflow gets.' }),
    ...editorHint,
});
/** The parts of a nono capability manifest that bear on resources. */
const nonoSchema = schemas/* looseObject */._H3({
    version: schemas/* string */.YjP('must be text.'),
    process: schemas/* optional */.lqM(schemas/* looseObject */._H3({
        exec_strategy: schemas/* optional */.lqM(schemas/* literal */.euz('supervised', 'must be `supervised`: limits need a supervisor outside the command.')),
    }, 'must hold `key: value` lines.')),
    resources: schemas/* optional */.lqM(section({ memory_bytes: limitField('memory', 'inherit'), max_processes: limitField('max-processes', 'inherit') })),
});

;// CONCATENATED MODULE: ./src/plan/files/manifest.ts








const nonoSections = ['resources', 'process', 'filesystem', 'network', 'credentials', 'rollback'];
function parseManifest(path, text, profile) {
    const file = parseConfigFile(path, text);
    const keys = Object.keys(file.data);
    const isNono = keys.includes('version') && keys.some((key) => nonoSections.includes(key));
    const { profiles = {}, warnings = [], ...wishes } = isNono ? readNono(path, file) : readOwn(file);
    const layers = [{ source: 'manifest', wishes }];
    if (profile === undefined)
        return { layers, warnings };
    const names = Object.keys(profiles);
    const chosen = names.includes(profile.toLowerCase()) ? profiles[profile.toLowerCase()] : undefined;
    if (!chosen) {
        throw new refusal/* Refusal */.P_([`\`profile\`: ${(0,quote/* quote */.hD)(path)} has no profile ${(0,quote/* quote */.hD)(profile)}. ${(0,plan_option/* didYouMean */.au)(profile, names)}`]);
    }
    return { layers: [{ source: `profile ${(0,quote/* quote */.hD)(profile)}`, wishes: chosen }, ...layers], warnings };
}
function readOwn(file) {
    const { $schema: _editorHint, ...contents } = file.validate(manifestSchema);
    return contents;
}
function readNono(path, file) {
    const { version: _version, $schema: _editorHint, resources, process = {}, ...sandbox } = file.validate(nonoSchema);
    // A limit that landed among the sections we skip would lapse.
    const misplaced = Object.keys(sandbox).filter((key) => (0,nearest_name/* nearestName */.q)(key, ['resources', 'profiles', ...limits/* limitNames */.c$]));
    if (misplaced.length > 0) {
        throw new refusal/* Refusal */.P_(misplaced.map((key) => `${(0,quote/* quote */.hD)(path)}: ${(0,quote/* quote */.hD)(key)} has no place in a nono manifest. Its limits are \`resources.memory_bytes\` and \`resources.max_processes\`.`));
    }
    const processKeys = Object.keys(process).filter((key) => key !== 'exec_strategy');
    const skipped = [...Object.keys(sandbox), ...processKeys.map((key) => `process.${key}`)].map(quote/* quote */.hD);
    return {
        memory: resources?.memory_bytes,
        'max-processes': resources?.max_processes,
        warnings: skipped.length > 0 ? [`Not applied from ${(0,quote/* quote */.hD)(path)}: ${(0,phrases/* list */.p_)(skipped)}. limit-action is not a sandbox.`] : [],
    };
}

;// CONCATENATED MODULE: ./src/plan/files/policy.ts


function parsePolicy(path, text) {
    const { defaults = {}, ceilings = {} } = parseConfigFile(path, text).validate(policySchema);
    return { defaults, ceilings };
}

;// CONCATENATED MODULE: ./src/plan/files/index.ts




/***/ })

};
;