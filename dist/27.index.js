"use strict";
exports.id = 27;
exports.ids = [27];
exports.modules = {

/***/ 6894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
// EXTERNAL MODULE: ./src/plan/flags.ts
var plan_flags = __webpack_require__(7956);
// EXTERNAL MODULE: ./src/plan/option.ts
var plan_option = __webpack_require__(334);
// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
;// CONCATENATED MODULE: ./src/host/setup/options.ts



function parseUnits(text) {
    return text.split(/\s*,\s*/).map((name) => {
        if (!/^[\w:.@\\][\w:.@\\-]*$/.test(name) || /\.(scope|slice|socket|target|timer)$/.test(name)) {
            throw new units/* BadValue */.FQ(`${(0,quote/* quote */.hD)(name)} is not the name of a service. \`systemctl list-units --type service\` lists them.`);
        }
        return name.endsWith('.service') ? name : `${name}.service`;
    });
}
const setupOptions = {
    unit: (0,plan_option/* optional */.lq)(parseUnits, 'The services to change, with commas between them. By default, all `actions.runner.*`.'),
    'shared-memory': (0,plan_option/* optional */.lq)(units/* parseMemoryOrShare */.V8, 'Put the runners in one slice with this memory cap, such as `48G`.'),
    restart: (0,plan_option/* toggle */.L$)(false, 'Restart the runners that need it, unless they are running a job.'),
    'dry-run': (0,plan_option/* toggle */.L$)(false, 'Show the changes, and make none.'),
    undo: (0,plan_option/* toggle */.L$)(false, 'Remove all that setup wrote.'),
};

// EXTERNAL MODULE: ./src/matrix/options.ts
var options = __webpack_require__(6775);
// EXTERNAL MODULE: ./src/plan/options.ts
var plan_options = __webpack_require__(8269);
;// CONCATENATED MODULE: ./src/cli/commands.ts




const json = (0,plan_option/* toggle */.L$)(false, 'Print JSON.');
const target = (0,plan_option/* choice */.Yq)(['docker', 'systemd'], '`docker` or `systemd`.');
const commands = {
    run: { usage: '[options] -- COMMAND [ARGUMENT...]', summary: 'Run a command under limits.', options: plan_options/* runOptions */.Ku },
    status: {
        usage: '[--json]',
        summary: 'Inside a run, show its limits and use. Outside, list the live runs.',
        options: { json },
    },
    doctor: {
        usage: '[options]',
        summary: 'Try limits here, and say how to fix what is missing.',
        options: { json, 'new-scope': plan_options/* runOptions */.Ku['new-scope'] },
    },
    setup: {
        usage: '[options]',
        summary: "Let this host's runner services enforce limits. Needs root.",
        options: setupOptions,
    },
    report: {
        usage: '[options] FOLDER',
        summary: 'Merge JSON reports into one table, and gate on them.',
        options: { ...options/* gateOptions */.O, format: (0,plan_option/* choice */.Yq)(['text', 'markdown'], '`text` or `markdown`.') },
    },
    translate: {
        usage: '--to docker|systemd [options]',
        summary: 'Print the limits as arguments for `docker run` or `systemd-run`.',
        options: { to: (0,plan_option/* optional */.lq)(target.parse, target.description), ...plan_options/* sourceOptions */.k0 },
    },
    shell: {
        usage: '[--shell NAME] SCRIPT',
        summary: 'Run one step of a job, after the job action.',
        options: { shell: (0,plan_option/* freeText */.YZ)('`bash`, `sh`, `python`, `pwsh`, or a command that takes the script last.') },
    },
};

// EXTERNAL MODULE: ./src/text/columns.ts
var columns = __webpack_require__(8528);
;// CONCATENATED MODULE: ./src/cli/help.ts


const indented = (rows) => (0,columns/* columns */.Y)(rows).map((line) => `  ${line}`);
function generalHelp() {
    return [
        'Run a command under kernel-enforced limits, and learn what happened.',
        '',
        'Usage: limit-action COMMAND [options]',
        '       limit-action run --memory 512M --max-processes 64 -- make',
        '',
        ...indented(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
        '',
        "`limit-action COMMAND --help` lists a command's options, and `limit-action --version` shows the version.",
    ];
}
function commandHelp(name) {
    const { usage, summary } = commands[name];
    const options = commands[name].options;
    const rows = Object.entries(options).map(([flag, option]) => [
        option.isSwitch ? `--${flag}` : `--${flag} VALUE`,
        option.description +
            (['', 'none', 'inherit', 'false'].includes(option.default) ? '' : ` Default: ${option.default}.`),
    ]);
    return [summary, '', `Usage: limit-action ${name} ${usage}`, '', ...indented(rows)];
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/report/render/text.ts
var render_text = __webpack_require__(2220);
// EXTERNAL MODULE: ./src/run/execute.ts + 16 modules
var execute = __webpack_require__(9272);
// EXTERNAL MODULE: ./src/run/report-file.ts
var report_file = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/cli/request.ts
var cli_request = __webpack_require__(7623);
;// CONCATENATED MODULE: ./src/cli/run.ts







async function run({ options, problems, positionals, command }) {
    const path = options['report-path'];
    if (positionals.length > 0 || !command[0]) {
        problems.push('Put `--` and then the command after the options, as in `limit-action run --memory 1G -- make`.');
    }
    const warned = new Set();
    const warning = (text) => {
        if (!warned.has(text))
            output/* stderrSink */.oC.warning(text);
        warned.add(text);
    };
    const request = (0,cli_request/* cliRequest */._)(options, [...problems, ...(0,report_file/* checkReportPath */._d)(path)]);
    const report = await (0,execute/* execute */.g7)(request, { argv: command, env: process.env }, { ...output/* stderrSink */.oC, warning });
    process.exitCode = report.exitCode;
    try {
        if (path)
            (0,report_file/* writeReport */.u5)(path, report);
    }
    catch (error) {
        warning(`Could not write the JSON report: ${(0,quote/* quote */.hD)((0,errors/* errorMessage */.g)(error))}.`);
    }
    (0,output/* printDiagnosis */.hm)([`limit-action: ${report.headline}`, ...(0,render_text/* diagnosisLines */.d)(report)]);
    for (const text of report.warnings)
        warning(text);
}

;// CONCATENATED MODULE: ./src/cli/main.ts










const tools = () => Promise.all(/* import() | tools */[__webpack_require__.e(260), __webpack_require__.e(508)]).then(__webpack_require__.bind(__webpack_require__, 4083));
async function main([name, ...args]) {
    if (name === 'run') {
        const flags = (0,plan_flags/* parseFlags */.b)(commands.run.options, args);
        if (flags.wantsHelp)
            (0,output/* print */.yy)(commandHelp(name));
        else
            await run(flags);
        return;
    }
    try {
        process.exitCode = await dispatch(name, args);
    }
    catch (error) {
        (0,output/* printRefusal */.ob)((0,refusal/* asRefusal */.Zd)(error));
        process.exitCode = verdict/* refusedExitCode */.af;
    }
}
async function dispatch(name, args) {
    if (name === undefined) {
        (0,output/* printDiagnosis */.hm)(generalHelp());
        return verdict/* refusedExitCode */.af;
    }
    if (['--version', '-V', 'version'].includes(name))
        return show([package_namespaceObject.rE]);
    if (['--help', '-h', 'help'].includes(name))
        return show(isCommand(args[0]) ? commandHelp(args[0]) : generalHelp());
    if (!isCommand(name))
        throw new refusal/* Refusal */.P_([`${(0,quote/* quote */.hD)(name)} is not a command. ${(0,plan_option/* didYouMean */.au)(name, Object.keys(commands))}`]);
    if ((0,plan_flags/* parseFlags */.b)({}, args).wantsHelp)
        return show(commandHelp(name));
    switch (name) {
        case 'status':
            return (await tools()).status(optionsOnly(commands.status.options, args));
        case 'doctor':
            return (await tools()).doctor(optionsOnly(commands.doctor.options, args));
        case 'setup':
            return (await tools()).setup(optionsOnly(commands.setup.options, args));
        case 'translate':
            return (await tools()).translateLimits(optionsOnly(commands.translate.options, args));
        case 'report':
            return (await Promise.all(/* import() | gate */[__webpack_require__.e(260), __webpack_require__.e(838), __webpack_require__.e(395), __webpack_require__.e(990)]).then(__webpack_require__.bind(__webpack_require__, 1086))).report((0,plan_flags/* parseFlags */.b)(commands.report.options, args));
        default:
            throw new refusal/* Refusal */.P_([
                '`limit-action shell` works only after a step with `uses: org/limit-action/job@v1`. Add one.',
            ]);
    }
}
const isCommand = (name) => Object.hasOwn(commands, name ?? '');
function show(lines) {
    (0,output/* print */.yy)(lines);
    return 0;
}
function optionsOnly(table, args) {
    const { options, problems, positionals, command } = (0,plan_flags/* parseFlags */.b)(table, args);
    problems.push(...[...positionals, ...command].map((word) => `${(0,quote/* quote */.hD)(word)} was not expected. See \`--help\`.`));
    if (problems.length > 0)
        throw new refusal/* Refusal */.P_(problems);
    return options;
}


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   hm: () => (/* binding */ printDiagnosis),
/* harmony export */   oC: () => (/* binding */ stderrSink),
/* harmony export */   ob: () => (/* binding */ printRefusal),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_render_text__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2220);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);




/** Not through `process.stdout`, which would change the mode of a pipe that the command shares. */
function writeLines(descriptor, lines) {
    const bytes = Buffer.from(lines.map((line) => `${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(line)}\n`).join(''));
    for (let written = 0; written < bytes.length;) {
        try {
            written += (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(descriptor, bytes, written);
        }
        catch (error) {
            // With nobody reading, the exit code still tells the result.
            if ((0,_text_errors__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .C)(error) !== 'EAGAIN')
                return;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
        }
    }
}
const print = (lines) => writeLines(1, lines);
const printJson = (value) => writeLines(1, JSON.stringify(value, null, 2).split('\n'));
const printDiagnosis = (lines) => writeLines(2, lines);
const stderrSink = {
    info: (text) => printDiagnosis([`limit-action: ${text}`]),
    notice: (text) => printDiagnosis([`limit-action: ${text}`]),
    warning: (text) => printDiagnosis([`limit-action: warning: ${text}`]),
};
function printRefusal({ problems, fixes }) {
    printDiagnosis([...problems.map((problem) => `limit-action: ${problem}`), ...(0,_report_render_text__WEBPACK_IMPORTED_MODULE_1__/* .adviceLines */ .C)(fixes)]);
}


/***/ }),

/***/ 7623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ cliRequest)
/* harmony export */ });
/* harmony import */ var _run_origin__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6055);
/* harmony import */ var _run_request__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1956);


function cliRequest(options, problems) {
    return {
        via: 'cli',
        options,
        problems,
        origin: (0,_run_origin__WEBPACK_IMPORTED_MODULE_0__/* .readOrigin */ .P)(options.label),
        scopeAccess: (0,_run_request__WEBPACK_IMPORTED_MODULE_1__/* .scopeAccessFor */ .I)(options['new-scope'], 'cli'),
        // No job is in sight, so kept processes live until they end.
        keeper: 'itself',
    };
}


/***/ }),

/***/ 6775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ gateOptions),
/* harmony export */   P: () => (/* binding */ gateOptionProblems)
/* harmony export */ });
/* harmony import */ var _plan_option__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(334);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);


const gateOptions = {
    reports: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .freeText */ .YZ)('A folder of JSON reports, searched recursively.'),
    expect: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)((text) => (0,_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .parseWholeNumber */ .oA)(text, 1, 1_000_000), 'Fail on fewer legs than this.'),
    'memory-budget': (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .parseMemorySize */ .ON, 'Fail on a leg that needed more memory than this.'),
    baseline: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(String, 'A folder of earlier reports to compare needed memory with.'),
    'max-growth': (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .parsePercent */ .lo, 'Fail on a leg that grew by more than this against `baseline`, such as `20%`.'),
};
function gateOptionProblems(options) {
    const problems = [];
    if (options.reports === '')
        problems.push('`reports` is missing. Name the folder that holds the JSON reports.');
    if (options['max-growth'] !== undefined && options.baseline === undefined) {
        problems.push('`max-growth` has nothing to compare with. Give `baseline` too.');
    }
    return problems;
}


/***/ }),

/***/ 7956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseFlags)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _nearest_name__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6753);
/* harmony import */ var _option__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(334);




function parseFlags(table, args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const types = Object.entries(table).map(([name, { isSwitch }]) => [name, { type: isSwitch ? 'boolean' : 'string' }]);
    // Not strict, so that all problems are told together, and with the nearest name.
    const { tokens } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args: args.slice(0, end),
        options: Object.fromEntries(types),
        strict: false,
        tokens: true,
    });
    const raw = {};
    const flags = {
        problems: [],
        positionals: [],
        command: args.slice(end + 1),
        wantsHelp: false,
    };
    for (const [index, token] of tokens.entries()) {
        const previous = tokens[index - 1];
        const bareFlag = previous?.kind === 'option' && previous.value === undefined ? previous.name : undefined;
        if (token.kind === 'positional') {
            if (bareFlag === undefined)
                flags.positionals.push(token.value);
            else if (!Object.hasOwn(table, bareFlag))
                continue;
            else if (/^(true|false|auto)$/i.test(token.value))
                raw[bareFlag] = token.value;
            else
                flags.positionals.push(token.value);
        }
        else if (token.kind === 'option') {
            const { name, rawName, value } = token;
            const option = Object.hasOwn(table, name) ? table[name] : undefined;
            if (name === 'help' || name === 'h')
                flags.wantsHelp = true;
            else if (!option)
                flags.problems.push(unknownFlag(name, rawName, Object.keys(table)));
            else if (name in raw)
                flags.problems.push(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(rawName)} is given twice. Keep one.`);
            else if (option.isSwitch)
                raw[name] = value ?? 'true';
            else if (value === undefined || value.startsWith('--'))
                flags.problems.push(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(rawName)} needs a value.`);
            else
                raw[name] = value;
        }
    }
    const { options, problems } = (0,_option__WEBPACK_IMPORTED_MODULE_2__/* .parseOptions */ .Ac)(table, raw);
    return { ...flags, options, problems: [...flags.problems, ...problems] };
}
function unknownFlag(name, typed, known) {
    const meant = (0,_nearest_name__WEBPACK_IMPORTED_MODULE_1__/* .nearestName */ .q)(name, known);
    return `${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(typed)} is not an option. ${meant ? `Did you mean ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`--${meant}`)}?` : 'See `--help`.'}`;
}


/***/ })

};
;