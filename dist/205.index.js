"use strict";
exports.id = 205;
exports.ids = [205];
exports.modules = {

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

/***/ 2373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPost: () => (/* binding */ runPost)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/cgroup/blame.ts
var blame = __webpack_require__(3615);
// EXTERNAL MODULE: ./src/cgroup/names.ts
var names = __webpack_require__(7636);
// EXTERNAL MODULE: ./src/cgroup/sweep.ts
var sweep = __webpack_require__(32);
// EXTERNAL MODULE: ./src/host/locate.ts
var locate = __webpack_require__(7098);
// EXTERNAL MODULE: ./src/host/routes.ts
var routes = __webpack_require__(4434);
// EXTERNAL MODULE: ./src/proc/identity.ts
var identity = __webpack_require__(772);
;// CONCATENATED MODULE: ./src/run/clean-up.ts







/** Removes the group of a run that has ended, and all abandoned ones. Returns warnings. */
async function cleanUpAfter(groupName) {
    const location = (0,locate/* locate */.x)();
    const groups = (0,sweep/* findOurGroups */.eW)((0,routes/* enclosingRun */.Q)(location) ?? location.tree.mountPoint);
    // The command could have written the name, so it only picks among groups that we find ourselves.
    const own = groups.filter((group) => {
        const ownership = (0,names/* ownershipOf */.VL)(group);
        return (0,external_node_path_.basename)(group) === groupName && ownership?.kind === 'run' && !(0,identity/* isAlive */._n)(ownership.supervisor);
    });
    const wasOomKilled = own.some((group) => (0,blame/* countMemoryEvents */.w)(location.tree, group, 'oom_kill') > 0);
    return [
        ...(wasOomKilled ? ["The kernel killed some of this step's processes for lack of memory. Raise `memory`."] : []),
        ...(await (0,sweep/* destroyGroups */.to)(own)),
        ...(await (0,sweep/* sweep */.X0)(groups.filter((group) => !own.includes(group)))),
    ];
}

// EXTERNAL MODULE: ./src/github/sink.ts
var github_sink = __webpack_require__(9960);
;// CONCATENATED MODULE: ./src/github/post.ts


/** Reached only when the step left its group behind. */
async function runPost(groupName) {
    const sink = new github_sink/* GitHubSink */.z(process.env.INPUT_ANNOTATIONS?.trim().toLowerCase() === 'none' ? 'none' : 'all');
    for (const warning of await cleanUpAfter(groupName))
        sink.warning(warning);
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


/***/ })

};
;