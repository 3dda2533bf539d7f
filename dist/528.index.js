"use strict";
exports.id = 528;
exports.ids = [528];
exports.modules = {

/***/ 5446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs),
/* harmony export */   L: () => (/* binding */ inputVariable)
/* harmony export */ });
/* harmony import */ var _plan_nearest_name__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6753);
/* harmony import */ var _plan_option__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(334);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);



/** Close to our names, but far likelier to be a user's own `INPUT_` variable. */
const ordinaryWords = /^(model|modes|node|code|mod|labels|level|file|files|seed|real|shelf|export|matrices)$/;
const inputVariable = (name) => `INPUT_${name.toUpperCase()}`;
/** Reads the variables itself: `core.getInput` can't tell an empty input from a missing one. */
function readInputs(table, env) {
    const names = Object.keys(table);
    const { options, problems } = (0,_plan_option__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(table, Object.fromEntries(names.map((name) => [name, env[inputVariable(name)]])));
    // The runner only warns of an unknown input, and a misspelt limit would lapse.
    for (const variable of Object.keys(env).filter((key) => key.startsWith('INPUT_'))) {
        const typed = variable.slice('INPUT_'.length).toLowerCase();
        const meant = !names.includes(typed) && !ordinaryWords.test(typed) && (0,_plan_nearest_name__WEBPACK_IMPORTED_MODULE_0__/* .nearestName */ .q)(typed, names);
        if (meant)
            problems.push(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(typed)} is not an input. Did you mean ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(meant)}?`);
    }
    return { options, problems };
}


/***/ }),

/***/ 6851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ HttpClient),
/* harmony export */   t: () => (/* binding */ BearerCredentialHandler)
/* harmony export */ });
// Stands in for @actions/http-client in the bundle (see `paths` in tsconfig.json). Only @actions/core's
// OIDC client uses it, which we never call, and it would add a megabyte to load at every start.
class HttpClient {
}
class BearerCredentialHandler {
}


/***/ }),

/***/ 237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ stepOptions),
/* harmony export */   w: () => (/* binding */ jobOptions)
/* harmony export */ });
/* harmony import */ var _plan_option__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(334);
/* harmony import */ var _plan_options__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8269);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3772);



const matrix = {
    description: "The job's matrix values, which tell legs apart in reports. Leave it as it is.",
    default: '',
    isVerbatim: true,
    parse(text) {
        try {
            const values = JSON.parse(text || 'null');
            if (typeof values === 'object' && !Array.isArray(values))
                return values;
        }
        catch {
            // Told below.
        }
        throw new _plan_units__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ("this takes the job's matrix as a JSON object. Remove it, and use `label` to name the run.");
    },
};
const displayOptions = {
    summary: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$)(true, 'Whether to write a job summary.'),
    annotations: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(['all', 'problems', 'none'], 'Which annotations to make: `all`, `problems` or `none`.'),
};
const stepOptions = {
    run: { ...(0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .freeText */ .YZ)('The script, as in a `run:` step.'), isVerbatim: true },
    shell: (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .freeText */ .YZ)('`bash`, `sh`, `python`, `pwsh`, or a command with `{0}`, as in a `run:` step.'),
    'working-directory': (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .freeText */ .YZ)('Where the script runs, as in a `run:` step.'),
    ..._plan_options__WEBPACK_IMPORTED_MODULE_1__/* .runOptions */ .Ku,
    ...displayOptions,
    'keep-env': (0,_plan_option__WEBPACK_IMPORTED_MODULE_0__/* .freeText */ .YZ)("Which of the runner's `ACTIONS_*` variables for actions the script gets too."),
    matrix,
};
const jobOptions = {
    ..._plan_options__WEBPACK_IMPORTED_MODULE_1__/* .runOptions */ .Ku,
    leftovers: { ..._plan_options__WEBPACK_IMPORTED_MODULE_1__/* .runOptions */ .Ku.leftovers, default: 'keep' },
    ...displayOptions,
    matrix,
};


/***/ }),

/***/ 8353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ke: () => (/* binding */ jobOutputs),
/* harmony export */   tH: () => (/* binding */ stepOutputs),
/* harmony export */   uN: () => (/* binding */ outputValues)
/* harmony export */ });
/* unused harmony export gateOutputs */
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);

const stepOutputs = {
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
        from: ({ suggested }) => suggested.memoryBytes && (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatExactSize */ .YR)(suggested.memoryBytes),
    },
    'report-path': { description: 'The JSON report.', from: (_report, path) => path },
};
const jobOutputs = {
    enforced: stepOutputs.enforced,
    'report-path': {
        ...stepOutputs['report-path'],
        description: "The job's JSON report, brought up to date after each step.",
    },
};
const gateOutputs = {
    verdict: { description: '`passed`, `failed` or `refused`.' },
    legs: { description: 'How many legs were found.' },
};
function outputValues(table, report, path) {
    return Object.fromEntries(Object.entries(table).map(([name, { from }]) => [name, from(report, path)]));
}


/***/ }),

/***/ 8224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vi: () => (/* binding */ annotateReport),
  TO: () => (/* binding */ logReport),
  mk: () => (/* binding */ publish),
  SM: () => (/* binding */ summarizeReport)
});

// EXTERNAL MODULE: ./src/report/render/figures.ts
var render_figures = __webpack_require__(618);
// EXTERNAL MODULE: ./src/plan/limits.ts
var plan_limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(6590);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/report/render/chart.ts



const chart_short = (value) => Number(value.toPrecision(3));
/** Only numbers go in, so no text of the user's can break it. */
function timelineChart(report) {
    const { timeline } = report;
    if (!timeline || timeline.neededBytes.length < 3)
        return undefined;
    const highest = Math.max(units/* MiB */.lv, ...timeline.neededBytes);
    const limit = (0,render_figures/* memoryLimitOf */.SE)(report);
    // A limit far above would flatten the line.
    const shownLimit = limit !== null && limit <= 4 * highest ? limit : undefined;
    const top = 1.1 * Math.max(highest, shownLimit ?? 0);
    const [unit, unitName] = top > 4 * units/* GiB */.T3 ? [units/* GiB */.T3, 'GiB'] : [units/* MiB */.lv, 'MiB'];
    const seconds = timeline.stepSeconds * (timeline.neededBytes.length - 1);
    const [span, spanName] = seconds > 300 ? [seconds / 60, 'minutes'] : [seconds, 'seconds'];
    const line = (values) => `  line [${values
        .map((bytes) => (bytes / unit).toFixed(2))
        .map(Number)
        .join(', ')}]`;
    const config = {
        xyChart: { width: 760, height: 280 },
        themeVariables: { xyChart: { plotColorPalette: '#2f81f7, #e5534b' } },
    };
    const lines = [
        `%%{init: ${JSON.stringify(config)}}%%`,
        'xychart-beta',
        `  title "Needed memory${shownLimit ? ' (blue) and its limit (red)' : ''}"`,
        `  x-axis "${spanName}" 0 --> ${chart_short(span)}`,
        `  y-axis "${unitName}" 0 --> ${chart_short(top / unit)}`,
        line(timeline.neededBytes),
        ...(shownLimit ? [line(timeline.neededBytes.map(() => shownLimit))] : []),
    ];
    return (0,markdown/* codeBlock */.DV)('mermaid', lines.join('\n'));
}

// EXTERNAL MODULE: ./src/report/render/runs.ts
var runs = __webpack_require__(437);
;// CONCATENATED MODULE: ./src/report/render/markdown.ts







function markdownHeadline(report) {
    return `### ${(0,runs/* markOf */.Fg)(report)} ${(0,markdown/* inline */.mG)(report.headline)}`;
}
function renderMarkdown(report) {
    const { steps = [], details, warnings, advice } = report;
    return (0,markdown/* blocks */.Bv)(markdownHeadline(report), (0,markdown/* inline */.mG)((0,render_figures/* hasFigures */.Mp)(report) ? `${(0,quote/* quote */.hD)(report.label)} · ${(0,render_figures/* countersLine */.WD)(report)}` : (0,quote/* quote */.hD)(report.label)), steps.length > 0
        ? (0,markdown/* table */.tp)(['Step', ...runs/* runHeadings */.$3], steps.map((step) => (0,runs/* runRow */.gY)(step)))
        : (0,render_figures/* hasFigures */.Mp)(report) && (0,markdown/* table */.tp)(render_figures/* resourceHeadings */.Ak, (0,render_figures/* resourceRows */.qe)(report)), (0,markdown/* bullets */.e5)([...details, ...warnings.map((warning) => `⚠️ ${warning}`)]), advice.length > 0 && '**What to do**', ...advice.map(({ text, snippet }) => (0,markdown/* blocks */.Bv)((0,markdown/* inline */.mG)(text), snippet && (0,markdown/* codeBlock */.DV)(snippet.language, snippet.code))), folded(report));
}
function folded(report) {
    const families = report.processes.largest.map(({ name, count, threads, largestBytes, totalBytes }) => [
        (0,quote/* quote */.hD)(name),
        String(count),
        String(threads),
        (0,units/* formatSize */.Xq)(largestBytes),
        (0,units/* formatSize */.Xq)(totalBytes),
    ]);
    const limits = (0,plan_limits/* describeLimits */.Wm)(report.limits);
    const chart = timelineChart(report);
    const body = (0,markdown/* blocks */.Bv)(chart, families.length > 0 && (0,markdown/* table */.tp)(['Process', 'At once', 'Threads', 'Each at most', 'Together'], families), limits && (0,markdown/* inline */.mG)(`Limits: ${limits}.`));
    const title = chart ? 'Memory timeline and largest processes' : families.length > 0 ? 'Largest processes' : 'Limits';
    return body ? (0,markdown/* blocks */.Bv)(`<details><summary>${title}</summary>`, body, '</details>') : undefined;
}

// EXTERNAL MODULE: ./src/report/render/text.ts
var render_text = __webpack_require__(2220);
// EXTERNAL MODULE: ./src/github/shared-files.ts
var shared_files = __webpack_require__(5752);
;// CONCATENATED MODULE: ./src/github/publish.ts




function logReport(report, sink) {
    sink.takeOver(report.verdict !== 'passed');
    sink.info(report.headline);
    sink.log((0,render_text/* diagnosisLines */.d)(report));
}
function annotateReport(report, level, sink) {
    if (!sink.annotates(level))
        return;
    const { headline, details, advice } = report;
    const [first] = advice;
    const next = first ? [first.text, ...(first.snippet?.code.split('\n') ?? [])] : [];
    const figures = (0,render_figures/* hasFigures */.Mp)(report) ? [(0,render_figures/* keyFigures */.FK)(report)] : [];
    sink.annotate(level, [headline, ...figures, ...(level === 'error' ? [...details, ...next] : [])]);
}
function summarizeReport(report, sink) {
    sink.attempt('the summary', () => (0,shared_files/* addSummary */.S0)(() => [renderMarkdown(report), markdownHeadline(report)]));
}
/** The log, the annotations and the summary. */
function publish(report, wantsSummary, sink) {
    logReport(report, sink);
    annotateReport(report, report.verdict === 'passed' ? 'notice' : 'error', sink);
    for (const warning of report.warnings)
        sink.warning(warning);
    if (wantsSummary)
        summarizeReport(report, sink);
}


/***/ }),

/***/ 7398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ actionRequest)
/* harmony export */ });
/* harmony import */ var _proc_identity__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(772);
/* harmony import */ var _run_origin__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6055);
/* harmony import */ var _run_report_file__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8190);
/* harmony import */ var _run_request__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1956);




function actionRequest(options, problems) {
    return {
        via: 'action',
        options,
        problems: [...problems, ...(0,_run_report_file__WEBPACK_IMPORTED_MODULE_1__/* .checkReportPath */ ._d)(options['report-path'])],
        origin: (0,_run_origin__WEBPACK_IMPORTED_MODULE_2__/* .readOrigin */ .P)(options.label, options.matrix),
        scopeAccess: (0,_run_request__WEBPACK_IMPORTED_MODULE_3__/* .scopeAccessFor */ .I)(options['new-scope'], 'action'),
        // The runner's worker lives as long as the job. In a job's container we have no parent, and its init does.
        keeper: (0,_proc_identity__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(process.ppid || 1) ?? 'itself',
    };
}


/***/ }),

/***/ 7977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S1: () => (/* binding */ binFolder),
/* harmony export */   lP: () => (/* binding */ makeScratch),
/* harmony export */   to: () => (/* binding */ writeShim)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _host_installation__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3312);
/* harmony import */ var _host_programs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(629);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);







const longestShebang = 255;
/** A private folder, filled by `fill`. It goes elsewhere when the runner's temp folder is full or read-only. */
function makeScratch(fill, problems) {
    let failure;
    for (const base of new Set([process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()])) {
        let folder;
        try {
            folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(base, 'limit-action-'));
            fill(folder);
            return folder;
        }
        catch (error) {
            failure ??= error;
            if (folder)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
        }
    }
    problems.push(`No temp folder can be written: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_6__/* .errorMessage */ .g)(failure))}. Free some space there.`);
    return undefined;
}
const binFolder = (scratch) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'bin');
/** Makes a `limit-action` command that runs on this Node, which is not on PATH. */
function writeShim(scratch, isForJob) {
    if (process.platform === 'win32')
        return;
    // The build's NODE_OPTIONS are meant for its own Node, and could break ours.
    const node = `'${process.execPath.replace(/['\\]/g, '\\$&')}'`;
    const shielded = `#!${_host_programs__WEBPACK_IMPORTED_MODULE_4__/* .envProgram */ .SM} -S ${_host_installation__WEBPACK_IMPORTED_MODULE_3__/* .savedNodeOptions */ .KP}=\${NODE_OPTIONS} NODE_OPTIONS= ${node}`;
    const shebang = (0,_host_programs__WEBPACK_IMPORTED_MODULE_4__/* .canEnvSplit */ .o5)() && Buffer.byteLength(shielded) < longestShebang ? shielded : `#!${process.execPath}`;
    const call = `require(${JSON.stringify(_host_installation__WEBPACK_IMPORTED_MODULE_3__/* .bundleScript */ .oG)}).cli(${isForJob ? '__dirname' : ''});`;
    // The ending keeps it CommonJS under any package.json.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'shim.cjs'), `${shebang}\n${call}\n`, { mode: 0o755 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(binFolder(scratch));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)('../shim.cjs', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(binFolder(scratch), 'limit-action'));
}


/***/ }),

/***/ 6000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ shellArguments),
/* harmony export */   C: () => (/* binding */ findShell)
/* harmony export */ });
/* harmony import */ var _host_programs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(629);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _shell__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6037);




/** The shell that `text` names, if it is installed. Otherwise adds to `problems`. */
function findShell(text, cwd, problems) {
    const isInstalled = (program) => (0,_host_programs__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)(program, process.env.PATH, cwd) !== undefined;
    try {
        const shell = (0,_shell__WEBPACK_IMPORTED_MODULE_2__/* .parseShell */ .a)(text, () => isInstalled('bash'));
        const [program = ''] = shell.template;
        if (program === '{0}' || isInstalled(program))
            return shell;
        throw new _plan_units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(program)} is not on PATH. Install it, or choose another shell.`);
    }
    catch (error) {
        if (!(error instanceof _plan_units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ))
            throw error;
        problems.push(`\`shell\`: ${error.message}`);
        return undefined;
    }
}
const shellArguments = ({ template }, script) => template.map((word) => word.replaceAll('{0}', () => script));


/***/ }),

/***/ 5752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S0: () => (/* binding */ addSummary),
/* harmony export */   SS: () => (/* binding */ addEntries)
/* harmony export */ });
/* unused harmony export wholeEntriesLength */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

// The script shares the runner's files with us, and may have been killed in the middle of writing one.
const summaryLimit = 1024 * 1024;
const sizeOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.size ?? 0;
/** How much of a file of `name=value` and `name<<END` entries is whole. */
function wholeEntriesLength(text) {
    let whole = 0;
    let position = 0;
    let delimiter;
    for (const line of text.split('\n')) {
        position = Math.min(text.length, position + line.length + 1);
        if (delimiter === undefined) {
            delimiter = /^[^=]+?<<(.+)$/s.exec(line)?.[1];
            if (delimiter === undefined && line !== '' && !line.includes('='))
                break;
        }
        else if (line === delimiter)
            delimiter = undefined;
        if (delimiter === undefined)
            whole = position;
    }
    return whole;
}
/** Lets `write` add entries that the runner will read. A broken entry stays only if the runner should complain of it. */
function addEntries(path, keepsBrokenEntry, write) {
    if (!path)
        return;
    const text = sizeOf(path) > 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'latin1') : '';
    const whole = wholeEntriesLength(text);
    if (whole < text.length)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(path, whole);
    // This also makes the file again if the script deleted it.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, whole > 0 && text[whole - 1] !== '\n' ? '\n' : '');
    write();
    if (keepsBrokenEntry && whole < text.length)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, text.slice(whole), 'latin1');
}
function unclosedFence(markdown) {
    let open = '';
    for (const [, fence = '', rest = ''] of markdown.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)$/gm)) {
        if (!open && !rest.includes('`'))
            open = fence;
        else if (open && fence.startsWith(open) && rest.trim() === '')
            open = '';
    }
    return open;
}
/** `render` is told the room left: past its limit, the runner drops the whole summary, the script's part too. */
function addSummary(render) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (!path)
        return;
    const size = sizeOf(path);
    const opening = size > 0 && size < summaryLimit ? `\n${unclosedFence((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'))}\n\n` : '';
    const room = summaryLimit - size - opening.length - 1;
    const markdown = render(room).find((candidate) => Buffer.byteLength(candidate) <= room);
    if (markdown === undefined)
        throw new Error("the step's summary is full");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(path, `${opening}${markdown}\n`);
}


/***/ }),

/***/ 6037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ isBuiltInShell),
/* harmony export */   a: () => (/* binding */ parseShell)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);



const powershellArguments = ['-command', ". '{0}'"];
const builtIn = new Map([
    ['bash', ['--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}']],
    ['sh', ['-e', '{0}']],
    ['python', ['{0}']],
    ['pwsh', powershellArguments],
    ['powershell', powershellArguments],
]);
const extensions = new Map([
    ['bash', '.sh'],
    ['sh', '.sh'],
    ['python', '.py'],
    ['pwsh', '.ps1'],
    ['powershell', '.ps1'],
]);
const isBuiltInShell = (name) => builtIn.has(name.toLowerCase());
/** As the runner reads `shell:`. Only double quotes group words. */
function parseShell(text, hasBash) {
    const template = templateOf(text, hasBash);
    const extension = extensions.get((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(template[0] ?? '').toLowerCase()) ?? '';
    return { template, extension, wrap: extension === '.ps1' ? failOnPowershellErrors : String };
}
function templateOf(text, hasBash) {
    if (text === '')
        return process.platform === 'win32' ? ['pwsh', ...powershellArguments] : [hasBash() ? 'bash' : 'sh', '-e', '{0}'];
    const standard = builtIn.get(text.toLowerCase());
    if (standard)
        return [text.toLowerCase(), ...standard];
    if (!text.includes('{0}')) {
        throw new _plan_units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not \`bash\`, \`sh\`, \`python\` or \`pwsh\`. Another needs \`{0}\` for the script, as in \`perl {0}\`.`);
    }
    const words = text.match(/(?:\\"|"(?:\\"|[^"])*"?|[^\s"])+/g) ?? [];
    return words.map((word) => word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')));
}
function failOnPowershellErrors(script) {
    const passOnExitCode = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
    return `$ErrorActionPreference = 'stop'\n${script}\n${passOnExitCode}`;
}


/***/ }),

/***/ 9960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ StepSink),
/* harmony export */   z: () => (/* binding */ GitHubSink)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3838);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _shared_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5752);





// Titles aren't masked, so none holds users' text.
const title = 'limit-action';
const longestAnnotation = 4000;
/** Speaks to the runner. */
class GitHubSink {
    annotations;
    warned = new Set();
    isCommandRunning = false;
    constructor(annotations) {
        this.annotations = annotations;
        // Node's first touch of stdout makes the pipe non-blocking, so it must come before the command shares it.
        process.stdout.on('error', () => { });
    }
    info = (text) => this.log([`limit-action: ${text}`]);
    notice = (text) => this.annotate('notice', [text]);
    warning = (text) => {
        if (!this.warned.has(text))
            this.annotate('warning', [text]);
        this.warned.add(text);
    };
    launching = () => {
        this.isCommandRunning = true;
    };
    /** Ends the command's last line, and any fold it left open, which would hide what we have to say. */
    takeOver(hasFailed) {
        if (!this.isCommandRunning)
            return;
        this.isCommandRunning = false;
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.info('');
        if (hasFailed)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.endGroup();
    }
    log(lines) {
        // The runner takes a line that starts with `::` for a command.
        if (lines.length > 0)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(lines.map((line) => (0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)(line).replace(/^(\s*):(?=:)/, '$1:\u200b')).join('\n'));
    }
    /** Goes to the plain log where annotations of this level are off. */
    annotate(level, lines) {
        // The command may be in the middle of a line.
        if (this.isCommandRunning)
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.info('');
        if (!this.annotates(level)) {
            this.log(lines.map((line) => `limit-action: ${level}: ${line}`));
            return;
        }
        // Whole lines are dropped, since a secret that is cut would escape masking.
        let length = 0;
        const kept = lines.map(_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ).filter((line, index) => {
            length += line.length + 1;
            return index === 0 || length <= longestAnnotation;
        });
        _actions_core__WEBPACK_IMPORTED_MODULE_1__[level](kept.join('\n'), { title });
    }
    annotates(level) {
        return this.annotations === 'all' || (this.annotations === 'problems' && level !== 'notice');
    }
    /** A fault in one way of reporting costs neither the others nor the command's result. */
    attempt(what, action) {
        try {
            action();
            return true;
        }
        catch (error) {
            this.warning(`Could not write ${what}: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_4__/* .errorMessage */ .g)(error))}.`);
            return false;
        }
    }
    setOutputs(outputs, keepsBrokenEntry = false) {
        this.attempt('the outputs', () => (0,_shared_files__WEBPACK_IMPORTED_MODULE_2__/* .addEntries */ .SS)(process.env.GITHUB_OUTPUT, keepsBrokenEntry, () => {
            for (const [name, value] of Object.entries(outputs))
                _actions_core__WEBPACK_IMPORTED_MODULE_1__.setOutput(name, value);
        }));
    }
    saveState(name, value) {
        this.attempt("the post step's state", () => (0,_shared_files__WEBPACK_IMPORTED_MODULE_2__/* .addEntries */ .SS)(process.env.GITHUB_STATE, false, () => _actions_core__WEBPACK_IMPORTED_MODULE_1__.saveState(name, value)));
    }
    addPath(folder) {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.addPath(folder);
    }
}
/** Also tells the post step which group may need cleaning up. */
class StepSink extends GitHubSink {
    holding = (group) => this.saveState('group', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(group ?? ''));
}


/***/ }),

/***/ 6590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5383);

// Autolinks need `:`, `@` or `www.`, and maths needs `$`.
const markup = /[\\`*_[\]<>&~#$@!]|:(?=\S)|(?<=www)\./gi;
const codeSpan = /(?<!`)(`+)(?!`).*?[^`]\1(?!`)/g;
/** One line of ours as Markdown: its code spans stay, and all else is escaped. */
function inline(text) {
    const line = (0,_quote__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(text);
    let markdown = '';
    let end = 0;
    for (const span of line.matchAll(codeSpan)) {
        markdown += line.slice(end, span.index).replace(markup, '\\$&') + span[0];
        end = span.index + span[0].length;
    }
    return markdown + line.slice(end).replace(markup, '\\$&');
}
function tableRow(cells) {
    return `| ${cells.map((cell) => inline(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}
function tableHead(headings) {
    return `${tableRow(headings)}\n|${' --- |'.repeat(headings.length)}`;
}
function table(headings, rows) {
    return [tableHead(headings), ...rows.map(tableRow)].join('\n');
}
function codeBlock(language, code) {
    const fence = '`'.repeat(Math.max(3, (0,_quote__WEBPACK_IMPORTED_MODULE_0__/* .longestBacktickRun */ .Az)(code) + 1));
    return `${fence}${language}\n${code}\n${fence}`;
}
function bullets(lines) {
    return lines.map((line) => `- ${inline(line)}`).join('\n');
}
/** Leaves out the empty ones. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}


/***/ })

};
;