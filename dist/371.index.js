"use strict";
exports.id = 371;
exports.ids = [371];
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

/***/ 7423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ readCurrentUse),
/* harmony export */   gQ: () => (/* binding */ readProgress),
/* harmony export */   hl: () => (/* binding */ readPeaks),
/* harmony export */   jl: () => (/* binding */ readCpu)
/* harmony export */ });
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8479);

const seconds = (microseconds) => (microseconds === null ? null : microseconds / 1e6);
function readCpu(group) {
    const stat = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .read */ .LF)(group, 'cpu.stat');
    return { seconds: seconds((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(stat, 'usage_usec')), throttledSeconds: seconds((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(stat, 'throttled_usec')) };
}
/** The running totals that tell work from thrashing. */
function readProgress(group) {
    const pressure = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .read */ .LF)(group, 'memory.pressure')?.match(/^full .*total=(\d+)/m)?.[1];
    return {
        userSeconds: seconds((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(group, 'cpu.stat', 'user_usec')) ?? 0,
        blockedSeconds: pressure === undefined ? null : Number(pressure) / 1e6,
        throttlings: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(group, 'memory.events', 'high') ?? 0,
    };
}
function readPeaks(group) {
    return {
        memory: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'memory.peak'),
        swap: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'memory.swap.peak'),
        processes: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'pids.peak'),
    };
}
function readCurrentUse(group) {
    return { memory: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'memory.current'), processes: (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'pids.current') };
}


/***/ }),

/***/ 6863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ canLimitSwap),
/* harmony export */   YC: () => (/* binding */ findChange),
/* harmony export */   wj: () => (/* binding */ createGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8079);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3772);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8479);
/* harmony import */ var _limit_files__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2401);
/* harmony import */ var _visibility__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9522);







const largestPage = 64 * _plan_units__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty;
function createGroup(path, { limits, enclosing, killsTogether }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path);
    const settings = {};
    const copies = (0,_visibility__WEBPACK_IMPORTED_MODULE_5__/* .visibleCopies */ .S)(enclosing);
    try {
        for (const [name, file] of (0,_plan_limits__WEBPACK_IMPORTED_MODULE_1__/* .limitEntries */ ._)(_limit_files__WEBPACK_IMPORTED_MODULE_4__/* .limitFiles */ .zi)) {
            const value = limits[name]?.value ?? copies[name] ?? Infinity;
            // A kernel without swap accounting is only accepted on a host without swap.
            const mayBeAbsent = name === 'swap' || !limits[name];
            if (Number.isFinite(value) && (!mayBeAbsent || (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(path, file)))
                settings[file] = setLimit(path, name, file, value);
        }
        if ((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(path, 'memory.oom.group')) {
            settings['memory.oom.group'] = killsTogether ? '1' : '0';
            (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M9)(path, 'memory.oom.group', settings['memory.oom.group']);
        }
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
        throw error;
    }
    return { path, settings };
}
function setLimit(group, name, file, value) {
    const written = (0,_limit_files__WEBPACK_IMPORTED_MODULE_4__/* .encodeLimit */ .s2)(name, value);
    (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M9)(group, file, written);
    const readBack = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .read */ .LF)(group, file) ?? 'nothing';
    // Memory limits are rounded down to whole pages.
    const roundedOff = (0,_limit_files__WEBPACK_IMPORTED_MODULE_4__/* .decodeLimit */ .M0)(written) - (0,_limit_files__WEBPACK_IMPORTED_MODULE_4__/* .decodeLimit */ .M0)(readBack);
    if (readBack === written || (file.startsWith('memory.') && roundedOff >= 0 && roundedOff < largestPage))
        return readBack;
    throw new Error(`${group}/${file} reads ${readBack} after ${written} was written`);
}
/** How the group differs from when it was made, if it does. */
function findChange({ path, settings }) {
    for (const [file, expected] of Object.entries(settings)) {
        const actual = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .read */ .LF)(path, file);
        if (actual === expected)
            continue;
        if (actual !== undefined)
            return `${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(file)} was changed from ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(expected)} to ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(actual)}`;
        if (!(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(path, ''))
            return 'the group was removed';
        return `the ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(file.replace(/\..*/, ''))} controller was switched off`;
    }
    return undefined;
}
function canLimitSwap(group) {
    return (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(group, _limit_files__WEBPACK_IMPORTED_MODULE_4__/* .limitFiles */ .zi.swap) || !(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(group, _limit_files__WEBPACK_IMPORTED_MODULE_4__/* .limitFiles */ .zi.memory);
}


/***/ }),

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c3: () => (/* binding */ readMemoryStat),
/* harmony export */   p: () => (/* binding */ MemoryGauge)
/* harmony export */ });
/* unused harmony export parseMemoryStat */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _proc_system__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9075);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8479);



const hugePage = 2 * 1024 * 1024;
function parseMemoryStat(stat, swap, pageSize) {
    const get = (key) => (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(stat, key) ?? 0;
    // `kernel` came with Linux 5.18.
    const kernel = (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(stat, 'kernel') ?? get('kernel_stack') + get('pagetables') + get('percpu') + get('slab');
    const tmpfs = get('shmem');
    const reclaimableSlab = get('slab_reclaimable');
    return {
        resident: get('anon') + tmpfs + get('sock') + kernel - reclaimableSlab,
        swap,
        cache: get('file') - tmpfs + reclaimableSlab,
        tmpfs,
        mappedFiles: Math.max(0, get('file_mapped') - tmpfs),
        faultedBytes: get('pgfault') * pageSize + get('thp_fault_alloc') * hugePage,
        reclaimedBytes: get('pgsteal') * pageSize,
        majorFaults: get('pgmajfault'),
        refaults: get('workingset_refault_file') + get('workingset_refault_anon') + get('workingset_refault'),
    };
}
function readMemoryStat(group) {
    const stat = (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)(group, 'memory.stat');
    if (stat === undefined)
        return undefined;
    return parseMemoryStat(stat, (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .readNumber */ .kz)(group, 'memory.swap.current') ?? 0, (0,_proc_system__WEBPACK_IMPORTED_MODULE_1__/* .readPageSize */ .lh)());
}
/** Samples a group through files that stay open. */
class MemoryGauge {
    buffer = Buffer.allocUnsafe(8192);
    pageSize = (0,_proc_system__WEBPACK_IMPORTED_MODULE_1__/* .readPageSize */ .lh)();
    stat;
    swap;
    peak;
    canResetPeak;
    lastPeak = 0;
    static open(group, maySwap) {
        return (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(group, 'memory.stat') ? new MemoryGauge(group, maySwap) : undefined;
    }
    constructor(group, maySwap) {
        const open = (file, flags = 'r') => {
            try {
                return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`${group}/${file}`, flags);
            }
            catch {
                return undefined;
            }
        };
        this.stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`${group}/memory.stat`, 'r');
        this.swap = maySwap ? open('memory.swap.current') : undefined;
        // Since Linux 6.12 the file is writable, and a write resets the peak for this descriptor alone.
        const resettable = open('memory.peak', 'r+');
        this.canResetPeak = resettable !== undefined;
        this.peak = resettable ?? open('memory.peak');
    }
    sample() {
        // The peak comes first: cache that grew between the two reads must not pass for a spike.
        const recentPeak = this.takePeak();
        const swap = this.swap === undefined ? 0 : Number(this.readAll(this.swap));
        return { recentPeak, ...parseMemoryStat(this.readAll(this.stat), swap, this.pageSize) };
    }
    close() {
        for (const descriptor of [this.stat, this.swap, this.peak])
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
    takePeak() {
        if (this.peak === undefined)
            return null;
        const peak = Number(this.readAll(this.peak));
        const isRecent = this.canResetPeak || peak > this.lastPeak;
        if (this.canResetPeak)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(this.peak, 'reset');
        this.lastPeak = peak;
        return isRecent ? peak : null;
    }
    readAll(descriptor) {
        return this.buffer.toString('latin1', 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, this.buffer, 0, this.buffer.length, 0));
    }
}


/***/ }),

/***/ 8001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readHostFacts)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cgroup_limit_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2401);
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7866);
/* harmony import */ var _proc_system__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9075);




/** With no place, the facts of the bare host. */
function readHostFacts(wishes, place) {
    return {
        totalMemory: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.totalmem)(),
        hasSwap: (0,_proc_system__WEBPACK_IMPORTED_MODULE_3__/* .hasSwap */ .MP)(),
        cpuCount: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)(),
        nofileHardLimit: wishes.asked.nofile || wishes.ceilings.nofile ? (0,_proc_system__WEBPACK_IMPORTED_MODULE_3__/* .readNofileHardLimit */ .oR)() : undefined,
        enclosing: place ? (0,_cgroup_limit_files__WEBPACK_IMPORTED_MODULE_1__/* .readCaps */ .KU)(place.tree, (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_2__/* .lineage */ .OZ)(place.tree, place.parent)) : {},
        carried: place?.carried ?? {},
    };
}


/***/ }),

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: () => (/* binding */ gatherWishes),
/* harmony export */   k1: () => (/* binding */ policyPath),
/* harmony export */   tb: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4079);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3772);
/* harmony import */ var _plan_wishes__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2964);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _text_file__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9450);







const policyPath = '/etc/limit-action/policy.yml';
const largestFile = 128 * _plan_units__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty;
const parsers = () => Promise.all(/* import() | files */[__webpack_require__.e(395), __webpack_require__.e(815), __webpack_require__.e(664)]).then(__webpack_require__.bind(__webpack_require__, 2959));
function readConfigFile(role, path, fix) {
    try {
        return (0,_text_file__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, largestFile);
    }
    catch (error) {
        const cause = (0,_text_errors__WEBPACK_IMPORTED_MODULE_5__/* .errorCode */ .C)(error) ? (0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .g)(error)) : (0,_text_errors__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .g)(error);
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_([`The ${role} ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} can't be read: ${cause}.${(0,_text_errors__WEBPACK_IMPORTED_MODULE_5__/* .errorCode */ .C)(error) ? ` ${fix}` : ''}`]);
    }
}
/** A link that leads nowhere, or a folder that is closed to us, is not the same as no policy. */
function mayExist(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    }
    catch {
        return true;
    }
}
async function loadPolicy() {
    if (mayExist(policyPath)) {
        const text = readConfigFile('policy', policyPath, "The runner's operator must make it readable.");
        return (await parsers()).parsePolicy(policyPath, text);
    }
    const misnamed = policyPath.replace(/yml$/, 'yaml');
    if (mayExist(misnamed))
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_([`${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(misnamed)} would be ignored. Rename it to ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(policyPath)}.`]);
    return undefined;
}
async function loadManifest({ manifest, profile }) {
    if (manifest !== undefined) {
        const text = readConfigFile('manifest', manifest, 'Check the path, and that the repository is checked out first.');
        return (await parsers()).parseManifest(manifest, text, profile);
    }
    if (profile !== undefined)
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(['`profile` names a part of a manifest. Give `manifest` too.']);
    return undefined;
}
/** Gathers limits from the options, the manifest and the policy. Refuses with their problems and `earlierProblems`. */
async function gatherWishes(options, source, earlierProblems) {
    const problems = [...earlierProblems];
    const note = (error) => void problems.push(...(0,_plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .asRefusal */ .Zd)(error).problems);
    const manifest = await loadManifest(options).catch(note);
    const policy = await loadPolicy().catch(note);
    if (problems.length > 0)
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(problems);
    return {
        asked: (0,_plan_wishes__WEBPACK_IMPORTED_MODULE_3__/* .mergeLayers */ .J)([
            { source, wishes: options },
            ...(manifest?.layers ?? []),
            { source: 'policy default', wishes: policy?.defaults ?? {} },
        ]),
        ceilings: policy?.ceilings ?? {},
        warnings: manifest?.warnings ?? [],
    };
}


/***/ }),

/***/ 629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   SM: () => (/* binding */ envProgram),
/* harmony export */   o5: () => (/* binding */ canEnvSplit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The file that `name` would run. */
function findProgram(name, searchPath = process.env.PATH ?? '', cwd = '.') {
    const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
    const folders = name.includes('/') ? [''] : searchPath.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    for (const folder of folders) {
        const found = endings.map((ending) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, name + ending)).find(isExecutable);
        if (found)
            return found;
    }
    return undefined;
}
function isExecutable(path) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return false;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
const envProgram = '/usr/bin/env';
/** Whether `env` has `-S`. BusyBox's has not. */
function canEnvSplit() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(envProgram) && !node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(envProgram).endsWith('/busybox');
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

/***/ 8269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ runOptions),
/* harmony export */   k0: () => (/* binding */ sourceOptions),
/* harmony export */   w0: () => (/* binding */ limitOptions)
/* harmony export */ });
/* harmony import */ var _limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8079);
/* harmony import */ var _option__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(334);
/* harmony import */ var _units__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3772);



const limitOptions = (0,_limits__WEBPACK_IMPORTED_MODULE_0__/* .forEachLimit */ .Gm)((name) => ({
    description: _limits__WEBPACK_IMPORTED_MODULE_0__/* .limitKinds */ .DO[name].description,
    default: 'inherit',
    parse: (text) => (0,_limits__WEBPACK_IMPORTED_MODULE_0__/* .parseWish */ .xx)(name, text),
}));
/** What decides the limits. */
const sourceOptions = {
    ...limitOptions,
    manifest: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(String, 'A YAML or JSON file of limits.'),
    profile: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(String, 'The profile of the manifest to use.'),
    'min-memory': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_units__WEBPACK_IMPORTED_MODULE_2__/* .parseMemorySize */ .ON, 'Refuse at once where the command would get less memory than this.'),
};
/** What every way of running a command takes. */
const runOptions = {
    ...sourceOptions,
    mode: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['enforce', 'measure'], '`measure` sets none of your limits, and says which were exceeded.'),
    'memory-budget': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_units__WEBPACK_IMPORTED_MODULE_2__/* .parseMemorySize */ .ON, 'Fail afterwards if needed memory passed this size. Kills nothing.'),
    'memory-per-job': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_units__WEBPACK_IMPORTED_MODULE_2__/* .parseMemorySize */ .ON, 'Memory of one parallel job. With `cpus`, it sizes `$LIMIT_JOBS`.'),
    timeout: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_units__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9, 'Stop the command after this long, such as `90s`, `10m` or `1h`.'),
    'stall-timeout': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_units__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9, 'Stop a command that thrashes for this long, or `off`.', '2m'),
    leftovers: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['kill', 'keep'], '`kill` background processes at the end, or `keep` them, still limited.'),
    'on-oom': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['fail', 'continue'], "`continue` lets the kernel kill one process, and the command's exit decide."),
    seal: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .toggle */ .L$)(false, 'Show the command a read-only cgroup tree, so that it cannot change its limits.'),
    'on-unsupported': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['fail', 'warn'], '`warn` runs without limits on a host that cannot enforce them.'),
    'new-scope': {
        ...(0,_option__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['auto', 'true', 'false'], 'Whether systemd may be asked for a group outside the current unit.'),
        isSwitch: true,
    },
    label: (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .freeText */ .YZ)('Names the run in reports. By default, the job and its matrix values.'),
    'report-path': (0,_option__WEBPACK_IMPORTED_MODULE_1__/* .freeText */ .YZ)("Where to write the JSON report. An action's default is a new file in `runner.temp`."),
};


/***/ }),

/***/ 7805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/plan/host-facts.ts
/** What `100%` stands for. */
function availableMemory({ totalMemory, enclosing, carried }) {
    return Math.min(totalMemory, enclosing.memory?.value ?? Infinity, carried.memory?.value ?? Infinity);
}

// EXTERNAL MODULE: ./src/plan/limits.ts
var plan_limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
;// CONCATENATED MODULE: ./src/plan/ceilings.ts




/** The operator's ceilings and the limits of a unit left behind, whichever is lower. */
function resolveCeilings({ ceilings }, facts) {
    const resolved = {};
    for (const [name, wish] of (0,plan_limits/* limitEntries */._)(ceilings)) {
        if (wish !== 'unlimited')
            resolved[name] = { value: (0,units/* bytesOf */.$$)(wish, availableMemory(facts)), source: 'policy ceiling' };
    }
    for (const [name, { value, group }] of (0,plan_limits/* limitEntries */._)(facts.carried)) {
        if (value < (resolved[name]?.value ?? Infinity))
            resolved[name] = { value, source: `limit of ${(0,quote/* quote */.hD)(group)}` };
    }
    if (resolved.nofile)
        resolved.nofile.value = Math.min(resolved.nofile.value, facts.nofileHardLimit ?? Infinity);
    return resolved;
}
/** `asked` holds Infinity for `unlimited`. The result holds only real limits. */
function clamp(asked, ceilings) {
    const limits = { ...asked };
    const notices = [];
    const lower = (name, ceiling) => {
        const wanted = limits[name];
        if (wanted && wanted.value <= ceiling.value)
            return;
        limits[name] = ceiling;
        if (!wanted)
            return;
        const before = Number.isFinite(wanted.value) ? (0,plan_limits/* describeLimit */.XW)(name, wanted.value) : `unlimited ${name}`;
        const after = plan_limits/* limitKinds */.DO[name].format(ceiling.value);
        notices.push(`Lowered ${before} (${wanted.source}) to ${after} by the ${ceiling.source}.`);
    };
    if (Number.isFinite(asked.memory?.value) || ceilings.memory)
        limits.swap ??= { value: 0, source: 'default' };
    for (const [name, ceiling] of (0,plan_limits/* limitEntries */._)(ceilings)) {
        if (name !== 'memory-reservation' || Number.isFinite(asked[name]?.value))
            lower(name, ceiling);
    }
    // Otherwise swap would be a way past the memory ceiling.
    if (ceilings.memory && limits.memory && !ceilings.swap) {
        lower('swap', { value: ceilings.memory.value - limits.memory.value, source: ceilings.memory.source });
    }
    return { limits: withoutUnlimited(limits), notices };
}
function withoutUnlimited(limits) {
    return Object.fromEntries((0,plan_limits/* limitEntries */._)(limits).filter(([, { value }]) => Number.isFinite(value)));
}

;// CONCATENATED MODULE: ./src/plan/fit.ts




/** Limits that contradict each other. */
function conflicts(asked) {
    const memory = asked.memory?.value ?? Infinity;
    return ['memory-high', 'memory-reservation'].flatMap((name) => {
        const value = asked[name]?.value ?? 0;
        if (value <= memory)
            return [];
        return `${(0,quote/* quote */.hD)(name)}: ${(0,units/* formatSize */.Xq)(value)} is above \`memory\`, ${(0,units/* formatSize */.Xq)(memory)}. Lower it, or raise \`memory\`.`;
    });
}
/** What this host can't give. */
function shortfalls(limits, minMemory, facts) {
    const problems = [];
    if (limits.nofile && limits.nofile.value > (facts.nofileHardLimit ?? Infinity)) {
        problems.push(`\`nofile\`: ${limits.nofile.value} is above the hard limit here, ${facts.nofileHardLimit}. Lower it, or raise \`LimitNOFILE=\` in the runner's unit.`);
    }
    const reservation = limits['memory-reservation']?.value ?? 0;
    const granted = facts.enclosing['memory-reservation'];
    if (granted && granted.value < reservation) {
        problems.push(`\`memory-reservation\`: ${(0,units/* formatSize */.Xq)(reservation)} would protect nothing, since ${(0,quote/* quote */.hD)(granted.group)} grants ${(0,units/* formatSize */.Xq)(granted.value)}. Set \`MemoryLow=${(0,units/* formatExactSize */.YR)(reservation)}\` on the runner's unit and on each slice above it, or remove the reservation.`);
    }
    if (minMemory !== undefined) {
        const wanted = `\`min-memory\`: the command needs ${(0,units/* formatSize */.Xq)(minMemory)}`;
        if (availableMemory(facts) < minMemory) {
            problems.push(`${wanted}, and this runner allows ${(0,units/* formatSize */.Xq)(availableMemory(facts))}. Use a larger runner.`);
        }
        else if (limits.memory && limits.memory.value < minMemory) {
            const { value, source } = limits.memory;
            problems.push(`${wanted}, and its limit is ${(0,units/* formatSize */.Xq)(value)} (${source}). Raise that, or use another runner.`);
        }
    }
    return problems;
}
/** Limits that will be set, but won't do what their author expects. */
function cautions(limits, facts) {
    const warnings = (0,plan_limits/* limitEntries */._)(limits).flatMap(([name, { value }]) => {
        const tighter = tighterLimit(name, facts);
        if (!tighter || tighter.value >= value)
            return [];
        return `The limit ${(0,plan_limits/* describeLimit */.XW)(name, value)} can't protect the runner: ${tighter.holder} allows ${plan_limits/* limitKinds */.DO[name].format(tighter.value)}, and that binds first. Set a lower limit.`;
    });
    if (limits['memory-high'] && (!facts.hasSwap || limits.swap?.value === 0)) {
        warnings.push('With no swap, a command that needs more than `memory-high` crawls or hangs. Allow `swap`, or use `memory` alone.');
    }
    return warnings;
}
function tighterLimit(name, facts) {
    if (name === 'memory-reservation')
        return undefined;
    const cap = facts.enclosing[name];
    const host = { memory: facts.totalMemory, cpus: facts.cpuCount }[name] ?? Infinity;
    return cap && cap.value < host ? { value: cap.value, holder: (0,quote/* quote */.hD)(cap.group) } : { value: host, holder: 'the host' };
}

// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
;// CONCATENATED MODULE: ./src/plan/plan.ts






function makePlan(wishes, options, facts) {
    const asked = {};
    for (const [name, { wish, source }] of (0,plan_limits/* limitEntries */._)(wishes.asked)) {
        asked[name] = { value: wish === 'unlimited' ? Infinity : (0,units/* bytesOf */.$$)(wish, availableMemory(facts)), source };
    }
    const isMeasuring = options.mode === 'measure';
    const measured = isMeasuring ? withoutUnlimited(asked) : {};
    const ceilings = resolveCeilings(wishes, facts);
    const { limits, notices } = clamp(isMeasuring ? {} : asked, ceilings);
    const problems = [...conflicts(withoutUnlimited(asked)), ...shortfalls(limits, options['min-memory'], facts)];
    if (problems.length > 0)
        throw new refusal/* Refusal */.P_(problems);
    const memoryOnOffer = Math.min(least(ceilings.memory), availableMemory(facts));
    const memoryBound = Math.min(least(limits.memory), memoryOnOffer);
    const processBound = least(limits['max-processes'], facts.enclosing['max-processes']);
    // Measuring uses as many jobs as enforcing would, or its figures would be those of another build.
    const cpus = Math.min(facts.cpuCount, least(limits.cpus, measured.cpus, facts.enclosing.cpus));
    const jobsByMemory = Math.min(memoryBound, least(measured.memory)) / (options['memory-per-job'] ?? 1);
    return {
        limits,
        measured,
        memoryBound,
        memoryOnOffer,
        processBound: Number.isFinite(processBound) ? processBound : null,
        parallelJobs: Math.max(1, Math.min(Math.ceil(cpus), Math.floor(jobsByMemory))),
        notices,
        warnings: [...wishes.warnings, ...cautions(limits, facts)],
    };
}
function least(...limits) {
    return Math.min(...limits.map((limit) => limit?.value ?? Infinity));
}


/***/ }),

/***/ 2964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mergeLayers),
/* harmony export */   qi: () => (/* binding */ ceilingNames),
/* harmony export */   r7: () => (/* binding */ askedNames)
/* harmony export */ });
/* harmony import */ var _limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8079);

/** The first layer that names a limit decides it. */
function mergeLayers(layers) {
    const asked = {};
    for (const { source, wishes } of layers) {
        for (const [name, wish] of (0,_limits__WEBPACK_IMPORTED_MODULE_0__/* .limitEntries */ ._)(wishes))
            asked[name] ??= { wish, source };
    }
    return asked;
}
/** A ceiling on a reservation caps one that is asked for, but limits nothing itself. */
function ceilingNames({ ceilings }) {
    return (0,_limits__WEBPACK_IMPORTED_MODULE_0__/* .limitEntries */ ._)(ceilings).flatMap(([name, wish]) => wish === 'unlimited' || name === 'memory-reservation' ? [] : name);
}
function askedNames({ asked }) {
    return (0,_limits__WEBPACK_IMPORTED_MODULE_0__/* .limitEntries */ ._)(asked).flatMap(([name, { wish }]) => (wish === 'unlimited' ? [] : name));
}


/***/ }),

/***/ 9075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ hasSwap),
/* harmony export */   lh: () => (/* binding */ readPageSize),
/* harmony export */   oR: () => (/* binding */ readNofileHardLimit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _read__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2958);


function hasSwap() {
    return process.platform === 'linux' && /SwapTotal:\s*[1-9]/.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/meminfo', 'utf8'));
}
function readNofileHardLimit() {
    const hard = (0,_read__WEBPACK_IMPORTED_MODULE_1__/* .readProcessFile */ .Qh)('self', 'limits')?.match(/Max open files\s+\S+\s+(\d+)/)?.[1];
    return hard === undefined ? undefined : Number(hard);
}
/** Node has no call for it. The first mapping is enough, and reading them all is slow. */
function readPageSize() {
    if (process.arch === 'x64')
        return 4096;
    const buffer = Buffer.alloc(2048);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)('/proc/self/smaps', 'r');
    const text = buffer.toString('latin1', 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    return Number(text.match(/KernelPageSize:\s*(\d+)/)?.[1] ?? 4) * 1024;
}


/***/ }),

/***/ 3627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readUsage)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2958);



const statusPattern = /^Name:\t(.*)$[\s\S]*?VmHWM:\s*(\d+) kB\nVmRSS:\s*(\d+)[\s\S]*?RssFile:\s*(\d+)[\s\S]*?Threads:\s*(\d+)/m;
/** Undefined for a process that has no memory left. */
function readUsage(pid) {
    const [, name, peak, resident, mappedFile, threads] = statusPattern.exec((0,_read__WEBPACK_IMPORTED_MODULE_2__/* .readProcessFile */ .Qh)(pid, 'status') ?? '') ?? [];
    if (name === undefined)
        return undefined;
    return {
        // Node 24 names its main thread, and so the process, after the thread's role.
        name: name.endsWith('MainThread') ? (programName(pid) ?? name) : name,
        threads: Number(threads),
        residentBytes: Number(resident) * 1024,
        peakResidentBytes: Number(peak) * 1024,
        mappedFileBytes: Number(mappedFile) * 1024,
    };
}
function programName(pid) {
    try {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/exe`));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 2296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ adviceFor),
/* harmony export */   m: () => (/* binding */ fittingLimits)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _case__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9032);
/* harmony import */ var _live__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4790);
/* harmony import */ var _suggest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1484);
/* harmony import */ var _verdict__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(687);






/** Advice that ends in settings to paste: YAML for a workflow, flags for the command line. */
function withSettings(text, settings, via) {
    const entries = Object.entries(settings).filter(([, value]) => value !== null);
    const snippet = via === 'cli'
        ? { language: 'sh', code: entries.map(([name, value]) => `--${name} ${value}`).join(' ') }
        : { language: 'yaml', code: entries.map(([name, value]) => `${name}: ${value}`).join('\n') };
    return { text, snippet };
}
function fittingLimits(text, { memoryBytes, maxProcesses }, via) {
    if (memoryBytes === null && maxProcesses === null)
        return [];
    return [
        withSettings(text, { memory: memoryBytes && (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatExactSize */ .YR)(memoryBytes), 'max-processes': maxProcesses }, via),
    ];
}
function adviceFor(facts, suggested) {
    return [...verdictAdvice(facts, suggested), ...facts.outcome.outsideDaemons.map(daemonAdvice)];
}
function verdictAdvice(facts, suggested) {
    const { verdict, outcome, plan, via } = facts;
    switch (verdict) {
        case 'out-of-memory':
        case 'stalled':
            return memoryAdvice(facts, suggested.memoryBytes);
        case 'process-limit':
            return processAdvice(facts, suggested.maxProcesses);
        case 'tampered':
            return [{ text: 'Find what writes to the cgroup tree during the run. `seal: true` makes such writes fail.' }];
        case 'timed-out':
            return [{ text: timeoutAdvice(facts) }];
        case 'over-budget':
            return [{ text: 'Find what grew, among the largest processes, or raise `memory-budget`.' }];
        case 'failed':
            return failureAdvice(facts);
        case 'passed': {
            if ((0,_suggest__WEBPACK_IMPORTED_MODULE_2__/* .isNeedCutShort */ .BP)(facts) || (0,_case__WEBPACK_IMPORTED_MODULE_3__/* .thrashed */ .W)(outcome))
                return memoryAdvice(facts, suggested.memoryBytes);
            const isTight = (outcome.neededMemory ?? 0) + outcome.neededAlongside >= _live__WEBPACK_IMPORTED_MODULE_1__/* .nearLimitShare */ .Zq * plan.memoryBound;
            return fittingLimits(isTight ? 'That was close. Leave more room:' : 'Limits that fit this run, with room to spare:', suggested, via);
        }
        default:
            return [];
    }
}
function memoryAdvice({ outcome, plan, via }, suggestion) {
    const advice = [];
    const high = plan.limits['memory-high'];
    if ((0,_verdict__WEBPACK_IMPORTED_MODULE_4__/* .wasOomKilled */ ._H)(outcome) && !(0,_suggest__WEBPACK_IMPORTED_MODULE_2__/* .isOurs */ .MU)(outcome.oom?.owner)) {
        advice.push({
            text: "Raising this run's limit will not help. Run less beside it, use a larger runner, or ask the runner's operator for more memory.",
        });
    }
    else if (high && !(0,_verdict__WEBPACK_IMPORTED_MODULE_4__/* .wasOomKilled */ ._H)(outcome)) {
        advice.push({
            text: `\`memory-high\` held the command at ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(high.value)}. Raise or remove it, or allow \`swap\`.`,
        });
    }
    else if (suggestion !== null && suggestion <= plan.memoryOnOffer) {
        const text = 'The real need is unknown, and may be far higher. Try twice the limit; a run that passes gives the right figure:';
        advice.push(withSettings(text, { memory: (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatExactSize */ .YR)(suggestion) }, via));
    }
    else {
        advice.push({
            text: `This runner gives at most ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatSize */ .Xq)(plan.memoryOnOffer)}. If that is too little, use a larger one.`,
        });
    }
    const [family] = outcome.largest;
    if (family && family.count > 1 && family.totalBytes > plan.memoryBound / 2) {
        const text = `Or run fewer ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(family.name)} at once: set this, and pass \`$LIMIT_JOBS\` to the build, as in \`make -j$LIMIT_JOBS\`:`;
        advice.push(withSettings(text, { 'memory-per-job': (0,_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .formatExactSize */ .YR)((0,_suggest__WEBPACK_IMPORTED_MODULE_2__/* .roundUpSize */ .ZN)(1.25 * family.largestBytes)) }, via));
    }
    return advice;
}
function processAdvice({ outcome, via }, suggestion) {
    const runaway = { text: 'If the command forks without end, fix that instead: no limit will be enough.' };
    if (suggestion !== null) {
        return [
            withSettings('Raise the limit, which counts threads too, or run fewer jobs:', { 'max-processes': suggestion }, via),
            runaway,
        ];
    }
    const whose = outcome.forks?.owner?.kind === 'enclosing' ? "`TasksMax=` in the runner's unit" : 'that limit';
    return [{ text: `Run fewer jobs or threads, or raise ${whose}.` }, runaway];
}
function timeoutAdvice({ outcome }) {
    const wasThrottled = (outcome.cpu.throttledSeconds ?? 0) > outcome.durationSeconds / 4;
    return wasThrottled
        ? '`cpus` held the command back. Raise it, or raise `timeout`.'
        : 'Find where the output above stops, or raise `timeout`.';
}
function failureAdvice({ outcome, plan }) {
    const { code } = outcome.exit;
    if (code === _verdict__WEBPACK_IMPORTED_MODULE_4__/* .abortExitCode */ .W4 && plan.limits.memory && outcome.largest.some(({ name }) => /^(node|npm)\b/.test(name))) {
        const text = 'If the output says "JavaScript heap out of memory", the limit is the cause: Node sizes its heap from it, and aborts before the kernel steps in. Raise `memory`, or set `NODE_OPTIONS=--max-old-space-size` to about three quarters of it, in MiB.';
        return [{ text }];
    }
    if (code === _verdict__WEBPACK_IMPORTED_MODULE_4__/* .oomExitCode */ .VD && outcome.oom?.kills === 0) {
        return [
            {
                text: "The SIGKILL did not come from the kernel's OOM killer. Look for a `kill`, `earlyoom` or `systemd-oomd`.",
            },
        ];
    }
    return [];
}
function daemonAdvice(tool) {
    return {
        text: tool === 'Docker'
            ? 'Give containers the same limits: `docker run $(limit-action translate --to docker) ...`.'
            : `Stop the ${tool} daemon before the run, so that the command starts one inside the limits.`,
    };
}


/***/ }),

/***/ 683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VD: () => (/* binding */ blankReport),
  FK: () => (/* binding */ buildReport),
  lc: () => (/* binding */ refusedReport),
  Wj: () => (/* binding */ toMilliseconds),
  Wv: () => (/* binding */ underPlan)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/report/advice.ts
var advice = __webpack_require__(2296);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/report/case.ts
var report_case = __webpack_require__(9032);
;// CONCATENATED MODULE: ./src/report/headline.ts



/** Names the limit that was hit. `own` is this run's value for it. */
function whoseLimit(owner, own, format) {
    const of = (value) => (value === undefined ? '' : ` of ${format(value)}`);
    switch (owner?.kind) {
        case 'own':
            return `its limit${of(own)}`;
        case 'job':
            return `the limit${of(owner.limit)} that the job's steps share`;
        case 'enclosing':
            return `the limit${of(owner.limit)} on the enclosing group ${(0,quote/* quote */.hD)(owner.group ?? '')}`;
        case 'nested':
            return "a nested run's own limit";
        case 'host':
            return "the end of the host's memory";
        default:
            return 'a limit (this kernel does not say whose)';
    }
}
const memoryLimitHit = ({ outcome, plan }) => whoseLimit(outcome.oom?.owner, plan.limits.memory?.value, units/* formatSize */.Xq);
const processLimitHit = ({ outcome, plan }) => whoseLimit(outcome.forks?.owner, plan.limits['max-processes']?.value, (most) => (0,phrases/* count */.U9)(most, 'process', 'processes'));
const ending = ({ code, signal }) => (signal ? `was ended by ${signal}` : `exited with code ${code}`);
function headlineOf(facts) {
    const { verdict, outcome, plan, options } = facts;
    const { exit, stop, neededMemory } = outcome;
    switch (verdict) {
        case 'tampered':
            return `Tampered: ${outcome.tampering}, so the command was killed.`;
        case 'out-of-memory':
            return `Out of memory: the kernel killed the command at ${memoryLimitHit(facts)}.`;
        case 'stalled':
            return `Stalled: the command thrashed at its memory limit for ${(0,units/* formatDuration */.a3)(options['stall-timeout'] ?? 0)}, and was stopped.`;
        case 'process-limit':
            return `Process limit: the command ${ending(exit)}, likely because forks were denied at ${processLimitHit(facts)}.`;
        case 'timed-out':
            return `Timed out: the command was stopped after ${(0,units/* formatDuration */.a3)(options.timeout ?? 0)}.`;
        case 'cancelled':
            return `Cancelled: ${stop?.reason === 'cancelled' ? stop.signal : 'a signal'} stopped the command.`;
        case 'failed':
            return `Failed: the command ${ending(exit)}${outcome.oom?.kills === 0 ? ', with no OOM kill' : ''}.`;
        case 'over-budget':
            return neededMemory === null
                ? 'Over budget: the command passed, but its needed memory is unknown, so the budget cannot be met.'
                : `Over budget: the command passed, but needed ${(0,units/* formatSize */.Xq)(neededMemory)} against a budget of ${(0,units/* formatSize */.Xq)(options['memory-budget'] ?? 0)}.`;
        default:
            if (neededMemory === null)
                return 'Passed.';
            if (!plan.limits.memory)
                return `Passed: the command needed ${(0,units/* formatSize */.Xq)(neededMemory)}.`;
            return `Passed: the command needed ${(0,units/* formatSize */.Xq)(neededMemory)} of ${(0,units/* formatSize */.Xq)(plan.memoryBound)} (${(0,phrases/* percent */.KN)(neededMemory, plan.memoryBound)}).`;
    }
}

// EXTERNAL MODULE: ./src/report/suggest.ts
var suggest = __webpack_require__(1484);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(687);
;// CONCATENATED MODULE: ./src/report/findings.ts








const sentences = (...candidates) => candidates.filter((candidate) => Boolean(candidate));
function describeFamily({ name, count: members, largestBytes }) {
    return members > 1
        ? `${members} x ${(0,quote/* quote */.hD)(name)}, ${(0,units/* formatSize */.Xq)(largestBytes)} each at most`
        : `${(0,quote/* quote */.hD)(name)}, ${(0,units/* formatSize */.Xq)(largestBytes)} at most`;
}
/** In measure mode, the given limits that the command went past, with what it used. */
function exceededLimits({ outcome, plan }) {
    const use = {
        memory: outcome.neededMemory,
        'memory-high': outcome.neededMemory,
        swap: outcome.peakSwap,
        'max-processes': outcome.peakProcesses,
        cpus: outcome.cpu.seconds && Number((outcome.cpu.seconds / outcome.durationSeconds).toFixed(2)),
    };
    return (0,limits/* limitEntries */._)(plan.measured).flatMap(([name, { value: limit }]) => {
        const used = use[name] ?? 0;
        return used > limit ? { name, limit, used } : [];
    });
}
/** What explains the verdict. */
function detailsOf(facts) {
    const { verdict, outcome, plan } = facts;
    const { largest, likelyVictim, leftovers, busiest, peakTmpfs, neededMemory, exit } = outcome;
    const isAboutMemory = (0,suggest/* isNeedCutShort */.BP)(facts) || verdict === 'over-budget';
    const culprits = largest
        .slice(0, 3)
        .filter(({ totalBytes }) => totalBytes > Math.max(8 * units/* MiB */.lv, (neededMemory ?? 0) / 10));
    const leftoverCount = (0,phrases/* count */.U9)(leftovers.count, 'background process', 'background processes');
    return sentences((isAboutMemory || verdict === 'passed') &&
        culprits.length > 0 &&
        `Largest: ${culprits.map(describeFamily).join('; ')}.`, (0,report_verdict/* wasOomKilled */._H)(outcome) &&
        likelyVictim &&
        `Likely OOM victim (inferred, as the largest process last seen): ${(0,quote/* quote */.hD)(likelyVictim.name)}.`, verdict === 'out-of-memory' && exit.code === 0 && 'The script exited with 0, but a part of it was killed.', (peakTmpfs ?? 0) > Math.max(8 * units/* MiB */.lv, (neededMemory ?? 0) / 4) &&
        `${(0,units/* formatSize */.Xq)(peakTmpfs ?? 0)} was in RAM-backed files or shared memory (\`/dev/shm\`, or \`/tmp\` on tmpfs). These count as memory, and no process shows them: write such files to disk.`, isAboutMemory &&
        outcome.neededAlongside > plan.memoryBound / 10 &&
        `Background processes of other steps held another ${(0,units/* formatSize */.Xq)(outcome.neededAlongside)}.`, verdict === 'process-limit' &&
        busiest.threads > busiest.processes &&
        `Threads count as processes: ${(0,phrases/* count */.U9)(busiest.processes, 'process', 'processes')} ran ${busiest.threads} threads.`, leftovers.count > 0 &&
        (leftovers.kept
            ? `Kept ${leftoverCount}, still limited.`
            : `Killed ${leftoverCount}. \`leftovers: keep\` lets them live on.`));
}
/** What deserves attention whatever the verdict. */
function warningsOf(facts) {
    const { verdict, outcome } = facts;
    const { oom, forks, tmpfsLeft, movedOut, outsideDaemons } = outcome;
    const outsiders = [...outsideDaemons.map((tool) => `the ${tool} daemon`), ...movedOut.map(quote/* quote */.hD)];
    return sentences(verdict !== 'out-of-memory' && oom?.kills && `The kernel killed a process at ${memoryLimitHit(facts)}.`, verdict !== 'process-limit' &&
        forks?.denied &&
        `The kernel denied ${(0,phrases/* count */.U9)(forks.denied, 'fork')} at ${processLimitHit(facts)}.`, verdict !== 'stalled' &&
        (0,report_case/* thrashed */.W)(outcome) &&
        `The command thrashed for ${(0,units/* formatDuration */.a3)(outcome.thrashSeconds)}: more memory would make it faster.`, (tmpfsLeft ?? 0) >= units/* MiB */.lv &&
        `${(0,units/* formatSize */.Xq)(tmpfsLeft ?? 0)} of RAM-backed files were left behind. They use the runner's memory until they are deleted.`, (0,report_case/* workedOutside */.Y)(outcome) &&
        `Work was done outside the limits, by ${(0,phrases/* list */.p_)(outsiders)}. The figures leave it out, so no limit is suggested.`, ...exceededLimits(facts).map(({ name, limit, used }) => `The command exceeded ${(0,limits/* describeLimit */.XW)(name, limit)}: it used ${limits/* limitKinds */.DO[name].format(used)}.`));
}

// EXTERNAL MODULE: ./src/report/label.ts
var label = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/report/verdicts.ts
var verdicts = __webpack_require__(9910);
;// CONCATENATED MODULE: ./src/report/build.ts








const toMilliseconds = (seconds) => seconds && Math.round(seconds * 1000) / 1000;
/** The report of a run of which nothing was measured. */
function blankReport({ options, origin, startedAt, warnings }) {
    return {
        formatVersion: verdicts/* formatVersion */.qh,
        id: `${startedAt.getTime().toString(36)}-${Math.random().toString(36).slice(2)}`,
        label: (0,label/* labelOf */.W)(origin),
        origin,
        startedAt: startedAt.toISOString(),
        verdict: 'refused',
        exitCode: report_verdict/* refusedExitCode */.af,
        enforced: false,
        mode: options.mode,
        command: null,
        limits: {},
        measured: {},
        exceeded: [],
        memory: {
            boundBytes: null,
            budgetBytes: options['memory-budget'] ?? null,
            peakBytes: null,
            neededBytes: null,
            neededIsLowerBound: false,
            alongsideBytes: 0,
            peakSwapBytes: null,
            peakTmpfsBytes: null,
            oomKills: null,
            groupKills: null,
            oomOwner: null,
            thrashSeconds: 0,
        },
        processes: { bound: null, peak: null, deniedForks: null, denialOwner: null, largest: [], likelyVictim: null },
        cpu: { seconds: null, throttledSeconds: null },
        durationSeconds: null,
        timeoutSeconds: options.timeout ?? null,
        suggested: { memoryBytes: null, maxProcesses: null },
        timeline: null,
        headline: '',
        details: [],
        warnings,
        advice: [],
    };
}
function refusedReport(record, { problems, fixes }, stop = null) {
    const report = blankReport(record);
    if (stop?.reason === 'cancelled') {
        return {
            ...report,
            verdict: 'cancelled',
            exitCode: stop.exitCode,
            headline: 'Cancelled before the command started.',
        };
    }
    const headline = `Refused: the command did not start, because of ${problems.length > 1 ? (0,phrases/* count */.U9)(problems.length, 'problem') : 'this problem'}.`;
    return { ...report, headline, details: problems, advice: fixes };
}
/** The fields that say which limits held. */
function underPlan(report, plan, hasGroup) {
    return {
        ...report,
        enforced: hasGroup && report.mode === 'enforce',
        limits: plan.limits,
        measured: plan.measured,
        memory: { ...report.memory, boundBytes: plan.memoryBound },
        processes: { ...report.processes, bound: plan.processBound },
    };
}
function buildReport(record, plan, outcome, hasGroup) {
    const { verdict, exitCode } = (0,report_verdict/* decideVerdict */.AU)(outcome, record.options);
    const facts = { verdict, outcome, plan, options: record.options, via: record.via };
    const suggested = (0,suggest/* suggest */.ZA)(facts);
    const report = underPlan(blankReport(record), plan, hasGroup);
    return {
        ...report,
        verdict,
        exitCode,
        command: outcome.exit,
        exceeded: exceededLimits(facts).map(({ name }) => name),
        memory: {
            ...report.memory,
            peakBytes: outcome.peakMemory,
            neededBytes: outcome.neededMemory,
            neededIsLowerBound: (0,suggest/* isNeedCutShort */.BP)(facts),
            alongsideBytes: outcome.neededAlongside,
            peakSwapBytes: outcome.peakSwap,
            peakTmpfsBytes: outcome.peakTmpfs,
            oomKills: outcome.oom?.kills ?? null,
            groupKills: outcome.oom?.groupKills ?? null,
            oomOwner: outcome.oom?.owner ?? null,
            thrashSeconds: Math.round(outcome.thrashSeconds),
        },
        processes: {
            ...report.processes,
            peak: outcome.peakProcesses,
            deniedForks: outcome.forks?.denied ?? null,
            denialOwner: outcome.forks?.owner ?? null,
            largest: outcome.largest,
            likelyVictim: (0,report_verdict/* wasOomKilled */._H)(outcome) ? (outcome.likelyVictim?.name ?? null) : null,
        },
        cpu: {
            seconds: toMilliseconds(outcome.cpu.seconds),
            throttledSeconds: toMilliseconds(outcome.cpu.throttledSeconds),
        },
        durationSeconds: toMilliseconds(outcome.durationSeconds),
        suggested,
        timeline: outcome.timeline,
        headline: headlineOf(facts),
        details: detailsOf(facts),
        warnings: [...record.warnings, ...warningsOf(facts)],
        advice: (0,advice/* adviceFor */.c)(facts, suggested),
    };
}


/***/ }),

/***/ 9032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ thrashed),
/* harmony export */   Y: () => (/* binding */ workedOutside)
/* harmony export */ });
/** Shorter spells are common while a large program loads. */
const thrashed = ({ thrashSeconds }) => thrashSeconds >= 2;
const workedOutside = ({ movedOut, outsideDaemons }) => movedOut.length + outsideDaemons.length > 0;


/***/ }),

/***/ 3844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ labelOf)
/* harmony export */ });
const leaves = (value) => typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [String(value)];
/** By default, the name that GitHub shows for a leg: `build (linux, 20)`. */
function labelOf({ label, job, matrix }) {
    const values = leaves(matrix ?? {});
    return label ?? (job ?? 'command') + (values.length > 0 ? ` (${values.join(', ')})` : '');
}


/***/ }),

/***/ 4790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ limitsLine),
/* harmony export */   Zq: () => (/* binding */ nearLimitShare),
/* harmony export */   q7: () => (/* binding */ nearLimitWarning),
/* harmony export */   x1: () => (/* binding */ thrashingWarning)
/* harmony export */ });
/* harmony import */ var _plan_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8079);
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3772);
/* harmony import */ var _text_phrases__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6925);



const nearLimitShare = 0.9;
function limitsLine({ limits, measured }) {
    const [set, compared] = [(0,_plan_limits__WEBPACK_IMPORTED_MODULE_0__/* .describeLimits */ .Wm)(limits), (0,_plan_limits__WEBPACK_IMPORTED_MODULE_0__/* .describeLimits */ .Wm)(measured)];
    const parts = [
        set ? `Limits: ${set}.` : 'Measuring, with no limits set.',
        compared && `Comparing with: ${compared}.`,
    ];
    return parts.filter(Boolean).join(' ');
}
function nearLimitWarning(needed, { memoryBound }) {
    if (needed < nearLimitShare * memoryBound)
        return undefined;
    return `Memory is near its limit: ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(needed)} needed, ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(needed, memoryBound)} of ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(memoryBound)}.`;
}
function thrashingWarning(patienceSeconds) {
    const consequence = patienceSeconds ? ` It will be stopped if that lasts ${(0,_plan_units__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(patienceSeconds)}.` : '';
    return `The command is thrashing: it is at its memory limit and makes little progress.${consequence}`;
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

/***/ 1484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ isNeedCutShort),
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   ZN: () => (/* binding */ roundUpSize),
/* harmony export */   tS: () => (/* binding */ suggestProcessLimit)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);
/* harmony import */ var _case__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9032);
/* harmony import */ var _verdict__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(687);



/** Whether the workflow's own limit was hit, so that raising it would help. */
const isOurs = (owner) => owner?.kind === 'own' || owner?.kind === 'job';
/** Up to a figure that reads well, by at most a sixteenth. */
function roundUpSize(bytes) {
    const step = Math.max(_plan_units__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv, 2 ** (Math.floor(Math.log2(bytes)) - 4));
    return Math.max(4 * _plan_units__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv, Math.ceil(bytes / step) * step);
}
function suggestProcessLimit(peak) {
    return Math.ceil(Math.max(1.5 * peak, peak + 16) / 16) * 16;
}
function isNeedCutShort({ verdict, outcome }) {
    return (0,_verdict__WEBPACK_IMPORTED_MODULE_1__/* .wasOomKilled */ ._H)(outcome) || verdict === 'stalled';
}
/** A command that did not finish has not shown what it needs, so it gets a figure only for the limit that stopped it. */
function suggest(facts) {
    const { verdict, outcome, plan } = facts;
    if ((0,_case__WEBPACK_IMPORTED_MODULE_2__/* .workedOutside */ .Y)(outcome))
        return { memoryBytes: null, maxProcesses: null };
    const hasFinished = verdict === 'passed' || verdict === 'over-budget';
    const cap = plan.limits['max-processes']?.value;
    const wasCapped = cap !== undefined && isOurs(outcome.forks?.owner);
    let maxProcesses = hasFinished && outcome.peakProcesses ? suggestProcessLimit(outcome.peakProcesses) : null;
    if (wasCapped && (hasFinished || verdict === 'process-limit'))
        maxProcesses = suggestProcessLimit((4 * cap) / 3);
    return { memoryBytes: suggestMemory(facts, hasFinished), maxProcesses };
}
function suggestMemory(facts, hasFinished) {
    const { outcome, plan } = facts;
    if (isNeedCutShort(facts) || (hasFinished && (0,_case__WEBPACK_IMPORTED_MODULE_2__/* .thrashed */ .W)(outcome))) {
        const limit = Math.min(plan.limits.memory?.value ?? Infinity, plan.limits['memory-high']?.value ?? Infinity);
        const wasOurLimit = (0,_verdict__WEBPACK_IMPORTED_MODULE_1__/* .wasOomKilled */ ._H)(outcome) ? isOurs(outcome.oom?.owner) : limit <= plan.memoryBound;
        return wasOurLimit
            ? roundUpSize(2 * Math.max(plan.limits.memory?.value ?? limit, outcome.neededMemory ?? 0))
            : null;
    }
    if (!hasFinished || outcome.neededMemory === null)
        return null;
    // Program code is file cache, but without room for it a command thrashes.
    return roundUpSize(1.25 * (outcome.neededMemory + outcome.neededAlongside) + outcome.mappedFiles);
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

/***/ 9272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iP: () => (/* binding */ announce),
  g7: () => (/* binding */ execute),
  qt: () => (/* binding */ startRecord)
});

// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
// EXTERNAL MODULE: ./src/report/build.ts + 2 modules
var build = __webpack_require__(683);
// EXTERNAL MODULE: ./src/report/live.ts
var live = __webpack_require__(4790);
// EXTERNAL MODULE: ./src/cgroup/group.ts
var group = __webpack_require__(6863);
// EXTERNAL MODULE: ./src/cgroup/members.ts
var members = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/cgroup/names.ts
var names = __webpack_require__(7636);
// EXTERNAL MODULE: ./src/cgroup/sweep.ts
var sweep = __webpack_require__(32);
// EXTERNAL MODULE: ./src/proc/identity.ts
var identity = __webpack_require__(772);
// EXTERNAL MODULE: ./src/report/label.ts
var label = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/host/programs.ts
var programs = __webpack_require__(629);
// EXTERNAL MODULE: ./src/proc/read.ts
var read = __webpack_require__(2958);
// EXTERNAL MODULE: ./src/run/marker.ts
var run_marker = __webpack_require__(7767);
;// CONCATENATED MODULE: ./src/run/launch-line.ts



// The launcher is a shell, because Node can't run code between fork and exec. Its descriptors:
// 3 leads to the supervisor, 4 is the group's `cgroup.procs`, and 5 holds the real stderr.
const readyLine = 'ready\n';
/** Stays outside the group, and kills it if the supervisor goes without a word. The double fork hides it from `wait`. */
const watchdog = `( (
  trap '' HUP INT QUIT TERM TSTP
  read -r _ <&3 || echo 1 >"$1/cgroup.kill" ||
    while kill -9 $(find "$1" -name cgroup.procs -exec cat {} +); do :; done
) </dev/null >/dev/null 2>&1 5>&- & )`;
const prologue = `exec 5>&2 2>&3 && ${watchdog} && exec 4>"$1/cgroup.procs" && shift`;
/** Confirming comes after entering, and fails if nobody listens: so no command starts unlimited or unwatched. */
function entry(nofile) {
    // Inherited, -1000 would make the command immune to OOM kills.
    const isImmune = (0,read/* readProcessFile */.Qh)('self', 'oom_score_adj')?.trim() === '-1000';
    return [
        'echo 0 >&4',
        ...(isImmune ? ['echo 0 >/proc/self/oom_score_adj'] : []),
        `printf '${readyLine}' >&3`,
        'exec 2>&5 3>&- 4>&- 5>&-',
        ...(nofile ? [`ulimit -n ${nofile}`] : []),
        'exec "$@"',
    ].join(' && ');
}
/** A shell adds, drops and rewrites variables. So they pass through it under numbers, and `env` restores them. */
function withExactEnvironment({ argv, env }) {
    // `env` would take a program whose path holds `=` for an assignment.
    const program = argv[0]?.includes('=') ? ['nice', '-n', '0', ...argv] : argv;
    if (!(0,programs/* canEnvSplit */.o5)()) {
        const { [run_marker/* markerVariable */.n]: marker, ...rest } = env;
        return { argv: ['env', `${run_marker/* markerVariable */.n}=${marker}`, ...program], env: rest };
    }
    const entries = Object.entries(env).map(([name, value], index) => [`E${index}`, `${name}=${value}`]);
    const references = entries.map(([carrier]) => `\${${carrier}}`).join(' ');
    return { argv: [programs/* envProgram */.SM, '-S', `-i -- ${references}`, ...program], env: Object.fromEntries(entries) };
}
function launchLine(command, group, nofile, seal) {
    const { argv, env } = withExactEnvironment(command);
    const stages = seal.length === 0
        ? [`${prologue} && ${entry(nofile)}`, 'limit-action', group]
        : [`${prologue} && exec "$@"`, 'limit-action', group, ...seal, '/bin/sh', '-c', entry(nofile), 'limit-action'];
    return { argv: ['/bin/sh', '-c', ...stages, ...argv], env, cwd: command.cwd };
}

;// CONCATENATED MODULE: ./src/run/child.ts




const exitCodeOf = (signal) => 128 + external_node_os_.constants.signals[signal];
/** The command's first process. Output goes straight to our own stdout and stderr, never through Node. */
class Child {
    /** Resolves once the command is under way, or with what went wrong. */
    started;
    exited;
    process;
    channel;
    constructor({ argv: [program = '', ...args], cwd, env }, hasLauncher, ownSession) {
        this.process = (0,external_node_child_process_.spawn)(program, args, {
            cwd,
            env,
            detached: ownSession,
            stdio: ['inherit', 'inherit', 'inherit', ...(hasLauncher ? ['pipe'] : [])],
        });
        this.channel = this.process.stdio?.[3]?.on('error', () => { });
        this.exited = new Promise((resolve) => {
            this.process.once('exit', (code, signal) => resolve({ code: signal ? exitCodeOf(signal) : (code ?? 1), signal }));
        });
        this.started = new Promise((resolve) => {
            this.process.on('error', (error) => resolve((0,errors/* errorMessage */.g)(error)));
            if (!this.channel)
                this.process.once('spawn', () => resolve(undefined));
            let said = '';
            this.channel?.on('data', (chunk) => {
                said += chunk;
                if (said.endsWith(readyLine))
                    resolve(undefined);
            });
            // Only when the watchdog has let go of the channel have we heard all.
            this.channel?.once('close', () => resolve(said.trim() || 'the launcher ended early'));
            this.exited.then(() => setImmediate(() => said.endsWith(readyLine) || this.channel?.end()));
        });
    }
    /** Undefined once it has ended, when the pid may be another's. */
    get pid() {
        return this.process.exitCode === null && this.process.signalCode === null ? this.process.pid : undefined;
    }
    /** Sends the watchdog home, and stops waiting for a process that even SIGKILL did not end. */
    release() {
        if (this.channel?.writable)
            this.channel.end('done\n');
        if (this.pid !== undefined)
            this.process.unref();
    }
}

// EXTERNAL MODULE: ./src/cgroup/blame.ts
var blame = __webpack_require__(3615);
// EXTERNAL MODULE: ./src/cgroup/counters.ts
var counters = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/cgroup/memory.ts
var cgroup_memory = __webpack_require__(2281);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/proc/daemons.ts


/** Tools whose client hands the work to a server. Command lines are matched, never kept. */
const tools = [
    { tool: 'Docker', client: /^docker(-compose|-buildx)?$/, server: /^[^\0]*dockerd(\0|$)/, mayBeRemote: true },
    { tool: 'sccache', client: /^sccache$/, server: /^[^\0]*sccache(\0--start-server)?\0?$/ },
    {
        tool: 'Gradle',
        client: /^java$/,
        clientArguments: /gradle-(wrapper|launcher|gradle-cli-main)/,
        server: /GradleDaemon/,
    },
    { tool: 'Bazel', client: /^bazel(isk|-real)?$/, server: /^bazel\(/ },
];
function toolOfClient(pid, name) {
    const match = tools.find(({ client }) => client.test(name));
    if (!match?.clientArguments)
        return match?.tool;
    const commandLine = (0,read/* readProcessFile */.Qh)(pid, 'cmdline') ?? '';
    return match.clientArguments.test(commandLine) && !match.server.test(commandLine) ? match.tool : undefined;
}
/** Of the tools whose client was seen, those with no server among the processes that `isInside` accepts. */
function toolsServedOutside(seen, isInside) {
    if (seen.size === 0)
        return [];
    const processes = (0,external_node_fs_.readdirSync)('/proc')
        .map(Number)
        .filter(Number.isInteger)
        .map((pid) => ({ pid, commandLine: (0,read/* readProcessFile */.Qh)(pid, 'cmdline') ?? '' }));
    return tools.flatMap(({ tool, server, mayBeRemote }) => {
        if (!seen.has(tool))
            return [];
        const servers = processes.filter(({ commandLine }) => server.test(commandLine));
        return !servers.some(({ pid }) => isInside(pid)) && (mayBeRemote || servers.length > 0) ? tool : [];
    });
}

;// CONCATENATED MODULE: ./src/measure/culprits.ts
const mostRemembered = 64;
const mostShown = 8;
const bySize = (a, b) => b.totalBytes - a.totalBytes;
/** Remembers what stood out in each look at the group's processes. */
class Culprits {
    largestMappedBytes = 0;
    /** The largest process of the latest look: the one that the kernel would pick. */
    likelyVictim = null;
    /** The look that had the most threads. */
    busiest = { processes: 0, threads: 0 };
    families = new Map();
    add(processes) {
        if (processes.length === 0)
            return;
        const seen = new Map();
        let threads = 0;
        this.likelyVictim = null;
        for (const { name, residentBytes, ...usage } of processes) {
            const family = seen.get(name) ?? { name, count: 0, threads: 0, totalBytes: 0, largestBytes: 0 };
            family.count += 1;
            family.threads += usage.threads;
            family.totalBytes += residentBytes;
            family.largestBytes = Math.max(family.largestBytes, usage.peakResidentBytes);
            seen.set(name, family);
            threads += usage.threads;
            this.largestMappedBytes = Math.max(this.largestMappedBytes, usage.mappedFileBytes);
            if (residentBytes > (this.likelyVictim?.bytes ?? 0))
                this.likelyVictim = { name, bytes: residentBytes };
        }
        if (threads > this.busiest.threads)
            this.busiest = { processes: processes.length, threads };
        for (const family of seen.values())
            this.remember(family);
        if (this.families.size > mostRemembered) {
            this.families = new Map(this.largest(mostRemembered / 2).map((family) => [family.name, family]));
        }
    }
    largest(most = mostShown) {
        return [...this.families.values()].sort(bySize).slice(0, most);
    }
    remember(family) {
        const known = this.families.get(family.name) ?? family;
        const largestBytes = Math.max(known.largestBytes, family.largestBytes);
        this.families.set(family.name, { ...(family.totalBytes > known.totalBytes ? family : known), largestBytes });
    }
}

// EXTERNAL MODULE: ./src/plan/units.ts
var units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/proc/usage.ts
var proc_usage = __webpack_require__(3627);
;// CONCATENATED MODULE: ./src/run/census.ts






// A look costs in step with the number of processes, so the pause after it does too.
const pausePerProcess = 0.05;
const pausePerProcessWhileGrowing = 0.005;
/** Looks at the group's processes now and then, and sooner when memory has grown. */
class Census {
    group;
    onChildElsewhere;
    culprits = new Culprits();
    /** Tools seen that may hand their work to a daemon. */
    clients = new Set();
    last = { seconds: -Infinity, processes: 0 };
    mostNeeded = 0;
    constructor(group, onChildElsewhere) {
        this.group = group;
        this.onChildElsewhere = onChildElsewhere;
    }
    takeIfDue(seconds, needed) {
        const hasGrown = needed > Math.max(1.1 * this.mostNeeded, this.mostNeeded + 2 * units/* MiB */.lv);
        const pause = hasGrown
            ? this.last.processes * pausePerProcessWhileGrowing
            : Math.max(Math.min(1, this.last.seconds), this.last.processes * pausePerProcess);
        if (seconds - this.last.seconds < pause)
            return;
        const pids = new Set((0,members/* processesBelow */.RV)(this.group));
        const usages = [...pids].flatMap((pid) => {
            const usage = (0,proc_usage/* readUsage */.k)(pid);
            const tool = usage && toolOfClient(pid, usage.name);
            if (tool)
                this.clients.add(tool);
            for (const child of (0,read/* childrenOf */.LU)(pid))
                if (!pids.has(child))
                    this.onChildElsewhere(child);
            return usage ?? [];
        });
        this.culprits.add(usages);
        this.last = { seconds, processes: pids.size };
        this.mostNeeded = Math.max(this.mostNeeded, needed);
    }
}

// EXTERNAL MODULE: ./src/cgroup/files.ts
var files = __webpack_require__(8479);
// EXTERNAL MODULE: ./src/cgroup/tree.ts
var tree = __webpack_require__(7866);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/cgroup/tripwire.ts



/** Calls back when a limit may have changed, or a process may have moved. The caller also polls. */
class Tripwire {
    top;
    leaf;
    onArrival;
    watchers = [];
    neighbours = new Map();
    constructor(top, leaf, onArrival) {
        this.top = top;
        this.leaf = leaf;
        this.onArrival = onArrival;
        this.watchers.push(tryToWatch(top, (event) => event === 'rename' && this.refresh()));
        this.watchNewNeighbours();
    }
    watchSettings({ path, settings }, onChange) {
        const files = Object.keys(settings).map((file) => `${path}/${file}`);
        // Switching a controller off and on again resets our limit, and only the parent's file tells.
        files.push(`${(0,external_node_path_.dirname)(path)}/cgroup.subtree_control`);
        this.watchers.push(...files.map((file) => tryToWatch(file, onChange)));
    }
    /** A process may have entered a new group before we could watch it. */
    refresh() {
        for (const group of this.watchNewNeighbours())
            this.onArrival(group);
    }
    close() {
        for (const watcher of [...this.watchers, ...this.neighbours.values()])
            watcher?.close();
    }
    watchNewNeighbours() {
        const below = (group) => group === this.leaf ? [] : [group, ...(0,files/* childGroups */.VO)(group).flatMap(below)];
        const groups = below(this.top);
        for (const [group, watcher] of this.neighbours) {
            if (groups.includes(group))
                continue;
            watcher?.close();
            this.neighbours.delete(group);
        }
        const added = groups.filter((group) => !this.neighbours.has(group));
        for (const group of added) {
            this.neighbours.set(group, tryToWatch(`${group}/cgroup.procs`, () => this.onArrival(group)));
        }
        return added;
    }
}
function tryToWatch(path, listener) {
    try {
        const watcher = (0,external_node_fs_.watch)(path, listener);
        return watcher.on('error', () => watcher.close());
    }
    catch {
        // The group is gone, or the user is out of inotify watches.
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/guard.ts










const mostNames = 8;
/** Notices a changed limit, and processes that leave the group. */
class Guard {
    site;
    leaf;
    onTampering;
    tampering = null;
    /** Names of processes that left the delegated subtree, which takes privilege, as `sudo -i` has. */
    movedOut = new Set();
    tripwire;
    limited;
    hideouts = new Set();
    earlyArrivals = [];
    child;
    constructor(site, leaf, onTampering) {
        this.site = site;
        this.leaf = leaf;
        this.onTampering = onTampering;
        this.limited = site.job ? [leaf, site.job] : [leaf];
        this.tripwire = new Tripwire(site.place.top, leaf.path, (group) => this.inspect(group));
        for (const group of this.limited)
            this.tripwire.watchSettings(group, () => this.checkSettings());
    }
    /** Until now, the launcher was rightly outside the group. */
    follow(child) {
        this.child = child;
        for (const group of this.earlyArrivals)
            this.inspect(group);
    }
    patrol() {
        this.checkSettings();
        this.tripwire.refresh();
        if (this.child?.pid)
            this.checkDescendant(this.child.pid);
    }
    /** For a process known to stem from the command. */
    checkDescendant(pid) {
        const group = this.groupOf(pid);
        if (group === undefined || (0,files/* contains */.gR)(this.leaf.path, group))
            return;
        if ((0,files/* contains */.gR)(this.site.place.top, group)) {
            this.hideouts.add(group);
            (0,identity/* signalProcess */.a7)(pid, 'SIGKILL');
            this.report(`a process moved itself to ${(0,quote/* quote */.hD)((0,tree/* cgroupPathAt */.JX)(this.site.place.tree, group))}`);
            return;
        }
        const name = (0,proc_usage/* readUsage */.k)(pid)?.name;
        if (name !== undefined && this.movedOut.size < mostNames)
            this.movedOut.add(name);
    }
    isInside(pid) {
        return (0,files/* contains */.gR)(this.site.job?.path ?? this.leaf.path, this.groupOf(pid) ?? '');
    }
    /** Also ends what the strays started, until none is left. */
    finish() {
        this.patrol();
        for (const group of this.hideouts) {
            const killed = new Set();
            const survivors = () => (0,members/* processesIn */.rD)(group).filter((pid) => !killed.has(pid) && this.isMarked(pid));
            for (let round = 0, pids = survivors(); pids.length > 0 && round < 100; round++, pids = survivors()) {
                for (const pid of pids)
                    (0,identity/* signalProcess */.a7)(pid, 'SIGKILL');
                for (const pid of pids)
                    killed.add(pid);
            }
        }
    }
    close() {
        this.tripwire.close();
    }
    checkSettings() {
        const change = this.limited.map(group/* findChange */.YC).find(Boolean);
        if (change)
            this.report(change);
    }
    inspect(group) {
        if (!this.child) {
            this.earlyArrivals.push(group);
            return;
        }
        // The first process is looked up by pid, since a zombie is in no list.
        if (this.child.pid)
            this.checkDescendant(this.child.pid);
        for (const pid of (0,members/* processesIn */.rD)(group))
            if (this.cameFromCommand(pid, group))
                this.checkDescendant(pid);
    }
    cameFromCommand(pid, group) {
        const parent = (0,read/* readStat */.BV)(pid)?.parent;
        if (!parent)
            return false;
        const parentGroup = this.groupOf(parent) ?? '';
        if ((0,files/* contains */.gR)(this.leaf.path, parentGroup))
            return true;
        // A daemon such as sccache starts workers in its own group with the command's environment. They did not move.
        return (parent === 1 || parentGroup !== group) && this.isMarked(pid);
    }
    isMarked(pid) {
        return (0,files/* contains */.gR)(this.leaf.path, (0,run_marker/* parseMarker */.g)((0,read/* variableOf */.Qn)(pid, run_marker/* markerVariable */.n))?.group ?? '');
    }
    groupOf(pid) {
        return (0,tree/* groupAt */.DL)(this.site.place.tree, (0,read/* cgroupPathOf */.bU)(pid));
    }
    report(tampering) {
        if (this.tampering)
            return;
        this.tampering = tampering;
        this.onTampering();
    }
}

;// CONCATENATED MODULE: ./src/measure/need.ts

const emptySample = {
    resident: 0,
    swap: 0,
    cache: 0,
    tmpfs: 0,
    mappedFiles: 0,
    recentPeak: null,
    faultedBytes: 0,
    reclaimedBytes: 0,
    majorFaults: 0,
    refaults: 0,
};
const steadyCache = 4 * units/* MiB */.lv;
/** The most memory that was needed between two samples. The kernel's peak shows spikes that fell between them. */
function neededBetween(before, after) {
    const now = after.resident + after.swap;
    if (after.recentPeak === null)
        return now;
    // Cache that the spike itself pushed out was no part of the peak.
    const reclaimed = after.reclaimedBytes - before.reclaimedBytes;
    const spike = after.recentPeak - Math.max(after.cache, before.cache - reclaimed);
    if (reclaimed === 0 && Math.abs(after.cache - before.cache) < steadyCache)
        return Math.max(now, spike);
    // With files coming and going, the peak may be cache that is gone again. A real spike leaves page faults.
    const faulted = after.faultedBytes - before.faultedBytes;
    return Math.max(now, Math.min(spike, before.resident + faulted));
}

;// CONCATENATED MODULE: ./src/measure/stall.ts
const windowSeconds = 3;
/** Pressure alone can't tell: healthy file I/O shows as much of it as thrashing does. */
function isThrashing(before, after, cpuLimit) {
    const rate = (key) => (after[key] - before[key]) / (after.seconds - before.seconds);
    if (after.fullness < 0.85 || rate('userSeconds') >= 0.25 * Math.min(1, cpuLimit))
        return false;
    if (rate('majorFaults') > 20 && after.refaults > before.refaults)
        return true;
    if (after.blockedSeconds === null || before.blockedSeconds === null) {
        return after.fullness > 1 && after.throttlings > before.throttlings;
    }
    return (after.blockedSeconds - before.blockedSeconds) / (after.seconds - before.seconds) > 0.8;
}
class StallClock {
    cpuLimit;
    /** Without a break, up to now. */
    currentSeconds = 0;
    totalSeconds = 0;
    window = [];
    constructor(cpuLimit) {
        this.cpuLimit = cpuLimit;
    }
    add(now) {
        const previous = this.window.at(-1);
        while (now.seconds - (this.window[1]?.seconds ?? Infinity) >= windowSeconds)
            this.window.shift();
        const start = this.window[0];
        this.window.push(now);
        if (!previous || !start)
            return;
        const elapsed = isThrashing(start, now, this.cpuLimit) ? now.seconds - previous.seconds : 0;
        this.currentSeconds = elapsed > 0 ? this.currentSeconds + elapsed : 0;
        this.totalSeconds += elapsed;
    }
}

;// CONCATENATED MODULE: ./src/measure/timeline.ts
const mostPoints = 120;
/** Stays the same size for a run of any length, by doubling its step. */
class Timeline {
    stepSeconds = 0.1;
    points = [];
    add(seconds, bytes) {
        while (seconds >= this.stepSeconds * mostPoints) {
            const fine = this.points;
            this.points = fine.flatMap((value, index) => (index % 2 ? [] : Math.max(value, fine[index + 1] ?? 0)));
            this.stepSeconds *= 2;
        }
        const index = Math.floor(seconds / this.stepSeconds);
        while (this.points.length < index)
            this.points.push(this.points.at(-1) ?? 0);
        this.points[index] = Math.max(this.points[index] ?? 0, bytes);
    }
    data() {
        return { stepSeconds: this.stepSeconds, neededBytes: this.points };
    }
}

;// CONCATENATED MODULE: ./src/run/memory-watch.ts






/** Keeps the memory figures of one group up to date. */
class MemoryWatch {
    group;
    site;
    plan;
    /** Null until it has been seen. */
    needed = null;
    neededAlongside = 0;
    mappedFiles = 0;
    peakTmpfs = null;
    peakSwap = null;
    latest = emptySample;
    timeline = new Timeline();
    stall;
    gauge;
    alongside = 0;
    constructor(group, site, plan) {
        this.group = group;
        this.site = site;
        this.plan = plan;
        this.gauge = cgroup_memory/* MemoryGauge */.p.open(group, site.hasSwap && plan.limits.swap?.value !== 0);
        this.stall = new StallClock(Math.min(plan.limits.cpus?.value ?? 1, site.enclosing.cpus?.value ?? 1));
    }
    sample(seconds, isRunning) {
        const sample = this.read();
        // Without the kernel's peak, a command that has ended leaves nothing to go by.
        if (!sample || (!isRunning && sample.recentPeak === null && this.needed === null))
            return;
        const needed = neededBetween(this.latest, sample);
        this.latest = sample;
        this.needed = Math.max(this.needed ?? 0, needed);
        this.mappedFiles = Math.max(this.mappedFiles, sample.mappedFiles);
        this.peakTmpfs = Math.max(this.peakTmpfs ?? 0, sample.tmpfs);
        this.peakSwap = Math.max(this.peakSwap ?? 0, sample.swap);
        this.timeline.add(seconds, needed);
    }
    /** In job mode, what the other steps left running shares the limit. */
    measureAlongside() {
        const job = this.site.job && (0,cgroup_memory/* readMemoryStat */.c3)(this.site.job.path);
        const own = job && (0,cgroup_memory/* readMemoryStat */.c3)(this.group);
        if (!job || !own)
            return;
        this.alongside = Math.max(0, job.resident - own.resident);
        this.neededAlongside = Math.max(this.neededAlongside, this.alongside);
    }
    checkProgress(seconds) {
        const high = Math.min(this.plan.limits['memory-high']?.value ?? Infinity, this.site.enclosing['memory-high']?.value ?? Infinity);
        const { resident, majorFaults, refaults } = this.latest;
        const fullness = (resident + this.alongside) / Math.min(high, this.plan.memoryBound);
        this.stall.add({ seconds, fullness, majorFaults, refaults, ...(0,counters/* readProgress */.gQ)(this.group) });
    }
    close() {
        this.gauge?.close();
        this.gauge = undefined;
    }
    read() {
        try {
            return this.gauge?.sample();
        }
        catch (error) {
            // The controller was switched off, which the guard reports.
            if (!(0,files/* isAbsence */.Md)(error))
                throw error;
            this.close();
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/run/observer.ts








const firstPause = 25;
const samplePause = 100;
const patrolSeconds = 1;
/** Watches a group from before its command starts until it is empty. */
class Observer {
    run;
    blame;
    guard;
    census;
    memory;
    warned = { nearLimit: false, thrashing: false };
    timer;
    startedAt = 0;
    lastPatrol = 0;
    outsideDaemons = [];
    constructor(run) {
        this.run = run;
        const { leaf, site, plan, stopper } = run;
        this.blame = new blame/* Blame */.O(site.place.tree, leaf.path);
        this.memory = new MemoryWatch(leaf.path, site, plan);
        this.guard = new Guard(site, leaf, () => stopper.kill());
        this.census = new Census(leaf.path, (pid) => this.guard.checkDescendant(pid));
    }
    start(child) {
        this.startedAt = process.uptime();
        this.guard.follow(child);
        this.schedule(firstPause);
    }
    /** For when the command's first process has ended. */
    stop() {
        this.memory.sample(this.seconds(), false);
        this.memory.measureAlongside();
        this.guard.finish();
        this.close();
        this.outsideDaemons = toolsServedOutside(this.census.clients, (pid) => this.guard.isInside(pid));
        if (!this.blame.oomKills()?.kills)
            this.warnNearLimit();
    }
    close() {
        clearTimeout(this.timer);
        this.memory.close();
        this.guard.close();
    }
    /** Whether the kernel or the guard has ended the run, so that nothing of it may live on. */
    isDoomed() {
        const oom = this.run.options['on-oom'] === 'fail' ? this.blame.oomKills() : null;
        return this.guard.tampering !== null || (oom?.owner != null && oom.owner.kind !== 'nested');
    }
    observations(isEmpty) {
        const { memory, guard } = this;
        const { culprits } = this.census;
        const group = this.run.leaf.path;
        const peaks = (0,counters/* readPeaks */.hl)(group);
        return {
            peakMemory: peaks.memory,
            neededMemory: memory.needed,
            neededAlongside: memory.neededAlongside,
            mappedFiles: Math.max(memory.mappedFiles, culprits.largestMappedBytes),
            peakSwap: peaks.swap ?? memory.peakSwap,
            peakTmpfs: memory.peakTmpfs,
            tmpfsLeft: isEmpty && memory.peakTmpfs ? ((0,cgroup_memory/* readMemoryStat */.c3)(group)?.tmpfs ?? null) : null,
            thrashSeconds: memory.stall.totalSeconds,
            oom: this.blame.oomKills(),
            forks: this.blame.forkDenials(),
            peakProcesses: peaks.processes,
            cpu: (0,counters/* readCpu */.jl)(group),
            timeline: memory.needed === null ? null : memory.timeline.data(),
            largest: culprits.largest(),
            likelyVictim: culprits.likelyVictim,
            busiest: culprits.busiest,
            movedOut: [...guard.movedOut],
            outsideDaemons: this.outsideDaemons,
            tampering: guard.tampering,
        };
    }
    seconds() {
        return process.uptime() - this.startedAt;
    }
    schedule(pause) {
        this.timer = setTimeout(() => {
            this.tick();
            this.schedule(Math.min(2 * pause, samplePause));
        }, pause);
    }
    tick() {
        const seconds = this.seconds();
        this.memory.sample(seconds, true);
        this.census.takeIfDue(seconds, this.memory.latest.resident);
        this.warnNearLimit();
        if (seconds - this.lastPatrol < patrolSeconds)
            return;
        this.lastPatrol = seconds;
        this.guard.patrol();
        this.blame.forkDenials();
        // A process that is immune to the OOM killer survives even a whole-group kill.
        if (this.isDoomed())
            this.run.stopper.kill();
        this.memory.measureAlongside();
        this.memory.checkProgress(seconds);
        this.checkStall();
    }
    warnNearLimit() {
        const needed = (this.memory.needed ?? 0) + this.memory.neededAlongside;
        const warning = !this.warned.nearLimit && (0,live/* nearLimitWarning */.q7)(needed, this.run.plan);
        if (!warning)
            return;
        this.warned.nearLimit = true;
        this.run.warn(warning);
    }
    checkStall() {
        const { options, stopper, warn } = this.run;
        const patience = options.mode === 'enforce' ? options['stall-timeout'] : undefined;
        const stalledFor = this.memory.stall.currentSeconds;
        if (!this.warned.thrashing && stalledFor >= Math.min(10, (patience ?? Infinity) / 2)) {
            this.warned.thrashing = true;
            warn((0,live/* thrashingWarning */.x1)(patience));
        }
        else if (patience !== undefined && stalledFor >= patience) {
            // It has no memory in which to handle a gentler signal.
            stopper.begin({ reason: 'stalled' }, 'SIGKILL');
        }
    }
}

// EXTERNAL MODULE: ./src/run/seal.ts
var run_seal = __webpack_require__(1652);
;// CONCATENATED MODULE: ./src/run/limited.ts













// Time for a `tee` behind `exec > >(...)` to write its last lines.
const leftoverGrace = 500;
const emptyingTimeWhenCancelled = 1000;
/** Runs the command in a group of its own, and leaves nothing behind but what it was told to keep. */
async function runLimited(run, site) {
    const { request, plan, sink, stopper } = run;
    const { options } = request;
    const seal = options.seal ? (0,run_seal/* sealPrefix */.S)(site.place.tree) : [];
    const name = (0,names/* newGroupName */.L6)('run', options.leftovers === 'keep' ? request.keeper : undefined);
    const path = `${site.job?.path ?? site.place.parent}/${name}`;
    const marker = { group: path, label: (0,label/* labelOf */.W)(request.origin), limits: plan.limits };
    const command = { ...run.command, env: { ...run.command.env, [run_marker/* markerVariable */.n]: JSON.stringify(marker) } };
    sink.holding?.(path);
    const leaf = (0,group/* createGroup */.wj)(path, {
        limits: plan.limits,
        enclosing: site.enclosing,
        killsTogether: options['on-oom'] === 'fail',
    });
    let observer;
    let child;
    let isKept = false;
    try {
        observer = new Observer({ leaf, site, plan, options, stopper, warn: sink.warning });
        child = new Child(launchLine(command, path, plan.limits.nofile?.value, seal), true, !run.sharesTerminal);
        const startedAt = process.uptime();
        stopper.aimAt(signaller(path, child), options.timeout);
        const failure = await child.started;
        if (failure && !stopper.stop) {
            throw new refusal/* Refusal */.P_([`The command could not be started in its group: ${(0,quote/* quote */.hD)(failure)}.`], options.seal ? [run_seal/* sealFix */.p] : []);
        }
        observer.start(child);
        const exit = await Promise.race([child.exited, stopper.gaveUp]);
        const durationSeconds = process.uptime() - startedAt;
        const stop = stopper.finish(exit);
        const mayLiveOn = (0,members/* isPopulated */.dI)(path) && !stop && !observer.isDoomed();
        if (mayLiveOn && options.leftovers === 'kill')
            await (0,members/* waitUntilEmpty */.nn)(path, leftoverGrace);
        observer.stop();
        const count = mayLiveOn && !observer.isDoomed() ? (0,members/* processesBelow */.RV)(path).length : 0;
        isKept = count > 0 && options.leftovers === 'keep';
        // A failure here is told when the group can't be removed.
        if (!isKept)
            await (0,members/* emptyGroup */.BS)(path, stop?.reason === 'cancelled' ? emptyingTimeWhenCancelled : undefined).catch(() => { });
        return { ...observer.observations(!isKept), exit, stop, durationSeconds, leftovers: { count, kept: isKept } };
    }
    finally {
        observer?.close();
        if (!isKept)
            await discard(path, run);
        child?.release();
    }
}
function signaller(group, child) {
    return (signal) => {
        if (signal === 'SIGKILL')
            (0,members/* killAll */.E7)(group);
        // The first process may not have entered the group yet, or may have left it.
        const pids = new Set(signal === 'SIGKILL' ? [] : (0,members/* processesBelow */.RV)(group));
        if (child.pid)
            pids.add(child.pid);
        for (const pid of pids)
            (0,identity/* signalProcess */.a7)(pid, signal);
    };
}
async function discard(group, { sink }) {
    try {
        await (0,members/* emptyGroup */.BS)(group, 200);
        (0,members/* removeGroup */.Yp)(group);
        sink.holding?.(undefined);
    }
    catch (error) {
        sink.warning((0,sweep/* cleanUpFailure */.x7)(error));
    }
}

// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(4966);
;// CONCATENATED MODULE: ./src/run/stopper.ts


// The runner sends SIGINT, then SIGTERM after 7.5 s and SIGKILL after 10 s. The report must be out before that.
const terminateAfter = 2000;
const killAfter = 4000;
const giveUpAfter = 1000;
/** Ends a command early: on a signal to the supervisor, or when asked. The first reason is the one that counts. */
class Stopper {
    sharesTerminal;
    stop = null;
    hasTarget = false;
    /** Resolves if the command outlives SIGKILL, as one stuck in the kernel can. */
    gaveUp;
    giveUp = () => { };
    send = (_signal) => { };
    wasInterruptedAtTerminal = false;
    timers = [];
    constructor(sharesTerminal) {
        this.sharesTerminal = sharesTerminal;
        this.gaveUp = new Promise((resolve) => {
            this.giveUp = () => resolve({ code: exitCodeOf('SIGKILL'), signal: 'SIGKILL' });
        });
        // These stay until the process ends, so that a late signal can't cut the report short.
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(signal, () => this.onSignal(signal));
        if (sharesTerminal)
            process.on('SIGQUIT', () => { });
    }
    aimAt(send, timeoutSeconds) {
        this.send = send;
        this.hasTarget = true;
        if (timeoutSeconds)
            this.later(timeoutSeconds * 1000, () => this.begin({ reason: 'timed-out' }, 'SIGTERM'));
    }
    begin(stop, signal) {
        if (this.stop)
            return;
        this.stop = stop;
        this.send(signal);
        if (signal !== 'SIGTERM')
            this.later(terminateAfter, () => this.send('SIGTERM'));
        this.later(killAfter, () => this.kill());
    }
    kill() {
        this.send('SIGKILL');
        this.later(giveUpAfter, this.giveUp);
    }
    /** Returns why the command was stopped, if it was. Later signals change nothing. */
    finish(exit) {
        for (const timer of this.timers)
            clearTimeout(timer);
        this.send = () => { };
        const diedOfCtrlC = this.wasInterruptedAtTerminal && exit?.code === exitCodeOf('SIGINT');
        return this.stop ?? (diedOfCtrlC ? cancelledBy('SIGINT') : null);
    }
    onSignal(signal) {
        // Ctrl-C has reached the command too, and a shell or an editor may well live on.
        if (signal === 'SIGINT' && this.sharesTerminal && isInForeground())
            this.wasInterruptedAtTerminal = true;
        else if (this.stop)
            this.kill();
        else
            this.begin(cancelledBy(signal), signal);
    }
    later(milliseconds, action) {
        this.timers.push(setTimeout(action, milliseconds).unref());
    }
}
const cancelledBy = (signal) => ({ reason: 'cancelled', signal, exitCode: exitCodeOf(signal) });
function isInForeground() {
    const stat = (0,read/* readStat */.BV)('self');
    return !stat || stat.processGroup === stat.terminalForegroundGroup;
}
function hasTerminal() {
    return (0,read/* readStat */.BV)('self')?.terminalForegroundGroup !== -1;
}

;// CONCATENATED MODULE: ./src/measure/outcome.ts
const nothingObserved = {
    peakMemory: null,
    neededMemory: null,
    neededAlongside: 0,
    mappedFiles: 0,
    peakSwap: null,
    peakTmpfs: null,
    tmpfsLeft: null,
    thrashSeconds: 0,
    oom: null,
    forks: null,
    peakProcesses: null,
    cpu: { seconds: null, throttledSeconds: null },
    timeline: null,
    largest: [],
    likelyVictim: null,
    busiest: { processes: 0, threads: 0 },
    movedOut: [],
    outsideDaemons: [],
    tampering: null,
};

;// CONCATENATED MODULE: ./src/run/unlimited.ts





/** For `on-unsupported: warn`. A process group stands in for the cgroup, to stop the command by. */
async function runUnlimited({ request, command, stopper, sharesTerminal }) {
    const hasOwnGroup = !sharesTerminal && process.platform !== 'win32';
    const child = new Child(command, false, hasOwnGroup);
    const { pid } = child;
    const startedAt = process.uptime();
    const send = (signal) => {
        if (pid && (hasOwnGroup || child.pid))
            (0,identity/* signalProcess */.a7)(hasOwnGroup ? -pid : pid, signal);
    };
    stopper.aimAt(send, request.options.timeout);
    const failure = await child.started;
    if (failure)
        throw new refusal/* Refusal */.P_([`The command could not be started: ${(0,quote/* quote */.hD)(failure)}.`]);
    const exit = await Promise.race([child.exited, stopper.gaveUp]);
    const stop = stopper.finish(exit);
    if (stop || request.options.leftovers === 'kill')
        send('SIGKILL');
    child.release();
    return {
        ...nothingObserved,
        exit,
        stop,
        durationSeconds: process.uptime() - startedAt,
        leftovers: { count: 0, kept: false },
    };
}

;// CONCATENATED MODULE: ./src/run/execute.ts







/** The engine. Whatever goes wrong before the command starts comes back as a report of a refusal. */
async function execute(request, command, sink, getReady = prepare/* prepare */.i) {
    const record = startRecord(request);
    const recordingSink = {
        ...sink,
        warning(text) {
            record.warnings.push(text);
            sink.warning(text);
        },
    };
    const sharesTerminal = request.via === 'cli' && hasTerminal();
    const stopper = new Stopper(sharesTerminal);
    try {
        const { plan, site } = await getReady(request);
        if (stopper.stop)
            throw new refusal/* Refusal */.P_(['The run was cancelled before the command started.']);
        announce(plan, site !== undefined, recordingSink);
        const env = { ...command.env, LIMIT_JOBS: String(plan.parallelJobs) };
        const run = { request, command: { ...command, env }, plan, sink: recordingSink, stopper, sharesTerminal };
        sink.launching?.();
        const outcome = await (site ? runLimited(run, site) : runUnlimited(run));
        return (0,build/* buildReport */.FK)(record, plan, outcome, site !== undefined);
    }
    catch (error) {
        // Once the command has run, `refused` would be a lie.
        if (stopper.hasTarget && !(error instanceof refusal/* Refusal */.P_))
            throw error;
        return (0,build/* refusedReport */.lc)(record, (0,refusal/* asRefusal */.Zd)(error), stopper.finish(undefined));
    }
}
function startRecord({ options, origin, via }) {
    return { options, origin, via, startedAt: new Date(), warnings: [] };
}
function announce(plan, hasGroup, sink) {
    if (hasGroup)
        sink.info((0,live/* limitsLine */.Li)(plan));
    for (const notice of plan.notices)
        sink.notice(notice);
    for (const warning of plan.warnings)
        sink.warning(warning);
}


/***/ }),

/***/ 7767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ parseMarker),
/* harmony export */   n: () => (/* binding */ markerVariable)
/* harmony export */ });
/** Set for the command. It tells which run a process came from, and lets `status` name each limit's source. */
const markerVariable = 'LIMIT_ACTION_RUN';
function parseMarker(text) {
    try {
        const marker = JSON.parse(text ?? '');
        return typeof marker.group === 'string' && typeof marker.label === 'string' && marker.limits ? marker : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readOrigin)
/* harmony export */ });
const wholeNumber = (text) => (/^\d+$/.test(text ?? '') ? Number(text) : null);
/** Which run of which job this is, from the variables that GitHub sets. */
function readOrigin(label, matrix = null) {
    const { env } = process;
    return {
        label: label || null,
        workflow: env.GITHUB_WORKFLOW || null,
        job: env.GITHUB_JOB || null,
        matrix,
        step: env.GITHUB_ACTION || null,
        runId: wholeNumber(env.GITHUB_RUN_ID),
        attempt: wholeNumber(env.GITHUB_RUN_ATTEMPT),
    };
}


/***/ }),

/***/ 4966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33);
/* harmony import */ var _cgroup_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);
/* harmony import */ var _cgroup_group__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6863);
/* harmony import */ var _cgroup_sweep__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32);
/* harmony import */ var _host_facts__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8001);
/* harmony import */ var _host_limit_sources__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5826);
/* harmony import */ var _host_place__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7305);
/* harmony import */ var _host_refusals__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7401);
/* harmony import */ var _host_routes__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4434);
/* harmony import */ var _plan_limits__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8079);
/* harmony import */ var _plan_plan__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7805);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4079);
/* harmony import */ var _plan_wishes__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2964);













async function prepare(request) {
    const { options } = request;
    const wishes = await (0,_host_limit_sources__WEBPACK_IMPORTED_MODULE_5__/* .gatherWishes */ .RU)(options, request.via === 'cli' ? 'flag' : 'input', request.problems);
    if (options.mode === 'enforce' && (0,_plan_wishes__WEBPACK_IMPORTED_MODULE_12__/* .askedNames */ .r7)(wishes).length + (0,_plan_wishes__WEBPACK_IMPORTED_MODULE_12__/* .ceilingNames */ .qi)(wishes).length === 0) {
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_11__/* .Refusal */ .P_(['No limit is set. Give one, such as `memory` or `max-processes`, or use `mode: measure`.']);
    }
    let place;
    try {
        place = await (0,_host_routes__WEBPACK_IMPORTED_MODULE_8__/* .findPlace */ .P)(neededControllers(request, wishes), request.scopeAccess);
        return await prepareAt(place, wishes, request);
    }
    catch (error) {
        if (!(error instanceof _plan_refusal__WEBPACK_IMPORTED_MODULE_11__/* .Unsupported */ .O0) || options['on-unsupported'] === 'fail' || place?.scope)
            throw error;
        if ((0,_plan_wishes__WEBPACK_IMPORTED_MODULE_12__/* .ceilingNames */ .qi)(wishes).length > 0) {
            const binding = "`on-unsupported: warn` does not apply, because the runner's policy sets ceilings.";
            throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_11__/* .Refusal */ .P_([...error.problems, binding], error.fixes);
        }
        const plan = (0,_plan_plan__WEBPACK_IMPORTED_MODULE_10__/* .makePlan */ .C)(wishes, { ...options, mode: 'measure' }, (0,_host_facts__WEBPACK_IMPORTED_MODULE_4__/* .readHostFacts */ .a)(wishes));
        const warning = `NO LIMITS ARE IN FORCE. ${error.message} Run \`limit-action doctor\` for the fix.`;
        return { plan: { ...plan, measured: {}, warnings: [warning, ...plan.warnings] } };
    }
}
function neededControllers({ via, options }, wishes) {
    const isMeasuring = options.mode === 'measure';
    const needs = (0,_plan_limits__WEBPACK_IMPORTED_MODULE_9__/* .controllersFor */ .dg)([...(isMeasuring ? [] : (0,_plan_wishes__WEBPACK_IMPORTED_MODULE_12__/* .askedNames */ .r7)(wishes)), ...(0,_plan_wishes__WEBPACK_IMPORTED_MODULE_12__/* .ceilingNames */ .qi)(wishes)]);
    if (via === 'action')
        needs.push('memory', 'pids');
    if (isMeasuring || options['memory-budget'] !== undefined)
        needs.push('memory');
    return [...new Set(needs)];
}
async function prepareAt(place, wishes, { options }) {
    const facts = (0,_host_facts__WEBPACK_IMPORTED_MODULE_4__/* .readHostFacts */ .a)(wishes, place);
    (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .showLimitsAtHome */ .Kt)(place.parent, facts.enclosing);
    const plan = (0,_plan_plan__WEBPACK_IMPORTED_MODULE_10__/* .makePlan */ .C)(wishes, options, facts);
    // Limits carried over from the old unit may need more than was asked for.
    const needs = (0,_plan_limits__WEBPACK_IMPORTED_MODULE_9__/* .controllersFor */ .dg)((0,_plan_limits__WEBPACK_IMPORTED_MODULE_9__/* .limitEntries */ ._)(plan.limits).map(([name]) => name));
    const missing = place.scope ? (0,_host_place__WEBPACK_IMPORTED_MODULE_6__/* .lacking */ .g)(needs, (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .enabledControllers */ .Nn)(place.parent)) : [];
    if (missing.length > 0)
        throw (0,_host_refusals__WEBPACK_IMPORTED_MODULE_7__/* .controllersNotDelegated */ .yu)(missing, undefined);
    if (plan.limits.swap && facts.hasSwap && !(0,_cgroup_group__WEBPACK_IMPORTED_MODULE_2__/* .canLimitSwap */ .HA)(place.parent))
        throw (0,_host_refusals__WEBPACK_IMPORTED_MODULE_7__/* .noSwapAccounting */ .w5)();
    plan.warnings.push(...(await (0,_cgroup_sweep__WEBPACK_IMPORTED_MODULE_3__/* .sweep */ .X0)((0,_cgroup_files__WEBPACK_IMPORTED_MODULE_1__/* .childGroups */ .VO)(place.parent))));
    return { plan, site: { place, enclosing: facts.enclosing, hasSwap: facts.hasSwap } };
}


/***/ }),

/***/ 8190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ replaceReport),
/* harmony export */   _d: () => (/* binding */ checkReportPath),
/* harmony export */   u5: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);




/** Finds out before the command starts, rather than lose its report. Returns problems. */
function checkReportPath(path) {
    if (path === '')
        return [];
    try {
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        if (existing?.isDirectory() || path.endsWith('/'))
            return [`\`report-path\`: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)} is a folder. Name a file in it.`];
        let target = path;
        while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false }))
            target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return [];
    }
    catch (error) {
        return [`\`report-path\` can't be written: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .g)(error))}. Choose another place.`];
    }
}
function writeReport(path, report) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, `${JSON.stringify(report, null, 2)}\n`);
}
/** For a file that another process may read, or write, at the same time. */
function replaceReport(path, report) {
    const draft = `${path}.${process.pid}.draft`;
    try {
        writeReport(draft, report);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        throw error;
    }
}


/***/ }),

/***/ 1956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ scopeAccessFor)
/* harmony export */ });
/** A self-hosted runner's unit is its operator's, so leaving it takes an explicit `true`. */
function scopeAccessFor(newScope, via) {
    if (newScope !== 'auto')
        return newScope === 'true' ? 'with-sudo' : 'none';
    const runner = process.env.RUNNER_ENVIRONMENT;
    if (runner === 'github-hosted')
        return 'with-sudo';
    return via === 'cli' && runner !== 'self-hosted' ? 'without-sudo' : 'none';
}


/***/ }),

/***/ 1652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ sealPrefix),
/* harmony export */   p: () => (/* binding */ sealFix)
/* harmony export */ });
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7866);
/* harmony import */ var _host_programs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(629);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4079);
/* harmony import */ var _proc_read__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2958);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);





const sealFix = {
    text: '`seal` needs `unshare` and `mount` from util-linux 2.36 or later, and user namespaces. On Ubuntu 24.04, allow those with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. Or remove `seal`: tampering is still detected.',
};
/**
 * A prefix for a command line. It remounts every cgroup tree read-only in a new user namespace,
 * then enters a second one, in which that can't be undone, as the real user again.
 */
function sealPrefix(tree) {
    if (!tree.features.includes('nsdelegate')) {
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(['`seal` would not hold: without the `nsdelegate` option, the command could mount the cgroup tree afresh.'], [{ text: 'On the host, run `sudo mount -o remount,nsdelegate /sys/fs/cgroup`, or remove `seal`.' }]);
    }
    const [unshare, mount] = ['unshare', 'mount'].map((name) => (0,_host_programs__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)(name, `/usr/bin:/bin:${process.env.PATH}`));
    if (!unshare || !mount)
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(['`seal` found no `unshare` or no `mount` program.'], [sealFix]);
    const remounts = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_0__/* .parseMounts */ .qV)((0,_proc_read__WEBPACK_IMPORTED_MODULE_3__/* .readProcessFile */ .Qh)('self', 'mountinfo') ?? '').map(({ mountPoint }) => `${(0,_text_quote__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(mount)} -o remount,bind,ro ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(mountPoint)}`);
    return [
        ...[
            unshare,
            '--user',
            '--map-root-user',
            '--mount',
            '/bin/sh',
            '-c',
            `${remounts.join(' && ')} && exec "$@"`,
            'sh',
        ],
        ...[unshare, '--user', `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`],
    ];
}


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


/***/ })

};
;