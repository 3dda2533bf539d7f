"use strict";
exports.id = 684;
exports.ids = [684];
exports.modules = {

/***/ 8464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishJob: () => (/* binding */ finishJob)
/* harmony export */ });
/* harmony import */ var _run_job_group__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5080);
/* harmony import */ var _run_report_file__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8190);
/* harmony import */ var _publish__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8224);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9960);
/* harmony import */ var _store__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1496);





/** The job action's post step. */
async function finishJob(folder) {
    const job = (0,_store__WEBPACK_IMPORTED_MODULE_4__/* .loadJob */ ._6)(folder);
    const { annotations, summary } = job.request.options;
    const sink = new _sink__WEBPACK_IMPORTED_MODULE_3__/* .GitHubSink */ .z(annotations);
    try {
        const report = (0,_store__WEBPACK_IMPORTED_MODULE_4__/* .jobReport */ .qF)(folder, job);
        // A step that failed has said so itself, and may have had `continue-on-error`.
        const isNews = report.verdict !== 'passed' && !report.steps?.some(({ verdict }) => verdict === report.verdict);
        if (isNews)
            process.exitCode = report.exitCode;
        sink.attempt('the JSON report', () => (0,_run_report_file__WEBPACK_IMPORTED_MODULE_1__/* .replaceReport */ .NO)(job.reportPath, report));
        (0,_publish__WEBPACK_IMPORTED_MODULE_2__/* .logReport */ .TO)(report, sink);
        sink.log(report.warnings.map((warning) => `limit-action: warning: ${warning}`));
        (0,_publish__WEBPACK_IMPORTED_MODULE_2__/* .annotateReport */ .vi)(report, isNews ? 'error' : 'notice', sink);
        if (summary)
            (0,_publish__WEBPACK_IMPORTED_MODULE_2__/* .summarizeReport */ .SM)(report, sink);
    }
    finally {
        for (const warning of await (0,_run_job_group__WEBPACK_IMPORTED_MODULE_0__/* .closeJob */ .Ao)(job.preparation))
            sink.warning(warning);
    }
}


/***/ }),

/***/ 3031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startJob: () => (/* binding */ startJob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4079);
/* harmony import */ var _report_build__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(683);
/* harmony import */ var _run_execute__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9272);
/* harmony import */ var _run_job_group__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5080);
/* harmony import */ var _run_report_file__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8190);
/* harmony import */ var _inputs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5446);
/* harmony import */ var _options__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(237);
/* harmony import */ var _outputs__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8353);
/* harmony import */ var _publish__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8224);
/* harmony import */ var _request__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7398);
/* harmony import */ var _scratch__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7977);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9960);
/* harmony import */ var _store__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1496);














/** `uses: org/limit-action/job` */
async function startJob() {
    const { options, problems } = (0,_inputs__WEBPACK_IMPORTED_MODULE_6__/* .readInputs */ .K)(_options__WEBPACK_IMPORTED_MODULE_7__/* .jobOptions */ .w, process.env);
    const sink = new _sink__WEBPACK_IMPORTED_MODULE_12__/* .GitHubSink */ .z(options.annotations);
    if (process.env.INPUT_RUN)
        problems.push('The job action takes no `run`. Put the script in a `run:` step after it.');
    if (process.platform === 'win32')
        problems.push('Job mode does not work on Windows. Use the step action there.');
    const folder = (0,_scratch__WEBPACK_IMPORTED_MODULE_11__/* .makeScratch */ .lP)((scratch) => (0,_scratch__WEBPACK_IMPORTED_MODULE_11__/* .writeShim */ .to)(scratch, true), problems);
    const request = { ...(0,_request__WEBPACK_IMPORTED_MODULE_10__/* .actionRequest */ .E)(options, problems), options };
    const record = (0,_run_execute__WEBPACK_IMPORTED_MODULE_3__/* .startRecord */ .qt)(request);
    const reportPath = options['report-path'] ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options['report-path']) : folder && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'report.json');
    try {
        if (!folder || !reportPath)
            throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(request.problems);
        const preparation = await (0,_run_job_group__WEBPACK_IMPORTED_MODULE_4__/* .openJob */ .Iv)(request);
        const job = { request, preparation, blank: (0,_report_build__WEBPACK_IMPORTED_MODULE_2__/* .blankReport */ .VD)(record), reportPath };
        (0,_store__WEBPACK_IMPORTED_MODULE_13__/* .saveJob */ .p7)(folder, job);
        sink.saveState('job', folder);
        sink.addPath((0,_scratch__WEBPACK_IMPORTED_MODULE_11__/* .binFolder */ .S1)(folder));
        (0,_run_execute__WEBPACK_IMPORTED_MODULE_3__/* .announce */ .iP)(preparation.plan, preparation.site !== undefined, sink);
        sink.attempt('the JSON report', () => (0,_run_report_file__WEBPACK_IMPORTED_MODULE_5__/* .writeReport */ .u5)(reportPath, (0,_store__WEBPACK_IMPORTED_MODULE_13__/* .jobReport */ .qF)(folder, job)));
        sink.setOutputs((0,_outputs__WEBPACK_IMPORTED_MODULE_8__/* .outputValues */ .uN)(_outputs__WEBPACK_IMPORTED_MODULE_8__/* .jobOutputs */ .ke, (0,_report_build__WEBPACK_IMPORTED_MODULE_2__/* .underPlan */ .Wv)(job.blank, preparation.plan, preparation.site !== undefined), reportPath));
    }
    catch (error) {
        const report = (0,_report_build__WEBPACK_IMPORTED_MODULE_2__/* .refusedReport */ .lc)(record, (0,_plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .asRefusal */ .Zd)(error));
        process.exitCode = report.exitCode;
        const isWritten = reportPath !== undefined && sink.attempt('the JSON report', () => (0,_run_report_file__WEBPACK_IMPORTED_MODULE_5__/* .writeReport */ .u5)(reportPath, report));
        sink.setOutputs((0,_outputs__WEBPACK_IMPORTED_MODULE_8__/* .outputValues */ .uN)(_outputs__WEBPACK_IMPORTED_MODULE_8__/* .jobOutputs */ .ke, report, isWritten ? reportPath : null));
        (0,_publish__WEBPACK_IMPORTED_MODULE_9__/* .publish */ .mk)(report, options.summary, sink);
    }
}


/***/ }),

/***/ 1037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runJobStep: () => (/* binding */ runJobStep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_flags__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7956);
/* harmony import */ var _plan_option__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(334);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4079);
/* harmony import */ var _report_build__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(683);
/* harmony import */ var _run_execute__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9272);
/* harmony import */ var _run_job_group__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5080);
/* harmony import */ var _run_report_file__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8190);
/* harmony import */ var _publish__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8224);
/* harmony import */ var _script__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6000);
/* harmony import */ var _shell__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6037);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9960);
/* harmony import */ var _store__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1496);













const shellOptions = { shell: (0,_plan_option__WEBPACK_IMPORTED_MODULE_2__/* .freeText */ .YZ)('The interpreter.') };
/** `shell: limit-action shell {0}` */
async function runJobStep(folder, args) {
    const job = (0,_store__WEBPACK_IMPORTED_MODULE_12__/* .loadJob */ ._6)(folder);
    const sink = new _sink__WEBPACK_IMPORTED_MODULE_11__/* .GitHubSink */ .z(job.request.options.annotations);
    const { argv, problems } = commandLine(args);
    let number = 0;
    sink.attempt("the step's record", () => {
        number = (0,_store__WEBPACK_IMPORTED_MODULE_12__/* .claimStepNumber */ .qS)(folder);
    });
    const request = stepRequest(job.request, number);
    const record = (report) => void sink.attempt("the step's record", () => (0,_store__WEBPACK_IMPORTED_MODULE_12__/* .saveStep */ .cs)(folder, number, report));
    // Stands if this process is killed.
    record({
        ...(0,_report_build__WEBPACK_IMPORTED_MODULE_4__/* .blankReport */ .VD)((0,_run_execute__WEBPACK_IMPORTED_MODULE_5__/* .startRecord */ .qt)(request)),
        verdict: 'cancelled',
        exitCode: 137,
        headline: 'Cancelled: the step never reported its end.',
    });
    const report = await (0,_run_execute__WEBPACK_IMPORTED_MODULE_5__/* .execute */ .g7)(request, { argv, env: process.env }, sink, async () => {
        if (problems.length > 0)
            throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(problems);
        return (0,_run_job_group__WEBPACK_IMPORTED_MODULE_6__/* .joinJob */ .SU)(job.preparation);
    });
    process.exitCode = report.exitCode;
    record(report);
    // Now, not only in the post step, which comes too late for an upload.
    sink.attempt('the JSON report', () => (0,_run_report_file__WEBPACK_IMPORTED_MODULE_7__/* .replaceReport */ .NO)(job.reportPath, (0,_store__WEBPACK_IMPORTED_MODULE_12__/* .jobReport */ .qF)(folder, job)));
    if (report.verdict === 'passed') {
        sink.takeOver(false);
        sink.info(report.headline);
    }
    else {
        (0,_publish__WEBPACK_IMPORTED_MODULE_8__/* .logReport */ .TO)(report, sink);
        (0,_publish__WEBPACK_IMPORTED_MODULE_8__/* .annotateReport */ .vi)(report, 'error', sink);
    }
    for (const warning of report.warnings)
        sink.warning(warning);
}
function stepRequest(request, number) {
    const id = process.env.GITHUB_ACTION || null;
    // The runner makes up `__run_2` for a step without an `id`, and act its index.
    const label = id && !/^(__|\d+$)/.test(id) ? `step ${number} (${id})` : `step ${number}`;
    return { ...request, origin: { ...request.origin, label, step: id } };
}
function commandLine(args) {
    const { options, problems, positionals } = (0,_plan_flags__WEBPACK_IMPORTED_MODULE_1__/* .parseFlags */ .b)(shellOptions, args);
    const [script] = positionals;
    if (script === undefined || positionals.length > 1) {
        problems.push('Write `shell: limit-action shell {0}`, or `shell: limit-action shell --shell python {0}`.');
    }
    // The runner has already filled in every `{0}`, so a custom interpreter takes the script last.
    const shell = (0,_script__WEBPACK_IMPORTED_MODULE_9__/* .findShell */ .C)(options.shell === '' || (0,_shell__WEBPACK_IMPORTED_MODULE_10__/* .isBuiltInShell */ .A)(options.shell) ? options.shell : `${options.shell} {0}`, '.', problems);
    if (!shell || script === undefined)
        return { argv: [], problems };
    if (shell.extension !== '.ps1')
        return { argv: (0,_script__WEBPACK_IMPORTED_MODULE_9__/* .shellArguments */ .$)(shell, script), problems };
    // PowerShell insists on its extension, which the runner did not give the file.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${script}.ps1`, shell.wrap((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(script, 'utf8')));
    return { argv: (0,_script__WEBPACK_IMPORTED_MODULE_9__/* .shellArguments */ .$)(shell, `${script}.ps1`), problems };
}


/***/ }),

/***/ 1496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qS: () => (/* binding */ claimStepNumber),
  qF: () => (/* binding */ jobReport),
  _6: () => (/* binding */ loadJob),
  p7: () => (/* binding */ saveJob),
  cs: () => (/* binding */ saveStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/report/advice.ts
var advice = __webpack_require__(2296);
// EXTERNAL MODULE: ./src/report/build.ts + 2 modules
var build = __webpack_require__(683);
// EXTERNAL MODULE: ./src/report/suggest.ts
var suggest = __webpack_require__(1484);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/report/verdicts.ts
var verdicts = __webpack_require__(9910);
;// CONCATENATED MODULE: ./src/report/job.ts








function combine(values, merge) {
    const known = values.filter((value) => value !== null);
    return known.length > 0 ? known.reduce((a, b) => merge(a, b)) : null;
}
function buildJobReport(job) {
    const { steps, observed } = job;
    const most = (pick) => combine(steps.map(pick), Math.max);
    const total = (pick) => (0,build/* toMilliseconds */.Wj)(combine(steps.map(pick), (a, b) => a + b));
    const report = (0,build/* underPlan */.Wv)(job.blank, job.plan, job.hasGroup);
    const neededBytes = most(({ memory }) => memory.neededBytes && memory.neededBytes + memory.alongsideBytes);
    const watchedKills = total(({ memory }) => memory.oomKills);
    const unwatchedKills = (observed.oomKills ?? 0) - (watchedKills ?? 0);
    const judgement = judge(job, neededBytes, unwatchedKills);
    // One step without a figure makes the job's a guess.
    const isSized = steps.length > 0 && steps.every(({ suggested }) => suggested.memoryBytes !== null) && unwatchedKills <= 0;
    const suggested = {
        memoryBytes: isSized ? most((step) => step.suggested.memoryBytes) : null,
        maxProcesses: isSized
            ? combine([
                most((step) => step.suggested.maxProcesses),
                observed.peakProcesses && (0,suggest/* suggestProcessLimit */.tS)(observed.peakProcesses),
            ], Math.max)
            : null,
    };
    const lateKill = 'The kernel killed a background process for lack of memory.';
    return {
        ...report,
        advice: (0,advice/* fittingLimits */.m)('Limits that fit this job, with room to spare:', suggested, 'action'),
        ...judgement,
        exceeded: [...new Set(steps.flatMap((step) => step.exceeded))],
        memory: {
            ...report.memory,
            peakBytes: observed.peakMemory,
            neededBytes,
            neededIsLowerBound: unwatchedKills > 0 || steps.some(({ memory }) => memory.neededIsLowerBound),
            peakSwapBytes: most(({ memory }) => memory.peakSwapBytes),
            peakTmpfsBytes: most(({ memory }) => memory.peakTmpfsBytes),
            oomKills: combine([observed.oomKills, watchedKills], Math.max),
            groupKills: total(({ memory }) => memory.groupKills),
            oomOwner: steps.find(({ memory }) => memory.oomOwner)?.memory.oomOwner ?? null,
            thrashSeconds: total(({ memory }) => memory.thrashSeconds) ?? 0,
        },
        processes: {
            ...report.processes,
            peak: observed.peakProcesses,
            deniedForks: total(({ processes }) => processes.deniedForks),
            denialOwner: steps.find(({ processes }) => processes.denialOwner)?.processes.denialOwner ?? null,
        },
        cpu: { seconds: total(({ cpu }) => cpu.seconds), throttledSeconds: total(({ cpu }) => cpu.throttledSeconds) },
        durationSeconds: total((step) => step.durationSeconds),
        timeoutSeconds: null,
        suggested,
        warnings: [
            ...job.plan.warnings,
            ...(unwatchedKills > 0 && !job.failsOnOom ? [lateKill] : []),
            ...steps.flatMap((step) => step.warnings.map((warning) => `${(0,quote/* quote */.hD)(step.label)}: ${warning}`)),
        ],
        steps,
    };
}
function judge({ steps, observed, failsOnOom, blank }, needed, unwatchedKills) {
    const [worst] = steps.toSorted((a, b) => (0,verdicts/* gravity */.fp)(b.verdict) - (0,verdicts/* gravity */.fp)(a.verdict));
    if (!worst) {
        const code = 'defaults:\n  run:\n    shell: limit-action shell {0}';
        return {
            verdict: 'refused',
            exitCode: 125,
            enforced: false,
            headline: 'Refused: no step of this job ran under the limits.',
            advice: [
                {
                    text: 'Add this to the job. A step with a `shell:` of its own needs it too:',
                    snippet: { language: 'yaml', code },
                },
            ],
        };
    }
    const candidates = [];
    if (worst.verdict !== 'passed') {
        const { verdict, exitCode, details, advice } = worst;
        candidates.push({
            verdict,
            exitCode,
            headline: `${worst.headline.slice(0, -1)} (${(0,quote/* quote */.hD)(worst.label)}).`,
            details,
            advice,
        });
    }
    if (observed.tampering) {
        candidates.push({
            verdict: 'tampered',
            exitCode: 125,
            headline: `Tampered: ${observed.tampering} for the job.`,
            advice: [],
        });
    }
    if (unwatchedKills > 0 && failsOnOom) {
        const advice = [{ text: 'Raise `memory`: background processes share it with every later step.' }];
        candidates.push({
            verdict: 'out-of-memory',
            exitCode: verdict/* oomExitCode */.VD,
            headline: 'Out of memory: the kernel killed a background process.',
            advice,
        });
    }
    const budget = blank.memory.budgetBytes;
    if (budget !== null && needed !== null && needed > budget) {
        const headline = `Over budget: together, the steps needed ${(0,units/* formatSize */.Xq)(needed)} against a budget of ${(0,units/* formatSize */.Xq)(budget)}.`;
        candidates.push({ verdict: 'over-budget', exitCode: 1, headline, advice: [] });
    }
    const headline = `Passed: ${(0,phrases/* count */.U9)(steps.length, 'step')}${needed === null ? '' : ` needed at most ${(0,units/* formatSize */.Xq)(needed)}`}.`;
    return (candidates.sort((a, b) => (0,verdicts/* gravity */.fp)(b.verdict) - (0,verdicts/* gravity */.fp)(a.verdict))[0] ?? {
        verdict: 'passed',
        exitCode: 0,
        headline,
    });
}

// EXTERNAL MODULE: ./src/run/job-group.ts
var job_group = __webpack_require__(5080);
// EXTERNAL MODULE: ./src/run/report-file.ts
var report_file = __webpack_require__(8190);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
;// CONCATENATED MODULE: ./src/github/job/store.ts






const stepsFolder = (folder) => (0,external_node_path_.join)(folder, 'steps');
function saveJob(folder, job) {
    (0,external_node_fs_.mkdirSync)(stepsFolder(folder));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'job.json'), JSON.stringify(job));
}
function loadJob(folder) {
    return JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'job.json'), 'utf8'));
}
/** Steps may start at the same time, and each gets a number of its own. */
function claimStepNumber(folder) {
    for (let number = (0,external_node_fs_.readdirSync)(stepsFolder(folder)).filter((name) => name.endsWith('.claim')).length + 1;; number++) {
        try {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(stepsFolder(folder), `${number}.claim`), '', { flag: 'wx' });
            return number;
        }
        catch (error) {
            if ((0,errors/* errorCode */.C)(error) !== 'EEXIST')
                throw error;
        }
    }
}
function saveStep(folder, number, report) {
    (0,report_file/* replaceReport */.NO)((0,external_node_path_.join)(stepsFolder(folder), `${number}.json`), report);
}
function jobReport(folder, { request, preparation, blank }) {
    const steps = (0,external_node_fs_.readdirSync)(stepsFolder(folder))
        .filter((name) => name.endsWith('.json'))
        .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
        .map((name) => JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(stepsFolder(folder), name), 'utf8')));
    return buildJobReport({
        blank,
        plan: preparation.plan,
        hasGroup: preparation.site !== undefined,
        failsOnOom: request.options['on-oom'] === 'fail',
        steps,
        observed: (0,job_group/* observeJob */.cq)(preparation),
    });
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


/***/ }),

/***/ 5080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ closeJob),
/* harmony export */   Iv: () => (/* binding */ openJob),
/* harmony export */   SU: () => (/* binding */ joinJob),
/* harmony export */   cq: () => (/* binding */ observeJob)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cgroup_blame__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3615);
/* harmony import */ var _cgroup_controllers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33);
/* harmony import */ var _cgroup_counters__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7423);
/* harmony import */ var _cgroup_files__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8479);
/* harmony import */ var _cgroup_group__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6863);
/* harmony import */ var _cgroup_names__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7636);
/* harmony import */ var _cgroup_sweep__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32);
/* harmony import */ var _prepare__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4966);
/* harmony import */ var _seal__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1652);










/** Makes the group that holds all steps of a job. */
async function openJob(request) {
    const { plan, site } = await (0,_prepare__WEBPACK_IMPORTED_MODULE_8__/* .prepare */ .i)(request);
    if (!site)
        return { plan };
    // Refuses now, rather than in every step.
    if (request.options.seal)
        (0,_seal__WEBPACK_IMPORTED_MODULE_9__/* .sealPrefix */ .S)(site.place.tree);
    const path = `${site.place.parent}/${(0,_cgroup_names__WEBPACK_IMPORTED_MODULE_6__/* .newGroupName */ .L6)('job', request.keeper)}`;
    // An OOM kill takes one step's processes, and spares the servers of the others.
    const job = (0,_cgroup_group__WEBPACK_IMPORTED_MODULE_5__/* .createGroup */ .wj)(path, { limits: plan.limits, enclosing: site.enclosing, killsTogether: false });
    (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_2__/* .enableControllers */ .DK)(path);
    if (site.place.scope)
        holdScopeOpen(path);
    return { plan, site: { ...site, job } };
}
/** systemd removes a scope with no process in it. This one stays as long as the job's group and its runner do. */
function holdScopeOpen(group) {
    const script = 'while [ -d "$1" ] && [ -d "/proc/$2" ]; do sleep 1; done; echo 1 >"$1/cgroup.kill"';
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', script, 'limit-action', group, String(process.ppid)], {
        cwd: '/',
        detached: true,
        stdio: 'ignore',
    }).unref();
}
/** Brings this process to where it may start a step in the job's group. */
async function joinJob({ plan, site }) {
    if (site?.place.scope) {
        const { joinScope } = await Promise.all(/* import() | systemd */[__webpack_require__.e(260), __webpack_require__.e(776)]).then(__webpack_require__.bind(__webpack_require__, 4318));
        await joinScope(site.place.scope);
    }
    // The job's first step has told these.
    const quietPlan = { ...plan, notices: [], warnings: site ? [] : plan.warnings };
    return site ? { plan: quietPlan, site } : { plan: quietPlan };
}
function observeJob({ site }) {
    if (!site?.job)
        return { peakMemory: null, peakProcesses: null, oomKills: null, tampering: null };
    const { path } = site.job;
    const peaks = (0,_cgroup_counters__WEBPACK_IMPORTED_MODULE_3__/* .readPeaks */ .hl)(path);
    return {
        peakMemory: peaks.memory,
        peakProcesses: peaks.processes,
        oomKills: (0,_cgroup_files__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)(path, 'memory.events') ? (0,_cgroup_blame__WEBPACK_IMPORTED_MODULE_1__/* .countMemoryEvents */ .w)(site.place.tree, path, 'oom_kill') : null,
        tampering: (0,_cgroup_group__WEBPACK_IMPORTED_MODULE_5__/* .findChange */ .YC)(site.job) ?? null,
    };
}
/** Returns warnings. */
function closeJob({ site }) {
    // The path comes from a file that the steps could write.
    return (0,_cgroup_sweep__WEBPACK_IMPORTED_MODULE_7__/* .destroyGroups */ .to)(site?.job && (0,_cgroup_names__WEBPACK_IMPORTED_MODULE_6__/* .ownershipOf */ .VL)(site.job.path)?.kind === 'job' ? [site.job.path] : []);
}


/***/ })

};
;