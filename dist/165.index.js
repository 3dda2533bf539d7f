"use strict";
exports.id = 165;
exports.ids = [165];
exports.modules = {

/***/ 2690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/run/execute.ts + 16 modules
var execute = __webpack_require__(9272);
// EXTERNAL MODULE: ./src/run/report-file.ts
var report_file = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/github/inputs.ts
var github_inputs = __webpack_require__(5446);
;// CONCATENATED MODULE: ./src/github/environment.ts

/** The runner gives these to actions, and not to `run:` steps. */
const actionOnly = /^ACTIONS_(RUNTIME_TOKEN|RUNTIME_URL|RESULTS_URL|CACHE_\w+)$/;
/** What a `run:` step would have. A user's own `INPUT_FOO` or `STATE_FOO` stays. */
function scriptEnvironment(env, inputNames, keep) {
    const inputs = new Set(inputNames.map(github_inputs/* inputVariable */.L));
    const kept = keep.toUpperCase().split(/[\s,]+/);
    const isKept = (name) => kept.some((pattern) => pattern === name || (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1))));
    return Object.fromEntries(Object.entries(env).filter(([name]) => !inputs.has(name) && (!actionOnly.test(name) || isKept(name))));
}

// EXTERNAL MODULE: ./src/github/options.ts
var github_options = __webpack_require__(237);
// EXTERNAL MODULE: ./src/github/outputs.ts
var outputs = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/github/publish.ts + 2 modules
var publish = __webpack_require__(8224);
// EXTERNAL MODULE: ./src/github/request.ts
var request = __webpack_require__(7398);
// EXTERNAL MODULE: ./src/github/scratch.ts
var github_scratch = __webpack_require__(7977);
// EXTERNAL MODULE: ./src/github/script.ts
var script = __webpack_require__(6000);
// EXTERNAL MODULE: ./src/github/sink.ts
var github_sink = __webpack_require__(9960);
;// CONCATENATED MODULE: ./src/github/step.ts














/** `uses: org/limit-action` */
async function runStep() {
    const { options, problems } = (0,github_inputs/* readInputs */.K)(github_options/* stepOptions */.p, process.env);
    const sink = new github_sink/* StepSink */.G(options.annotations);
    const cwd = (0,external_node_path_.resolve)(options['working-directory']);
    if (options.run.trim() === '')
        problems.push('`run` is missing or empty. Give the script to run.');
    if (!isFolder(cwd))
        problems.push(`\`working-directory\`: ${(0,quote/* quote */.hD)(cwd)} is not a folder. Create it first, or correct the path.`);
    const shell = (0,script/* findShell */.C)(options.shell, cwd, problems);
    const scriptIn = (folder) => (0,external_node_path_.join)(folder, `script${shell?.extension ?? ''}`);
    const scratch = (0,github_scratch/* makeScratch */.lP)((folder) => {
        (0,external_node_fs_.writeFileSync)(scriptIn(folder), shell?.wrap(options.run) ?? '', { mode: 0o700 });
        (0,github_scratch/* writeShim */.to)(folder, false);
    }, problems);
    const env = scriptEnvironment(process.env, Object.keys(github_options/* stepOptions */.p), options['keep-env']);
    if (scratch && env.PATH)
        env.PATH += external_node_path_.delimiter + (0,github_scratch/* binFolder */.S1)(scratch);
    const argv = shell && scratch ? (0,script/* shellArguments */.$)(shell, scriptIn(scratch)) : [];
    const report = await (0,execute/* execute */.g7)((0,request/* actionRequest */.E)(options, problems), { argv, cwd, env }, sink);
    process.exitCode = report.exitCode;
    const path = options['report-path'] ? (0,external_node_path_.resolve)(options['report-path']) : scratch && (0,external_node_path_.join)(scratch, 'report.json');
    const isWritten = path !== undefined && sink.attempt('the JSON report', () => (0,report_file/* writeReport */.u5)(path, report));
    sink.setOutputs((0,outputs/* outputValues */.uN)(outputs/* stepOutputs */.tH, report, isWritten ? path : null), report.verdict === 'passed');
    (0,publish/* publish */.mk)(report, options.summary, sink);
    if (scratch)
        removeScript(scriptIn(scratch));
}
function isFolder(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}
/** It may hold secrets, and the folder may not be one that the runner clears. */
function removeScript(path) {
    try {
        (0,external_node_fs_.unlinkSync)(path);
    }
    catch {
        // The script removed itself, or its folder.
    }
}


/***/ })

};
;