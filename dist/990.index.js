"use strict";
exports.id = 990;
exports.ids = [990];
exports.modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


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

/***/ 1086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   report: () => (/* binding */ report)
/* harmony export */ });
/* harmony import */ var _matrix_merge__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6157);
/* harmony import */ var _matrix_render__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3772);
/* harmony import */ var _output__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6657);




function report({ options, problems, positionals, command }) {
    const [reports = '', ...others] = [options.reports, ...positionals, ...command].filter(Boolean);
    if (others.length > 0)
        problems.push('Give one folder of reports. It is searched recursively.');
    const gate = (0,_matrix_merge__WEBPACK_IMPORTED_MODULE_0__/* .mergeReports */ .C)({ ...options, reports }, problems);
    if (options.format === 'markdown') {
        (0,_output__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)((0,_matrix_render__WEBPACK_IMPORTED_MODULE_1__/* .gateMarkdown */ .bo)(gate, _plan_units__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv - 1).split('\n'));
    }
    else {
        (0,_output__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)([...(0,_matrix_render__WEBPACK_IMPORTED_MODULE_1__/* .gateTableLines */ .lA)(gate), (0,_matrix_render__WEBPACK_IMPORTED_MODULE_1__/* .gateHeadline */ .ST)(gate), ...gate.failures.map((failure) => `  ${failure}`)]);
        for (const warning of gate.warnings)
            _output__WEBPACK_IMPORTED_MODULE_3__/* .stderrSink */ .oC.warning(warning);
    }
    return Number(gate.failures.length > 0);
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runGate: () => (/* binding */ runGate)
/* harmony export */ });
/* harmony import */ var _matrix_merge__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6157);
/* harmony import */ var _matrix_options__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6775);
/* harmony import */ var _matrix_render__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9073);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4079);
/* harmony import */ var _report_verdict__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(687);
/* harmony import */ var _inputs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5446);
/* harmony import */ var _shared_files__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5752);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9960);








/** `uses: org/limit-action/report` */
function runGate() {
    const { options, problems } = (0,_inputs__WEBPACK_IMPORTED_MODULE_4__/* .readInputs */ .K)(_matrix_options__WEBPACK_IMPORTED_MODULE_1__/* .gateOptions */ .O, process.env);
    const sink = new _sink__WEBPACK_IMPORTED_MODULE_6__/* .GitHubSink */ .z('all');
    try {
        publishGate((0,_matrix_merge__WEBPACK_IMPORTED_MODULE_0__/* .mergeReports */ .C)(options, problems), sink);
    }
    catch (error) {
        if (!(error instanceof _plan_refusal__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_))
            throw error;
        process.exitCode = _report_verdict__WEBPACK_IMPORTED_MODULE_7__/* .refusedExitCode */ .af;
        sink.annotate('error', error.problems);
        sink.setOutputs({ verdict: 'refused', legs: null });
    }
}
function publishGate(gate, sink) {
    const hasFailed = gate.failures.length > 0;
    process.exitCode = Number(hasFailed);
    sink.log([...(0,_matrix_render__WEBPACK_IMPORTED_MODULE_2__/* .gateTableLines */ .lA)(gate), ...gate.failures]);
    sink.annotate(hasFailed ? 'error' : 'notice', [(0,_matrix_render__WEBPACK_IMPORTED_MODULE_2__/* .gateHeadline */ .ST)(gate), ...gate.failures]);
    for (const warning of gate.warnings)
        sink.warning(warning);
    sink.setOutputs({ verdict: hasFailed ? 'failed' : 'passed', legs: gate.legs });
    sink.attempt('the summary', () => (0,_shared_files__WEBPACK_IMPORTED_MODULE_5__/* .addSummary */ .S0)((room) => [(0,_matrix_render__WEBPACK_IMPORTED_MODULE_2__/* .gateMarkdown */ .bo)(gate, room)]));
}


/***/ }),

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

/***/ 9450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);


/** Reads UTF-8, with or without a byte-order mark. Throws an error whose message is the cause alone. */
function readTextFile(path, largest) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    if (stats.size > largest)
        throw new Error(`it is larger than ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(largest)}`);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new Error('it is not UTF-8 text; save it as UTF-8');
    }
}


/***/ }),

/***/ 6157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/host/text-file.ts
var text_file = __webpack_require__(9450);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var mini_schemas = __webpack_require__(5395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __webpack_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/schemas.js + 2 modules
var core_schemas = __webpack_require__(1041);
;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/iso.js


const ZodMiniISODateTime = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniISODateTime", (inst, def) => {
    core_schemas/* $ZodISODateTime */.Ko.init(inst, def);
    mini_schemas/* ZodMiniStringFormat */.zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return api/* _isoDateTime */.G1(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODate", (inst, def) => {
    core.$ZodISODate.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function date(params) {
    return core._isoDate(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}

// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/report/verdicts.ts
var verdicts = __webpack_require__(9910);
;// CONCATENATED MODULE: ./src/report/schema.ts



// Runs import only the types, which keeps zod out of their start-up.
const about = (description, schema) => schema.check(mini_schemas/* describe */.q0y(description));
const amount = () => mini_schemas/* number */.aig().check(api/* _nonnegative */.UI());
const figure = (description) => about(`${description} Null if unknown.`, mini_schemas/* nullable */.mee(amount()));
const schema_text = () => mini_schemas/* nullable */.mee(mini_schemas/* string */.YjP());
const schema_limits = () => mini_schemas/* object */.Ikc((0,limits/* forEachLimit */.Gm)(() => mini_schemas/* optional */.lqM(mini_schemas/* object */.Ikc({ value: amount(), source: mini_schemas/* string */.YjP() }))));
const owner = () => mini_schemas/* nullable */.mee(mini_schemas/* object */.Ikc({
    kind: mini_schemas/* enum */.k5n(['own', 'job', 'enclosing', 'host', 'nested', 'unknown']),
    group: mini_schemas/* optional */.lqM(mini_schemas/* string */.YjP()),
    limit: mini_schemas/* optional */.lqM(amount()),
}));
const origin = mini_schemas/* object */.Ikc({
    label: about('The `label` option, if it was given.', schema_text()),
    workflow: schema_text(),
    job: schema_text(),
    matrix: mini_schemas/* nullable */.mee(mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), mini_schemas/* unknown */.L5J())),
    step: about("The runner's id for the step.", schema_text()),
    runId: mini_schemas/* nullable */.mee(amount()),
    attempt: mini_schemas/* nullable */.mee(amount()),
});
const run = mini_schemas/* object */.Ikc({
    formatVersion: mini_schemas/* literal */.euz(verdicts/* formatVersion */.qh),
    id: about('The same in all copies of one report.', mini_schemas/* string */.YjP()),
    label: mini_schemas/* string */.YjP(),
    origin,
    startedAt: datetime(),
    verdict: mini_schemas/* enum */.k5n(verdicts/* verdicts */.rY),
    exitCode: about("limit-action's own exit code.", mini_schemas/* int */.Whr()),
    enforced: about('Whether the limits asked for were in force.', mini_schemas/* boolean */.zMY()),
    mode: mini_schemas/* enum */.k5n(['enforce', 'measure']),
    command: about('How the command ended. Null if none ran.', mini_schemas/* nullable */.mee(mini_schemas/* object */.Ikc({ code: mini_schemas/* int */.Whr(), signal: schema_text() }))),
    limits: about('The limits set: in bytes, processes, CPUs or files.', schema_limits()),
    measured: about('In measure mode, the limits compared with.', schema_limits()),
    exceeded: about('Those of `measured` that were exceeded.', mini_schemas/* array */.YOg(mini_schemas/* enum */.k5n(limits/* limitNames */.c$))),
    memory: mini_schemas/* object */.Ikc({
        boundBytes: figure('The limit that binds, whoever set it.'),
        budgetBytes: mini_schemas/* nullable */.mee(amount()),
        peakBytes: figure("The kernel's peak, which counts file cache."),
        neededBytes: figure('The peak of memory that cannot be reclaimed.'),
        neededIsLowerBound: mini_schemas/* boolean */.zMY(),
        alongsideBytes: about("In job mode, what other steps' processes needed meanwhile.", amount()),
        peakSwapBytes: figure('The most swap in use.'),
        peakTmpfsBytes: figure('The most held in RAM-backed files and shared memory.'),
        oomKills: figure("The kernel's count, in which a whole-group kill has its first victim twice."),
        groupKills: figure('Whole-group OOM kills.'),
        oomOwner: about('Whose limit caused the OOM kills.', owner()),
        thrashSeconds: amount(),
    }),
    processes: mini_schemas/* object */.Ikc({
        bound: figure('The limit that binds, whoever set it.'),
        peak: figure('The most processes and threads at one time.'),
        deniedForks: figure('Forks and new threads that the kernel denied.'),
        denialOwner: about('Whose limit denied them.', owner()),
        largest: mini_schemas/* array */.YOg(mini_schemas/* object */.Ikc({ name: mini_schemas/* string */.YjP(), count: amount(), threads: amount(), totalBytes: amount(), largestBytes: amount() })),
        likelyVictim: about('Inferred: the largest process before an OOM kill.', schema_text()),
    }),
    cpu: mini_schemas/* object */.Ikc({ seconds: figure('CPU time.'), throttledSeconds: figure('Time held back by `cpus`.') }),
    durationSeconds: figure('Wall time of the command.'),
    timeoutSeconds: mini_schemas/* nullable */.mee(amount()),
    suggested: mini_schemas/* object */.Ikc({ memoryBytes: mini_schemas/* nullable */.mee(amount()), maxProcesses: mini_schemas/* nullable */.mee(amount()) }),
    timeline: mini_schemas/* nullable */.mee(mini_schemas/* object */.Ikc({ stepSeconds: amount(), neededBytes: mini_schemas/* array */.YOg(amount()) })),
    headline: about('The verdict in one line. The wording of this and the next three may change.', mini_schemas/* string */.YjP()),
    details: mini_schemas/* array */.YOg(mini_schemas/* string */.YjP()),
    warnings: mini_schemas/* array */.YOg(mini_schemas/* string */.YjP()),
    advice: mini_schemas/* array */.YOg(mini_schemas/* object */.Ikc({ text: mini_schemas/* string */.YjP(), snippet: mini_schemas/* optional */.lqM(mini_schemas/* object */.Ikc({ language: mini_schemas/* string */.YjP(), code: mini_schemas/* string */.YjP() })) })),
});
const reportSchema = mini_schemas/* extend */.X$i(run, {
    steps: about("Only in a job's report: one report for each step.", mini_schemas/* optional */.lqM(mini_schemas/* array */.YOg(run))),
});

;// CONCATENATED MODULE: ./src/matrix/parse.ts



const deepestMatrix = 32;
const isDeeperThan = (value, levels) => typeof value === 'object' &&
    value !== null &&
    (levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1)));
function parseReportFile(path, text) {
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        return { path, damage: 'it is not valid JSON, and may be cut short' };
    }
    const keys = typeof data === 'object' && data !== null ? Object.keys(data) : [];
    // Other artifacts may share the folder.
    if (keys.length > 0 && !keys.includes('formatVersion') && !keys.includes('verdict'))
        return { path, isForeign: true };
    const version = data?.formatVersion;
    if (typeof version === 'number' && version > verdicts/* formatVersion */.qh) {
        return { path, damage: `its format, ${version}, is newer than this release reads; upgrade limit-action` };
    }
    const result = reportSchema.safeParse(data);
    if (!result.success) {
        return { path, damage: `${(0,quote/* quote */.hD)(result.error.issues[0]?.path.join('.') || 'the report')} is missing or wrong` };
    }
    if (isDeeperThan(result.data.origin.matrix, deepestMatrix)) {
        return { path, damage: `its matrix is nested more than ${deepestMatrix} levels deep` };
    }
    return { path, report: result.data };
}

;// CONCATENATED MODULE: ./src/matrix/folder.ts







const largestReport = 16 * units/* MiB */.lv;
const deepestFolder = 32;
/** A folder that is not there holds no reports: download-artifact makes none when it finds no artifact. */
function readReports(path) {
    return (0,external_node_fs_.existsSync)(path) ? readEntry(path, (0,external_node_fs_.statSync)(path).isDirectory(), 0) : [];
}
function readEntry(path, isFolder, depth) {
    try {
        if (!isFolder)
            return [parseReportFile(path, (0,text_file/* readTextFile */.G)(path, largestReport))];
        if (depth > deepestFolder)
            throw new Error(`it is more than ${deepestFolder} folders deep`);
        return (0,external_node_fs_.readdirSync)(path, { withFileTypes: true })
            .filter((entry) => entry.isDirectory() || /\.json$/i.test(entry.name))
            .flatMap((entry) => readEntry((0,external_node_path_.join)(path, entry.name), entry.isDirectory(), depth + 1));
    }
    catch (error) {
        return [{ path, damage: (0,quote/* quote */.hD)((0,errors/* errorMessage */.g)(error)) }];
    }
}

// EXTERNAL MODULE: ./src/report/render/figures.ts
var figures = __webpack_require__(618);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
;// CONCATENATED MODULE: ./src/matrix/legs.ts
const matrixKey = ({ matrix }) => Object.entries(matrix ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
/** Reports of one key are attempts at the same thing. Without a job or a label, nothing says that they are. */
function attemptKey({ origin, id }) {
    return JSON.stringify([origin.workflow, origin.job, matrixKey(origin), origin.label ?? (origin.job ? null : id)]);
}
/** Pairs a report with its counterpart in a baseline, which another workflow may have made. */
function baselineKey({ origin }) {
    return JSON.stringify([origin.job, matrixKey(origin), origin.label, origin.label === null ? origin.step : null]);
}
/** Outside GitHub there are no attempts, and the later run is the newer. */
function compareAttempts(a, b) {
    if (a.origin.runId === null && b.origin.runId === null)
        return Date.parse(a.startedAt) - Date.parse(b.startedAt);
    return (a.origin.runId ?? 0) - (b.origin.runId ?? 0) || (a.origin.attempt ?? 0) - (b.origin.attempt ?? 0);
}
/** All reports of each leg's newest attempt, each once. */
function newestAttempts(reports) {
    const newest = new Map();
    for (const report of reports) {
        const key = attemptKey(report);
        const kept = newest.get(key);
        const [rival] = kept?.values() ?? [];
        const order = rival ? compareAttempts(report, rival) : 1;
        if (order > 0)
            newest.set(key, new Map([[report.id, report]]));
        else if (order === 0)
            kept?.set(report.id, report);
    }
    return [...newest.values()].flatMap((attempt) => [...attempt.values()]);
}
/** The steps of one matrix leg are one leg, whatever their labels. */
function countLegs(reports) {
    const legKey = (report) => {
        const { origin } = report;
        const hasMatrix = Object.keys(origin.matrix ?? {}).length > 0;
        return attemptKey(hasMatrix ? { ...report, origin: { ...origin, label: '' } } : report);
    };
    return new Set(reports.map(legKey)).size;
}

;// CONCATENATED MODULE: ./src/matrix/gate.ts






/** Runs of one build differ by this much, so less is not growth. */
const noise = 16 * units/* MiB */.lv;
const reportsIn = (files) => newestAttempts(files.flatMap((file) => ('report' in file ? file.report : [])));
function judgeReports(files, baselineFiles, options) {
    const reports = reportsIn(files);
    const baseline = neededByKey(reportsIn(baselineFiles));
    const nameOf = distinctNames(reports);
    const rows = reports.map((report) => {
        const baselineBytes = baseline.get(baselineKey(report));
        return { report, name: nameOf(report), baselineBytes, faults: faultsOf(report, baselineBytes, options) };
    });
    rows.sort(worstFirst);
    const legs = countLegs(reports);
    const failures = [...files, ...baselineFiles].flatMap((file) => 'damage' in file ? `${(0,quote/* quote */.hD)(file.path)} can't be read: ${file.damage}.` : []);
    if (legs === 0) {
        failures.push(`No reports were found in ${(0,quote/* quote */.hD)(options.reports)}. Upload each leg's \`report-path\` under \`if: always()\`.`);
    }
    else if (legs < (options.expect ?? 0)) {
        failures.push(`Expected ${options.expect} legs, and found ${legs}. A leg whose runner was lost uploads no report.`);
    }
    for (const { name, faults } of rows)
        if (faults.length > 0)
            failures.push(`${name}: ${faults.join('; ')}.`);
    const warnings = [];
    const foreign = files.filter((file) => 'isForeign' in file);
    if (foreign[0])
        warnings.push(`Skipped ${(0,phrases/* count */.U9)(foreign.length, 'JSON file')} of another kind, such as ${(0,quote/* quote */.hD)(foreign[0].path)}.`);
    const uncompared = rows.filter(({ baselineBytes }) => baselineBytes === undefined);
    if (options.baseline !== undefined && uncompared[0]) {
        warnings.push(`Growth was not checked for ${(0,phrases/* count */.U9)(uncompared.length, 'run')}, such as ${uncompared[0].name}: ${(0,quote/* quote */.hD)(options.baseline)} has no passing report to compare with.`);
    }
    return { rows, legs, failures, warnings };
}
function neededByKey(reports) {
    const needed = new Map();
    for (const report of reports) {
        const { neededBytes, neededIsLowerBound } = report.memory;
        if (report.verdict !== 'passed' || neededBytes === null || neededIsLowerBound)
            continue;
        needed.set(baselineKey(report), Math.max(neededBytes, needed.get(baselineKey(report)) ?? 0));
    }
    return needed;
}
function distinctNames(reports) {
    const uses = new Map();
    for (const { label } of reports)
        uses.set(label, (uses.get(label) ?? 0) + 1);
    return ({ label, origin }) => (0,quote/* quote */.hD)(label) + (uses.get(label) !== 1 && origin.step ? ` step ${(0,quote/* quote */.hD)(origin.step)}` : '');
}
function faultsOf({ verdict, enforced, memory }, before, options) {
    if (verdict !== 'passed')
        return [verdict];
    const faults = enforced ? [] : ['its limits were not enforced'];
    const needed = memory.neededBytes;
    const { 'memory-budget': budget, 'max-growth': maxGrowth } = options;
    const checksGrowth = maxGrowth !== undefined && before !== undefined;
    if (needed === null)
        return budget !== undefined || checksGrowth ? [...faults, 'its needed memory is unknown'] : faults;
    if (budget !== undefined && needed > budget) {
        faults.push(`needed ${(0,units/* formatSize */.Xq)(needed)}, over the budget of ${(0,units/* formatSize */.Xq)(budget)}`);
    }
    if (checksGrowth && needed - before > Math.max(noise, (before * maxGrowth) / 100)) {
        faults.push(`grew by ${(0,phrases/* percent */.KN)(needed - before, Math.max(before, 1))}, from ${(0,units/* formatSize */.Xq)(before)} to ${(0,units/* formatSize */.Xq)(needed)}`);
    }
    return faults;
}
function worstFirst(a, b) {
    return ((0,verdicts/* gravity */.fp)(b.report.verdict) - (0,verdicts/* gravity */.fp)(a.report.verdict) ||
        Math.sign(b.faults.length) - Math.sign(a.faults.length) ||
        ((0,figures/* memoryHeadroom */.pJ)(a.report) ?? 1) - ((0,figures/* memoryHeadroom */.pJ)(b.report) ?? 1) ||
        Number(a.name > b.name) - Number(a.name < b.name));
}

// EXTERNAL MODULE: ./src/matrix/options.ts
var matrix_options = __webpack_require__(6775);
;// CONCATENATED MODULE: ./src/matrix/merge.ts




/** Refuses with `earlierProblems` and its own. */
function mergeReports(options, earlierProblems) {
    const problems = [...earlierProblems, ...(0,matrix_options/* gateOptionProblems */.P)(options)];
    if (problems.length > 0)
        throw new refusal/* Refusal */.P_(problems);
    return judgeReports(readReports(options.reports), options.baseline ? readReports(options.baseline) : [], options);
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

/***/ 9073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ST: () => (/* binding */ gateHeadline),
/* harmony export */   bo: () => (/* binding */ gateMarkdown),
/* harmony export */   lA: () => (/* binding */ gateTableLines)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);
/* harmony import */ var _report_render_runs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(437);
/* harmony import */ var _text_columns__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8528);
/* harmony import */ var _text_markdown__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6590);
/* harmony import */ var _text_phrases__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6925);





const mostListed = 20;
function gateHeadline({ legs, failures }) {
    const counted = (0,_text_phrases__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(legs, 'leg');
    return failures.length > 0
        ? `The gate failed: ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(failures.length, 'problem')} in ${counted}.`
        : `The gate passed: ${counted}.`;
}
function change({ report, baselineBytes }) {
    const { neededBytes, neededIsLowerBound } = report.memory;
    if (baselineBytes === undefined || neededBytes === null || neededIsLowerBound)
        return '';
    return `${neededBytes < baselineBytes ? '-' : '+'}${(0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(Math.abs(neededBytes - baselineBytes))}`;
}
function tableOf({ rows }) {
    const isCompared = rows.some(({ baselineBytes }) => baselineBytes !== undefined);
    const cellsOf = (row) => (0,_report_render_runs__WEBPACK_IMPORTED_MODULE_1__/* .runRow */ .gY)(row.report, row.name, row.faults.length > 0 ? '❌' : (0,_report_render_runs__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(row.report));
    return {
        headings: ['Leg', ..._report_render_runs__WEBPACK_IMPORTED_MODULE_1__/* .runHeadings */ .$3, ...(isCompared ? ['Change'] : [])],
        cells: rows.map((row) => (isCompared ? [...cellsOf(row), change(row)] : cellsOf(row))),
    };
}
function gateTableLines(gate) {
    const { headings, cells } = tableOf(gate);
    return cells.length > 0 ? (0,_text_columns__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)([headings, ...cells]) : [];
}
/** At most `room` bytes. The best legs are the ones left out. */
function gateMarkdown(gate, room) {
    let left = room - 1024;
    const fits = (line) => {
        const size = Buffer.byteLength(line) + 1;
        if (size > left)
            return false;
        left -= size;
        return true;
    };
    const notes = [...gate.failures.slice(0, mostListed), ...gate.warnings.map((warning) => `⚠️ ${warning}`)];
    const listed = notes.map((note) => (0,_text_markdown__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)([note])).filter(fits);
    const unlisted = gate.failures.length + gate.warnings.length - listed.length;
    const { headings, cells } = tableOf(gate);
    const shown = cells.map(_text_markdown__WEBPACK_IMPORTED_MODULE_4__/* .tableRow */ .jD).filter(fits);
    return (0,_text_markdown__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(`### ${gate.failures.length > 0 ? '❌' : '✅'} ${gateHeadline(gate)}`, listed.join('\n'), unlisted > 0 && `The log lists ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unlisted, 'more problem')}.`, shown.length > 0 && [(0,_text_markdown__WEBPACK_IMPORTED_MODULE_4__/* .tableHead */ .PP)(headings), ...shown].join('\n'), shown.length < cells.length &&
        `Left out for lack of room: ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(cells.length - shown.length, 'row')}. The log has them all.`);
}


/***/ }),

/***/ 8079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ limitKinds),
/* harmony export */   Gm: () => (/* binding */ forEachLimit),
/* harmony export */   Wm: () => (/* binding */ describeLimits),
/* harmony export */   XW: () => (/* binding */ describeLimit),
/* harmony export */   _: () => (/* binding */ limitEntries),
/* harmony export */   c$: () => (/* binding */ limitNames),
/* harmony export */   dg: () => (/* binding */ controllersFor),
/* harmony export */   xx: () => (/* binding */ parseWish)
/* harmony export */ });
/* harmony import */ var _units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);

const memoryKind = { controller: 'memory', parse: _units__WEBPACK_IMPORTED_MODULE_0__/* .parseMemoryOrShare */ .V8, format: _units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq };
const zero = /^0+(\.0+)?\s*([kmgt]i?)?[b%]?$/i;
const kernelPidLimit = 4 * 1024 * 1024;
const kinds = {
    memory: { ...memoryKind, description: 'Most memory, such as `4G` or `50%`. Past it the kernel kills the command.' },
    swap: {
        ...memoryKind,
        parse: (text) => (zero.test(text) ? 0 : (0,_units__WEBPACK_IMPORTED_MODULE_0__/* .parseMemoryOrShare */ .V8)(text)),
        description: 'Most swap, on top of `memory`. It is 0 when `memory` is set.',
    },
    'memory-high': { ...memoryKind, description: 'Memory past which the kernel slows the command down.' },
    'memory-reservation': {
        ...memoryKind,
        description: 'Memory that the kernel reclaims last. The enclosing groups must grant it.',
    },
    'max-processes': {
        controller: 'pids',
        parse: (text) => (0,_units__WEBPACK_IMPORTED_MODULE_0__/* .parseWholeNumber */ .oA)(text, 1, kernelPidLimit),
        format: String,
        description: 'Most processes and threads at one time.',
    },
    cpus: { controller: 'cpu', parse: _units__WEBPACK_IMPORTED_MODULE_0__/* .parseCpus */ .xX, format: String, description: 'Most CPU time, such as `1.5` or `150%`.' },
    nofile: {
        parse: (text) => (0,_units__WEBPACK_IMPORTED_MODULE_0__/* .parseWholeNumber */ .oA)(text, 16, 2 ** 30),
        format: String,
        description: 'Most open files of each process, from 16 to the hard limit.',
    },
};
const limitKinds = kinds;
const limitNames = Object.keys(kinds);
/** `inherit` gives undefined. */
function parseWish(name, text) {
    const word = text.toLowerCase();
    if (word === 'inherit')
        return undefined;
    return word === 'unlimited' ? word : limitKinds[name].parse(text);
}
function limitEntries(values) {
    return limitNames.flatMap((name) => (values[name] === undefined ? [] : [[name, values[name]]]));
}
function forEachLimit(make) {
    return Object.fromEntries(limitNames.map((name) => [name, make(name)]));
}
function controllersFor(names) {
    return [...new Set(names.flatMap((name) => limitKinds[name].controller ?? []))];
}
function describeLimit(name, value) {
    return `${name} ${limitKinds[name].format(value)}`;
}
function describeLimits(limits) {
    return limitEntries(limits)
        .map(([name, { value, source }]) => `${describeLimit(name, value)} (${source})`)
        .join(', ');
}


/***/ }),

/***/ 6753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ nearestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** What other tools call our options. */
const otherNames = {
    memory: ['mem', 'ram', 'memorymax', 'maxmemory', 'memorylimit', 'memlimit', 'maxmem', 'memorybytes', 'limitmemory'],
    swap: ['memoryswap', 'memoryswapmax', 'maxswap', 'swapmax', 'swaplimit'],
    'memory-reservation': ['memorylow', 'memorymin', 'memreservation'],
    'max-processes': [
        'pids',
        'pidsmax',
        'maxpids',
        'pidslimit',
        'tasksmax',
        'processes',
        'nproc',
        'maxprocs',
        'processlimit',
    ],
    cpus: ['cpu', 'cpuquota', 'cpumax', 'maxcpu', 'maxcpus', 'cpulimit', 'cores'],
    nofile: ['openfiles', 'maxopenfiles', 'maxfiles', 'limitnofile'],
    timeout: ['timeoutminutes', 'timeoutseconds', 'timelimit'],
    run: ['command', 'cmd', 'script'],
    'working-directory': ['cwd', 'workdir', 'workingdir'],
};
const letters = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
const sorted = (name) => [...name].sort().join('');
/** The known name that `typed` most likely stands for, if any is close. */
function nearestName(typed, known) {
    const word = letters(typed);
    const synonym = known.find((name) => Object.hasOwn(otherNames, name) && otherNames[name]?.includes(word));
    if (synonym)
        return synonym;
    let nearest;
    let least = word.length > 5 ? 3 : 2;
    for (const name of known) {
        const target = letters(name);
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, target);
        // Swapping two letters is one slip, but two edits.
        const slips = edits === 2 && sorted(word) === sorted(target) ? 1 : edits;
        if (slips < least)
            [nearest, least] = [name, slips];
    }
    return nearest;
}


/***/ }),

/***/ 334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   YZ: () => (/* binding */ freeText),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   lq: () => (/* binding */ optional)
/* harmony export */ });
/* harmony import */ var _text_phrases__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6925);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _nearest_name__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6753);
/* harmony import */ var _units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);




const longestValue = 4096;
/** Reads every option, so that all problems are told together. A bad one takes its default. */
function parseOptions(table, raw) {
    const options = {};
    const problems = [];
    for (const [name, option] of Object.entries(table)) {
        try {
            options[name] = parseValue(option, raw[name] ?? option.default);
        }
        catch (error) {
            if (!(error instanceof _units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ))
                throw error;
            problems.push(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}: ${error.message}`);
            options[name] = option.parse(option.default);
        }
    }
    return { options: options, problems };
}
function parseValue(option, typed) {
    if (option.isVerbatim)
        return option.parse(typed);
    const text = typed.trim();
    if (text.length > longestValue)
        throw new _units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ(`the value is over ${longestValue} characters long. Shorten it.`);
    if (text === '' && option.default !== '') {
        throw new _units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ(`the value is empty, as a misspelt expression or variable would be. Give a value, or ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(option.default)}.`);
    }
    return option.parse(text);
}
function didYouMean(typed, known, prefix = '') {
    const nearest = (0,_nearest_name__WEBPACK_IMPORTED_MODULE_0__/* .nearestName */ .q)(typed, known);
    if (nearest)
        return `Did you mean ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(prefix + nearest)}?`;
    const names = known.map((name) => (0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(prefix + name));
    return names.length > 0 ? `Use ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(names, 'or')}.` : 'Remove it.';
}
function choice(words, description) {
    return {
        description,
        default: words[0],
        parse(text) {
            const word = words.find((candidate) => candidate === text.toLowerCase());
            if (word === undefined)
                throw new _units__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not a choice. ${didYouMean(text, words)}`);
            return word;
        },
    };
}
function toggle(isOn, description) {
    const words = choice(['true', 'false'], description);
    return { description, default: String(isOn), isSwitch: true, parse: (text) => words.parse(text) === 'true' };
}
/** An option that `none` or `off` switches off. */
function optional(parse, description, standard = 'none') {
    return { description, default: standard, parse: (text) => (/^(none|off)$/i.test(text) ? undefined : parse(text)) };
}
function freeText(description) {
    return { description, default: '', parse: String };
}


/***/ }),

/***/ 4079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ Unsupported),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   Zd: () => (/* binding */ asRefusal)
/* harmony export */ });
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5383);


/** The command must not start. */
class Refusal extends Error {
    problems;
    fixes;
    constructor(problems, fixes = []) {
        super(problems.join(' '));
        this.problems = problems;
        this.fixes = fixes;
    }
}
/** A refusal that is the host's doing, and that `on-unsupported: warn` may waive. */
class Unsupported extends Refusal {
    constructor(cause, fixes) {
        super([cause], fixes);
    }
}
/** Fails closed: whatever goes wrong before the command starts is a refusal. */
function asRefusal(error) {
    if (error instanceof Refusal)
        return error;
    return new Refusal([`The run could not be set up: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .g)(error))}.`], [{ text: 'Run `limit-action doctor` in the same place to see what this host lacks.' }]);
}


/***/ }),

/***/ 3772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   FQ: () => (/* binding */ BadValue),
/* harmony export */   ON: () => (/* binding */ parseMemorySize),
/* harmony export */   T3: () => (/* binding */ GiB),
/* harmony export */   V8: () => (/* binding */ parseMemoryOrShare),
/* harmony export */   Xq: () => (/* binding */ formatSize),
/* harmony export */   YR: () => (/* binding */ formatExactSize),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   lo: () => (/* binding */ parsePercent),
/* harmony export */   lv: () => (/* binding */ MiB),
/* harmony export */   oA: () => (/* binding */ parseWholeNumber),
/* harmony export */   ty: () => (/* binding */ KiB),
/* harmony export */   xX: () => (/* binding */ parseCpus)
/* harmony export */ });
/* unused harmony export parseSize */
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5383);

const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;
/** A value that can't be used. Its message says why and what to write instead. */
class BadValue extends Error {
}
const decimal = String.raw `(\d+(?:\.\d+)?|\.\d+)`;
const sizePattern = new RegExp(String.raw `^${decimal}\s*(?:([kmgt])(i?b?)|b)?$`, 'i');
const percentPattern = new RegExp(String.raw `^${decimal}\s*%$`);
const decimalPattern = new RegExp(`^${decimal}$`);
const durationPart = new RegExp(String.raw `${decimal}\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?)\s*`, 'giy');
// Node's timers overflow at 24.8 days.
const longestDuration = 24 * 24 * 3600;
function notA(kind, text, examples) {
    if (/^[+-]/.test(text))
        return new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} has a sign. Write ${examples}.`);
    if (/\d,\d/.test(text)) {
        return new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} has a comma, which is ambiguous. Use a point for decimals, and no separators.`);
    }
    return new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is not ${kind}. Write ${examples}.`);
}
function parseSize(text) {
    const [, amount, prefix, suffix] = sizePattern.exec(text) ?? [];
    if (amount === undefined)
        throw notA('a size', text, 'a size such as `512M`, `1.5G` or `12 GB`');
    const base = suffix?.toLowerCase() === 'b' ? 1000 : 1024;
    const power = prefix ? 'kmgt'.indexOf(prefix.toLowerCase()) + 1 : 0;
    const bytes = Math.round(Number(amount) * base ** power);
    if (!Number.isSafeInteger(bytes))
        throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is too large. The most is \`8191T\`.`);
    return bytes;
}
/** A size that a program could live in: a smaller one is nearly always a forgotten unit. */
function parseMemorySize(text) {
    const bytes = parseSize(text);
    if (bytes >= MiB)
        return bytes;
    if (Number.parseFloat(text) === 0)
        throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} allows nothing. The least is \`1M\`.`);
    const guess = decimalPattern.test(text) ? `${text}${Number(text) <= 32 ? 'G' : 'M'}` : undefined;
    if (guess)
        throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} means bytes, and is under 1 MiB. Did you mean ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(guess)}?`);
    throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is under 1 MiB. The least is \`1M\`.`);
}
function parsePercent(text) {
    const [, amount] = percentPattern.exec(text) ?? [];
    if (amount === undefined)
        throw notA('a percentage', text, 'one such as `20%`');
    return Number(amount);
}
function parseMemoryOrShare(text) {
    if (!text.endsWith('%'))
        return parseMemorySize(text);
    const percent = parsePercent(text);
    if (percent > 0 && percent <= 100)
        return { percent };
    throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is out of range. A share of memory is above 0% and at most 100%.`);
}
function bytesOf(amount, whole) {
    return typeof amount === 'number' ? amount : Math.max(MiB, Math.floor((whole * amount.percent) / 100 / MiB) * MiB);
}
function parseWholeNumber(text, least, most) {
    const range = `a whole number from ${least} to ${most}`;
    if (!/^\d+$/.test(text))
        throw notA('a whole number', text, range);
    const value = Number(text);
    if (value < least || value > most)
        throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is out of range. Write ${range}.`);
    return value;
}
function parseCpus(text) {
    const isPercent = percentPattern.test(text);
    if (!isPercent && !decimalPattern.test(text))
        throw notA('a number of CPUs', text, '`2`, `1.5` or `150%`');
    const cpus = Math.round(Number.parseFloat(text) * (isPercent ? 1e3 : 1e5)) / 1e5;
    if (cpus >= 0.01 && cpus <= 65536)
        return cpus;
    throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is out of range. Write from \`0.01\` to \`65536\` CPUs.`);
}
/** In seconds. */
function parseDuration(text) {
    if (decimalPattern.test(text)) {
        throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} has no unit. Write ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${text}s`)}, ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${text}m`)} or \`off\`.`);
    }
    const parts = [...text.matchAll(durationPart)];
    if (parts.map(([part]) => part).join('') !== text)
        throw notA('a duration', text, '`90s`, `10m`, `1h30m` or `off`');
    const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * secondsIn(unit.toLowerCase()), 0);
    if (seconds > 0 && seconds <= longestDuration)
        return seconds;
    throw new BadValue(`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} is out of range. Write a time above zero and up to \`576h\`, or \`off\`.`);
}
function secondsIn(unit) {
    if (unit === 'ms')
        return 0.001;
    if (unit.startsWith('h'))
        return 3600;
    return unit.startsWith('m') ? 60 : 1;
}
/** For reading: three or four digits, in a form that parses back. */
function formatSize(bytes) {
    const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
    const amount = bytes / 1024 ** power;
    const decimals = amount < 10 ? 2 : Number(amount < 100);
    return `${Number(amount.toFixed(decimals))} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
}
/** For pasting: exact, and one word. */
function formatExactSize(bytes) {
    const power = [4, 3, 2, 1].find((candidate) => bytes > 0 && bytes % 1024 ** candidate === 0);
    return power ? `${bytes / 1024 ** power}${'KMGT'[power - 1]}` : String(bytes);
}
function formatDuration(seconds) {
    if (seconds < 60)
        return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))}s`;
    const whole = Math.round(seconds);
    const parts = { h: Math.floor(whole / 3600), m: Math.floor(whole / 60) % 60, s: whole % 60 };
    return Object.entries(parts)
        .map(([unit, amount]) => (amount ? amount + unit : ''))
        .join('');
}


/***/ }),

/***/ 618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ resourceHeadings),
/* harmony export */   FK: () => (/* binding */ keyFigures),
/* harmony export */   HB: () => (/* binding */ headroomBar),
/* harmony export */   Mp: () => (/* binding */ hasFigures),
/* harmony export */   Nd: () => (/* binding */ neededText),
/* harmony export */   SE: () => (/* binding */ memoryLimitOf),
/* harmony export */   WD: () => (/* binding */ countersLine),
/* harmony export */   Zq: () => (/* binding */ numberOrUnknown),
/* harmony export */   pJ: () => (/* binding */ memoryHeadroom),
/* harmony export */   qe: () => (/* binding */ resourceRows),
/* harmony export */   xq: () => (/* binding */ sizeOrUnknown)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);

const unknown = 'unknown';
const sizeOrUnknown = (bytes) => (bytes === null ? unknown : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(bytes));
const numberOrUnknown = (value) => String(value ?? unknown);
function neededText({ memory }) {
    return `${memory.neededIsLowerBound && memory.neededBytes !== null ? 'at least ' : ''}${sizeOrUnknown(memory.neededBytes)}`;
}
/** The limit that headroom is measured against: in measure mode, the one to compare with. */
function memoryLimitOf({ limits, measured, memory }) {
    return measured.memory?.value ?? (limits.memory ? memory.boundBytes : null);
}
/** The share of the memory limit that was free at the worst moment. */
function memoryHeadroom(report) {
    const { neededBytes, alongsideBytes, oomOwner } = report.memory;
    const limit = memoryLimitOf(report);
    if (limit !== null && (oomOwner?.kind === 'own' || oomOwner?.kind === 'job'))
        return 0;
    return headroom(neededBytes && neededBytes + alongsideBytes, limit);
}
function headroom(used, limit) {
    return used === null || !limit ? null : Math.max(0, 1 - used / limit);
}
function headroomBar(share) {
    if (share === null)
        return '';
    const free = Math.floor(share * 10 + 0.5);
    return `${'█'.repeat(10 - free)}${'░'.repeat(free)} ${Math.floor(share * 100)}% free`;
}
function countersLine({ memory, processes }) {
    const groupKills = memory.groupKills ? ` (whole-group kills: ${memory.groupKills})` : '';
    return `OOM kills: ${numberOrUnknown(memory.oomKills)}${groupKills}. Denied forks: ${numberOrUnknown(processes.deniedForks)}.`;
}
/** What every annotation carries. */
function keyFigures(report) {
    return `Peak memory: ${sizeOrUnknown(report.memory.peakBytes)} (needed: ${neededText(report)}). ${countersLine(report)}`;
}
const resourceHeadings = ['Resource', 'Limit', 'Used', 'Headroom'];
function resourceRows(report) {
    const { limits, measured, memory, processes, cpu, durationSeconds, timeoutSeconds } = report;
    const memoryLimit = memoryLimitOf(report);
    const processLimit = measured['max-processes']?.value ?? (limits['max-processes'] && processes.bound);
    const swapLimit = (measured.swap ?? limits.swap)?.value;
    const cpuLimit = (measured.cpus ?? limits.cpus)?.value;
    const cpus = cpu.seconds !== null && durationSeconds ? cpu.seconds / durationSeconds : null;
    const throttled = cpu.throttledSeconds ? `, throttled ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(cpu.throttledSeconds)}` : '';
    const row = (name, limit, used, free) => [name, String(limit || 'none'), used, headroomBar(free)];
    const rows = [
        row('Needed memory', memoryLimit && (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(memoryLimit), neededText(report), memoryHeadroom(report)),
        ['Peak with file cache', '', sizeOrUnknown(memory.peakBytes), ''],
    ];
    if (swapLimit || memory.peakSwapBytes || memory.oomKills) {
        const limit = swapLimit === undefined ? null : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(swapLimit);
        rows.push(row('Swap', limit, sizeOrUnknown(memory.peakSwapBytes), headroom(memory.peakSwapBytes, swapLimit)));
    }
    rows.push(row('Processes and threads', processLimit, numberOrUnknown(processes.peak), headroom(processes.peak, processLimit)), row('CPU', cpuLimit && `${cpuLimit} CPUs`, cpu.seconds === null ? unknown : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(cpu.seconds) + throttled, headroom(cpus, cpuLimit)), row('Time', timeoutSeconds && (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(timeoutSeconds), durationSeconds === null ? unknown : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationSeconds), headroom(durationSeconds, timeoutSeconds)));
    return rows;
}
const hasFigures = (report) => report.durationSeconds !== null;


/***/ }),

/***/ 437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ runHeadings),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   gY: () => (/* binding */ runRow)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _figures__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(618);



/** The columns of a table of many runs: a job's steps, or a matrix's legs. */
const runHeadings = [
    'Verdict',
    'Limit',
    'Needed memory',
    'Headroom',
    'OOM kills',
    'Denied forks',
    'Suggested limit',
];
function markOf({ verdict, enforced, mode }) {
    if (verdict === 'passed')
        return enforced || mode === 'measure' ? '✅' : '⚠️';
    return verdict === 'cancelled' ? '⏹️' : '❌';
}
function runRow(report, name = (0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(report.label), mark = markOf(report)) {
    const { verdict, enforced, memory, processes, suggested } = report;
    const limit = (0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .memoryLimitOf */ .SE)(report);
    return [
        name,
        `${mark} ${verdict}${enforced || verdict === 'refused' ? '' : ', not enforced'}`,
        limit === null ? 'none' : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(limit),
        (0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .neededText */ .Nd)(report),
        (0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .headroomBar */ .HB)((0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .memoryHeadroom */ .pJ)(report)),
        (0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .numberOrUnknown */ .Zq)(memory.oomKills),
        (0,_figures__WEBPACK_IMPORTED_MODULE_1__/* .numberOrUnknown */ .Zq)(processes.deniedForks),
        suggested.memoryBytes === null ? '' : (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatExactSize */ .YR)(suggested.memoryBytes),
    ];
}


/***/ }),

/***/ 2220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ adviceLines),
/* harmony export */   d: () => (/* binding */ diagnosisLines)
/* harmony export */ });
/* harmony import */ var _text_columns__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8528);
/* harmony import */ var _figures__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(618);
/* harmony import */ var _runs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(437);



/** Lines to paste are not indented: a here-document's last line must not be. */
function adviceLines(advice) {
    return advice.flatMap(({ text, snippet }) => [
        `  ${text}`,
        ...(snippet ? ['', ...snippet.code.split('\n'), ''] : []),
    ]);
}
/** The diagnosis that follows the headline. Warnings are the sink's to tell. */
function diagnosisLines(report) {
    const { steps = [], details, advice } = report;
    const table = steps.length > 0
        ? [['Step', ..._runs__WEBPACK_IMPORTED_MODULE_1__/* .runHeadings */ .$3], ...steps.map((step) => (0,_runs__WEBPACK_IMPORTED_MODULE_1__/* .runRow */ .gY)(step))]
        : [_figures__WEBPACK_IMPORTED_MODULE_0__/* .resourceHeadings */ .Ak, ...(0,_figures__WEBPACK_IMPORTED_MODULE_0__/* .resourceRows */ .qe)(report)];
    const lines = [...((0,_figures__WEBPACK_IMPORTED_MODULE_0__/* .hasFigures */ .Mp)(report) ? [...(0,_text_columns__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)(table), (0,_figures__WEBPACK_IMPORTED_MODULE_0__/* .countersLine */ .WD)(report)] : []), ...details];
    return [...lines.map((line) => `  ${line}`), ...(advice.length > 0 ? ['What to do:', ...adviceLines(advice)] : [])];
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ decideVerdict),
/* harmony export */   VD: () => (/* binding */ oomExitCode),
/* harmony export */   W4: () => (/* binding */ abortExitCode),
/* harmony export */   _H: () => (/* binding */ wasOomKilled),
/* harmony export */   af: () => (/* binding */ refusedExitCode)
/* harmony export */ });
const refusedExitCode = 125;
const oomExitCode = 137;
const abortExitCode = 134;
/** How a shell passes on SIGINT, SIGKILL, SIGSEGV, SIGPIPE and SIGTERM: none comes of a denied fork. */
const unrelatedExitCodes = [130, 137, 139, 141, 143];
function wasOomKilled({ oom }) {
    return oom !== null && oom.kills > 0 && oom.owner?.kind !== 'nested';
}
function decideVerdict(outcome, options) {
    const { exit, stop, forks, neededMemory } = outcome;
    if (outcome.tampering)
        return { verdict: 'tampered', exitCode: refusedExitCode };
    if (stop)
        return { verdict: stop.reason, exitCode: stop.reason === 'cancelled' ? stop.exitCode : 124 };
    if (wasOomKilled(outcome) && (options['on-oom'] === 'fail' || exit.code === oomExitCode)) {
        return { verdict: 'out-of-memory', exitCode: oomExitCode };
    }
    if (exit.code !== 0) {
        const isUnrelated = exit.signal ? exit.signal !== 'SIGABRT' : unrelatedExitCodes.includes(exit.code);
        return { verdict: forks?.denied && !isUnrelated ? 'process-limit' : 'failed', exitCode: exit.code };
    }
    const budget = options['memory-budget'];
    if (budget !== undefined && (neededMemory === null || neededMemory > budget))
        return { verdict: 'over-budget', exitCode: 1 };
    return { verdict: 'passed', exitCode: 0 };
}


/***/ }),

/***/ 9910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fp: () => (/* binding */ gravity),
/* harmony export */   qh: () => (/* binding */ formatVersion),
/* harmony export */   rY: () => (/* binding */ verdicts)
/* harmony export */ });
/** The gravest first. */
const verdicts = [
    'refused',
    'tampered',
    'out-of-memory',
    'stalled',
    'process-limit',
    'timed-out',
    'cancelled',
    'failed',
    'over-budget',
    'passed',
];
const formatVersion = 1;
const gravity = (verdict) => verdicts.length - verdicts.indexOf(verdict);


/***/ }),

/***/ 8528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Wider cells stick out, so that one long label does not stretch every line. */
const widestColumn = 60;
function columns(rows) {
    const widths = [];
    for (const row of rows) {
        row.forEach((cell, index) => {
            widths[index] = Math.max(widths[index] ?? 0, Math.min(cell.length, widestColumn));
        });
    }
    return rows.map((row) => row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd());
}


/***/ }),

/***/ 108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ errorCode),
/* harmony export */   g: () => (/* binding */ errorMessage)
/* harmony export */ });
function errorCode(error) {
    return error?.code;
}
function errorMessage(error) {
    return error instanceof Error ? error.message : String(error);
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


/***/ }),

/***/ 6925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
function count(amount, singular, plural = `${singular}s`) {
    return `${amount} ${amount === 1 ? singular : plural}`;
}
function list(items, conjunction = 'and') {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
function percent(part, whole) {
    return `${Math.round((100 * part) / whole)}%`;
}


/***/ })

};
;