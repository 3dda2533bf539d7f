"use strict";
exports.id = 541;
exports.ids = [541];
exports.modules = {

/***/ 3615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Blame),
/* harmony export */   w: () => (/* binding */ countMemoryEvents)
/* harmony export */ });
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8479);
/* harmony import */ var _names__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7636);
/* harmony import */ var _tree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7866);



const sum = (groups, file, key) => groups.reduce((total, group) => total + ((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(group, file, key) ?? 0), 0);
/** A memory event of the group and all below it. */
function countMemoryEvents(tree, group, key) {
    return sum(tree.features.includes('memory_localevents') ? (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .subtree */ .dY)(group) : [group], 'memory.events', key);
}
/** Tells whose limit a run hit. Enclosing groups outlive runs, so their counters are noted before it starts. */
class Blame {
    tree;
    leaf;
    enclosing;
    mostDenials = 0;
    constructor(tree, leaf) {
        this.tree = tree;
        this.leaf = leaf;
        this.enclosing = (0,_tree__WEBPACK_IMPORTED_MODULE_2__/* .lineage */ .OZ)(tree, leaf)
            .slice(1)
            .filter((group) => (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(group, 'cgroup.type'))
            .map((group) => ({ group, ooms: localOoms(group), denials: localDenials(group) }));
    }
    /** Null without the memory controller. */
    oomKills() {
        const local = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .read */ .LF)(this.leaf, 'memory.events.local');
        if (local === undefined)
            return null;
        const kills = countMemoryEvents(this.tree, this.leaf, 'oom_kill');
        const groupKills = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(local, 'oom_group_kill');
        return { kills, groupKills, owner: kills > 0 ? this.oomOwner(local) : null };
    }
    /** Null without the pids controller. */
    forkDenials() {
        if (!(0,_files__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(this.leaf, 'pids.events'))
            return null;
        // From Linux 6.11 a denial counts where the limit is; before, where the fork was.
        const countsAtLimit = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(this.leaf, 'pids.events.local') && !this.tree.features.includes('pids_localevents');
        return countsAtLimit ? this.denialsByLimit() : this.denialsByFork();
    }
    oomOwner(local) {
        if ((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(local, 'oom'))
            return { kind: 'own' };
        const hitUs = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(local, 'oom_group_kill') || sum([this.leaf, `${this.leaf}/${_names__WEBPACK_IMPORTED_MODULE_1__/* .homeName */ .Bc}`], 'memory.events.local', 'oom_kill');
        if (!hitUs && countMemoryEvents(this.tree, this.leaf, 'oom') > 0)
            return { kind: 'nested' };
        const enclosing = this.enclosing.find(({ group, ooms }) => localOoms(group) > ooms);
        return enclosing ? this.ownerAt(enclosing.group, 'memory.max') : { kind: 'host' };
    }
    denialsByLimit() {
        const within = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(this.leaf, 'pids.events', 'max') ?? 0;
        if (localDenials(this.leaf) > 0)
            return { denied: within, owner: { kind: 'own' } };
        for (const { group, denials } of this.enclosing) {
            const denied = localDenials(group) - denials;
            if (denied > 0)
                return { denied: denied + within, owner: this.ownerAt(group, 'pids.max') };
        }
        return { denied: within, owner: within > 0 ? { kind: 'nested' } : null };
    }
    denialsByFork() {
        // A nested run takes its count with it when it ends.
        this.mostDenials = Math.max(this.mostDenials, sum((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .subtree */ .dY)(this.leaf), 'pids.events', 'max'));
        const denied = this.mostDenials;
        if (denied === 0)
            return { denied, owner: null };
        if (!(0,_files__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(this.leaf, 'pids.peak'))
            return { denied, owner: { kind: 'unknown' } };
        if (reachedProcessLimit(this.leaf))
            return { denied, owner: { kind: 'own' } };
        const enclosing = this.enclosing.find(({ group }) => reachedProcessLimit(group));
        return { denied, owner: enclosing ? this.ownerAt(enclosing.group, 'pids.max') : { kind: 'unknown' } };
    }
    ownerAt(group, file) {
        const limit = (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, file);
        return {
            kind: (0,_names__WEBPACK_IMPORTED_MODULE_1__/* .ownershipOf */ .VL)(group)?.kind === 'job' ? 'job' : 'enclosing',
            group: (0,_tree__WEBPACK_IMPORTED_MODULE_2__/* .cgroupPathAt */ .JX)(this.tree, group),
            limit: limit !== null && Number.isFinite(limit) ? limit : undefined,
        };
    }
}
const localOoms = (group) => (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(group, 'memory.events.local', 'oom') ?? 0;
const localDenials = (group) => (0,_files__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(group, 'pids.events.local') ? ((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readField */ .dR)(group, 'pids.events.local', 'max') ?? 0) : 0;
const reachedProcessLimit = (group) => ((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'pids.peak') ?? 0) >= ((0,_files__WEBPACK_IMPORTED_MODULE_0__/* .readNumber */ .kz)(group, 'pids.max') ?? Infinity);


/***/ }),

/***/ 33:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ enableControllers),
/* harmony export */   Kt: () => (/* binding */ showLimitsAtHome),
/* harmony export */   Nn: () => (/* binding */ enabledControllers),
/* harmony export */   xC: () => (/* binding */ offeredControllers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8079);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(108);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8479);
/* harmony import */ var _limit_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2401);
/* harmony import */ var _names__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7636);
/* harmony import */ var _visibility__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9522);







const useful = ['memory', 'pids', 'cpu'];
const mostAttempts = 200;
function listed(group, file) {
    const words = (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .readWords */ .ux)(group, file);
    return useful.filter((controller) => words.includes(controller));
}
const offeredControllers = (group) => listed(group, 'cgroup.controllers');
const enabledControllers = (group) => listed(group, 'cgroup.subtree_control');
/** Lets the children of `group` use every controller it is offered. Safe when many runs do so at once. */
function enableControllers(group) {
    const enabled = enabledControllers(group);
    const missing = offeredControllers(group).filter((controller) => !enabled.includes(controller));
    for (const controller of missing) {
        try {
            enable(group, controller);
        }
        catch (error) {
            // Real-time processes block `cpu`. A run that needs it is refused when it finds it missing.
            if (controller !== 'cpu' || (0,_text_errors__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .C)(error) !== 'EINVAL')
                throw error;
        }
    }
}
function enable(group, controller) {
    for (let attempt = 1;; attempt++) {
        // Always first: `+pids` succeeds on a group with processes, and leaves its children unusable.
        if (!(0,_limit_files__WEBPACK_IMPORTED_MODULE_3__/* .isHostRoot */ .fM)(group))
            moveProcessesHome(group);
        try {
            (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .write */ .M9)(group, 'cgroup.subtree_control', `+${controller}`);
            return;
        }
        catch (error) {
            // A process forked, or is still exiting, since we looked.
            if ((0,_text_errors__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .C)(error) !== 'EBUSY' || attempt === mostAttempts)
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
        }
    }
}
function moveProcessesHome(group) {
    const home = `${group}/${_names__WEBPACK_IMPORTED_MODULE_4__/* .homeName */ .Bc}`;
    // Processes of other pid namespaces are listed as 0, which would move us instead.
    for (const pid of (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .readWords */ .ux)(group, 'cgroup.procs').filter((word) => word !== '0')) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(home, { recursive: true });
        try {
            (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .write */ .M9)(home, 'cgroup.procs', pid);
        }
        catch (error) {
            if ((0,_text_errors__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .C)(error) !== 'ESRCH')
                throw error;
        }
    }
}
/** Keeps the limits of `group` in sight of the processes that were moved out of it. */
function showLimitsAtHome(group, enclosing) {
    const home = `${group}/${_names__WEBPACK_IMPORTED_MODULE_4__/* .homeName */ .Bc}`;
    for (const [name, value] of (0,_plan_limits__WEBPACK_IMPORTED_MODULE_1__/* .limitEntries */ ._)((0,_visibility__WEBPACK_IMPORTED_MODULE_5__/* .visibleCopies */ .S)(enclosing))) {
        const file = _limit_files__WEBPACK_IMPORTED_MODULE_3__/* .limitFiles */ .zi[name];
        const text = (0,_limit_files__WEBPACK_IMPORTED_MODULE_3__/* .encodeLimit */ .s2)(name, value);
        if (!(0,_files__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(home, file) || (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .read */ .LF)(home, file) === text)
            continue;
        try {
            (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .write */ .M9)(home, file, text);
        }
        catch (error) {
            // A run under sudo made this group; its copies will do.
            if ((0,_text_errors__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .C)(error) !== 'EACCES')
                throw error;
        }
    }
}


/***/ }),

/***/ 8479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Md: () => (/* binding */ isAbsence),
/* harmony export */   UT: () => (/* binding */ isOwnedByUser),
/* harmony export */   VO: () => (/* binding */ childGroups),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   dR: () => (/* binding */ readField),
/* harmony export */   dY: () => (/* binding */ subtree),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   kz: () => (/* binding */ readNumber),
/* harmony export */   nH: () => (/* binding */ isWritable),
/* harmony export */   ux: () => (/* binding */ readWords),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(108);


// A group or controller that goes away while its file is open gives ENODEV. Pressure files may give ENOTSUP.
const absent = ['ENOENT', 'ENODEV', 'ENOTSUP'];
function isAbsence(error) {
    return absent.includes((0,_text_errors__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .C)(error) ?? '');
}
/** Undefined where this kernel, or this group, has no such file. */
function read(group, file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`${group}/${file}`, 'utf8').trimEnd();
    }
    catch (error) {
        if (isAbsence(error))
            return undefined;
        throw error;
    }
}
function write(group, file, value) {
    try {
        // Without O_CREAT a missing file gives ENOENT, not EACCES.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${group}/${file}`, String(value), { flag: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_WRONLY });
    }
    catch (error) {
        const code = (0,_text_errors__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .C)(error);
        throw Object.assign(new Error(`writing ${value} to ${group}/${file} gave ${code}`, { cause: error }), { code });
    }
}
function has(group, file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${group}/${file}`);
}
function isWritable(group) {
    try {
        for (const file of ['', 'cgroup.procs', 'cgroup.subtree_control'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(`${group}/${file}`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return true;
    }
    catch {
        return false;
    }
}
function isOwnedByUser(group) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(group).uid !== 0;
}
/** `max` is Infinity. */
function readNumber(group, file) {
    const text = read(group, file);
    if (text === undefined)
        return null;
    return text === 'max' ? Infinity : Number(text);
}
function readWords(group, file) {
    return read(group, file)?.match(/\S+/g) ?? [];
}
/** One value of a file of `key value` lines. */
function field(text, key) {
    if (text === undefined)
        return null;
    const start = text.startsWith(`${key} `) ? 0 : text.indexOf(`\n${key} `) + 1 || -1;
    if (start < 0)
        return null;
    const end = text.indexOf('\n', start);
    return Number(text.slice(start + key.length, end < 0 ? undefined : end));
}
function readField(group, file, key) {
    return field(read(group, file), key);
}
function childGroups(group) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(group, { withFileTypes: true })
            .filter((entry) => entry.isDirectory())
            .map((entry) => `${group}/${entry.name}`);
    }
    catch (error) {
        if (isAbsence(error) || (0,_text_errors__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .C)(error) === 'EACCES')
            return [];
        throw error;
    }
}
/** The group and all below it, parents first. */
function subtree(group) {
    return [group, ...childGroups(group).flatMap(subtree)];
}
function contains(outer, inner) {
    return inner === outer || inner.startsWith(`${outer}/`);
}


/***/ }),

/***/ 2401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ readOtherLimits),
/* harmony export */   KU: () => (/* binding */ readCaps),
/* harmony export */   M0: () => (/* binding */ decodeLimit),
/* harmony export */   X7: () => (/* binding */ tightest),
/* harmony export */   fM: () => (/* binding */ isHostRoot),
/* harmony export */   s2: () => (/* binding */ encodeLimit),
/* harmony export */   zi: () => (/* binding */ limitFiles)
/* harmony export */ });
/* harmony import */ var _plan_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8079);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);
/* harmony import */ var _tree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7866);



const limitFiles = {
    memory: 'memory.max',
    swap: 'memory.swap.max',
    'memory-high': 'memory.high',
    'memory-reservation': 'memory.low',
    'max-processes': 'pids.max',
    cpus: 'cpu.max',
};
const cpuPeriod = 100_000;
function encodeLimit(name, value) {
    if (name !== 'cpus')
        return Number.isFinite(value) ? String(value) : 'max';
    // The kernel's least quota is 1 ms.
    return `${Number.isFinite(value) ? Math.max(1000, Math.round(value * cpuPeriod)) : 'max'} ${cpuPeriod}`;
}
function decodeLimit(text) {
    const [amount, period = 1] = text.split(' ');
    return amount === 'max' ? Infinity : Number(amount) / Number(period);
}
function tightest(candidates) {
    const caps = {};
    for (const [name, cap] of candidates.flatMap((candidate) => (0,_plan_limits__WEBPACK_IMPORTED_MODULE_0__/* .limitEntries */ ._)(candidate))) {
        if (cap.value < (caps[name]?.value ?? Infinity))
            caps[name] = cap;
    }
    return caps;
}
/** For each limit, the lowest value that any of `groups` sets. */
function readCaps(tree, groups) {
    const readOne = (group) => Object.fromEntries((0,_plan_limits__WEBPACK_IMPORTED_MODULE_0__/* .limitEntries */ ._)(limitFiles).map(([name, file]) => [
        name,
        { value: decodeLimit((0,_files__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)(group, file) ?? 'max'), group: (0,_tree__WEBPACK_IMPORTED_MODULE_2__/* .cgroupPathAt */ .JX)(tree, group) },
    ]));
    return tightest(groups.filter((group) => !isHostRoot(group)).map(readOne));
}
/** Limits of other kinds, which a move to another group would shed. */
function readOtherLimits(group) {
    return ['cpuset.cpus', 'cpuset.mems', 'io.max'].filter((file) => (0,_files__WEBPACK_IMPORTED_MODULE_1__/* .read */ .LF)(group, file));
}
/** The top of the real tree, not of a container's view: it has no limits, and may hold both processes and children. */
function isHostRoot(group) {
    return !(0,_files__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(group, 'cgroup.type');
}


/***/ }),

/***/ 3667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ emptyGroup),
/* harmony export */   E7: () => (/* binding */ killAll),
/* harmony export */   RV: () => (/* binding */ processesBelow),
/* harmony export */   Yp: () => (/* binding */ removeGroup),
/* harmony export */   dI: () => (/* binding */ isPopulated),
/* harmony export */   nn: () => (/* binding */ waitUntilEmpty),
/* harmony export */   rD: () => (/* binding */ processesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _proc_identity__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(772);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8479);



function processesIn(group) {
    return (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .readWords */ .ux)(group, 'cgroup.procs').map(Number).filter(Boolean);
}
function processesBelow(group) {
    return (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .subtree */ .dY)(group).flatMap(processesIn);
}
/** Unlike `pids.current`, this leaves out zombies. */
function isPopulated(group) {
    return (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .readField */ .dR)(group, 'cgroup.events', 'populated') === 1;
}
function killAll(group) {
    try {
        if ((0,_files__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(group, 'cgroup.kill')) {
            (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .write */ .M9)(group, 'cgroup.kill', 1);
            return;
        }
        // Frozen processes can't fork faster than we kill, and still die of SIGKILL.
        if ((0,_files__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(group, 'cgroup.freeze'))
            (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .write */ .M9)(group, 'cgroup.freeze', 1);
        for (const pid of processesBelow(group))
            (0,_proc_identity__WEBPACK_IMPORTED_MODULE_1__/* .signalProcess */ .a7)(pid, 'SIGKILL');
    }
    catch (error) {
        if (!(0,_files__WEBPACK_IMPORTED_MODULE_2__/* .isAbsence */ .Md)(error))
            throw error;
    }
}
/** Whether the group emptied in time. */
async function waitUntilEmpty(group, milliseconds, meanwhile) {
    const deadline = process.uptime() + milliseconds / 1000;
    for (let pause = 1; isPopulated(group); pause = Math.min(2 * pause, 50)) {
        if (process.uptime() > deadline)
            return false;
        meanwhile?.();
        await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return true;
}
async function emptyGroup(group, milliseconds = 10_000) {
    if (!(await waitUntilEmpty(group, milliseconds, () => killAll(group)))) {
        throw new Error(`processes in ${group} are still there after SIGKILL`);
    }
}
function removeGroup(group) {
    for (const member of (0,_files__WEBPACK_IMPORTED_MODULE_2__/* .subtree */ .dY)(group).reverse()) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(member);
        }
        catch (error) {
            // Another run's sweep got there first.
            if (!(0,_files__WEBPACK_IMPORTED_MODULE_2__/* .isAbsence */ .Md)(error))
                throw error;
        }
    }
}


/***/ }),

/***/ 7636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ homeName),
/* harmony export */   L6: () => (/* binding */ newGroupName),
/* harmony export */   VL: () => (/* binding */ ownershipOf),
/* harmony export */   y8: () => (/* binding */ withoutHome)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _proc_identity__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(772);


/** Takes the processes of a group that needs children, since the kernel allows only one or the other. */
const homeName = 'limit-action.home';
const namePattern = /^limit-action\.(run|job)\.(\d+)\.(\d+)-(\d+)(\.kept(?:\.(\d+)-(\d+))?)?$/;
function newGroupName(kind, keeper) {
    const tag = (identity) => `${identity?.pid}-${identity?.startTime}`;
    const name = `limit-action.${kind}.${(0,_proc_identity__WEBPACK_IMPORTED_MODULE_1__/* .pidNamespace */ .fP)()}.${tag((0,_proc_identity__WEBPACK_IMPORTED_MODULE_1__/* .identify */ .ls)(process.pid))}`;
    if (!keeper)
        return name;
    return keeper === 'itself' ? `${name}.kept` : `${name}.kept.${tag(keeper)}`;
}
/** Undefined for a group that is not ours. */
function ownershipOf(group) {
    const [, kind, namespace, pid, startTime, kept, keeperPid, keeperStart] = namePattern.exec((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(group)) ?? [];
    if (!kind)
        return undefined;
    const keeper = keeperPid ? { pid: Number(keeperPid), startTime: Number(keeperStart) } : 'itself';
    return {
        kind: kind,
        pidNamespace: Number(namespace),
        supervisor: { pid: Number(pid), startTime: Number(startTime) },
        keeper: kept ? keeper : undefined,
    };
}
/** The group that a process was in before we made room there. */
function withoutHome(group) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(group) === homeName ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(group) : group;
}


/***/ }),

/***/ 32:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X0: () => (/* binding */ sweep),
/* harmony export */   eW: () => (/* binding */ findOurGroups),
/* harmony export */   to: () => (/* binding */ destroyGroups),
/* harmony export */   x7: () => (/* binding */ cleanUpFailure)
/* harmony export */ });
/* harmony import */ var _proc_identity__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(772);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(108);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);
/* harmony import */ var _members__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3667);
/* harmony import */ var _names__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7636);






/** Our outermost groups below `group`. */
function findOurGroups(group) {
    return (0,_files__WEBPACK_IMPORTED_MODULE_1__/* .childGroups */ .VO)(group).flatMap((child) => ((0,_names__WEBPACK_IMPORTED_MODULE_3__/* .ownershipOf */ .VL)(child) ? child : findOurGroups(child)));
}
function isAbandoned(group) {
    const ownership = (0,_names__WEBPACK_IMPORTED_MODULE_3__/* .ownershipOf */ .VL)(group);
    // A pid from another namespace tells us nothing.
    if (!ownership || ownership.pidNamespace !== (0,_proc_identity__WEBPACK_IMPORTED_MODULE_0__/* .pidNamespace */ .fP)() || (0,_proc_identity__WEBPACK_IMPORTED_MODULE_0__/* .isAlive */ ._n)(ownership.supervisor))
        return false;
    const { keeper } = ownership;
    if (keeper === 'itself')
        return !(0,_members__WEBPACK_IMPORTED_MODULE_2__/* .isPopulated */ .dI)(group);
    return !keeper || !(0,_proc_identity__WEBPACK_IMPORTED_MODULE_0__/* .isAlive */ ._n)(keeper);
}
function cleanUpFailure(error) {
    return `A group could not be removed: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_5__/* .errorMessage */ .g)(error))}. A later run will try again.`;
}
/** Returns warnings. */
async function destroyGroups(groups) {
    const results = await Promise.allSettled(groups.map(async (group) => {
        await (0,_members__WEBPACK_IMPORTED_MODULE_2__/* .emptyGroup */ .BS)(group);
        (0,_members__WEBPACK_IMPORTED_MODULE_2__/* .removeGroup */ .Yp)(group);
    }));
    return results.flatMap((result) => (result.status === 'rejected' ? cleanUpFailure(result.reason) : []));
}
/** Destroys those of `groups` that are ours and that nobody holds any more. Returns warnings. */
function sweep(groups) {
    return destroyGroups(groups.filter((group) => isAbandoned(group) && (0,_files__WEBPACK_IMPORTED_MODULE_1__/* .isWritable */ .nH)(group)));
}


/***/ }),

/***/ 7866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ groupAt),
/* harmony export */   JX: () => (/* binding */ cgroupPathAt),
/* harmony export */   OZ: () => (/* binding */ lineage),
/* harmony export */   qV: () => (/* binding */ parseMounts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);


const decodeOctal = (text) => text.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8)));
/** The cgroup v2 mounts in `/proc/self/mountinfo` that no later mount at the same place hides. */
function parseMounts(mountinfo) {
    const trees = new Map();
    for (const line of mountinfo.split('\n')) {
        if (trees.size === 0 && !line.includes(' - cgroup2 '))
            continue;
        const [mount = '', filesystem = ''] = line.split(' - ');
        const [, , , root = '', point = '', flags = ''] = mount.split(' ');
        const [type, , features = ''] = filesystem.split(' ');
        const mountPoint = decodeOctal(point);
        trees.delete(mountPoint);
        if (type !== 'cgroup2')
            continue;
        trees.set(mountPoint, {
            mountPoint,
            root: decodeOctal(root).replace(/\/$/, ''),
            isReadOnly: `${flags},${features}`.split(',').includes('ro'),
            features: features.split(','),
        });
    }
    return [...trees.values()];
}
/** The folder of a path from `/proc/PID/cgroup`, if this mount shows it. */
function groupAt(tree, cgroupPath) {
    if (cgroupPath === undefined || !(0,_files__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(tree.root, cgroupPath))
        return undefined;
    const below = cgroupPath.slice(tree.root.length).replace(/\/$/, '');
    return below.split('/').includes('..') ? undefined : tree.mountPoint + below;
}
function cgroupPathAt(tree, group) {
    return tree.root + group.slice(tree.mountPoint.length) || '/';
}
/** The group and those above it, the nearest first. */
function lineage(tree, group) {
    return group.length > tree.mountPoint.length ? [group, ...lineage(tree, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(group))] : [tree.mountPoint];
}


/***/ }),

/***/ 9522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ visibleCopies)
/* harmony export */ });
/* harmony import */ var _plan_units__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3772);

// Wider than any charge that can cause an OOM kill, so the enclosing limit is always the one that is hit.
const slack = 512 * _plan_units__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty;
/**
 * Node, Go, Ninja and JVMs read limits from their own group alone. These values, put on a group
 * that has no such limit itself, show them the enclosing ones.
 */
function visibleCopies(enclosing) {
    return { memory: (enclosing.memory?.value ?? Infinity) + slack, cpus: enclosing.cpus?.value ?? Infinity };
}


/***/ }),

/***/ 1309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ds: () => (/* binding */ sharedSlicePath),
/* harmony export */   fh: () => (/* binding */ sliceMembership),
/* harmony export */   l6: () => (/* binding */ sharedSliceText),
/* harmony export */   oc: () => (/* binding */ sharedSlice),
/* harmony export */   rY: () => (/* binding */ delegation),
/* harmony export */   vW: () => (/* binding */ dropInFolder)
/* harmony export */ });
const dropInFolder = (unit) => `/etc/systemd/system/${unit}.d`;
/** Without `KillMode=mixed`, one leftover process keeps a delegated runner from starting again. */
const delegation = { file: '50-limit-action.conf', text: '[Service]\nDelegate=yes\nKillMode=mixed\n' };
const sharedSlice = 'limitaction.slice';
const sharedSlicePath = `/etc/systemd/system/${sharedSlice}`;
const sliceMembership = { file: '50-limit-action-slice.conf', text: `[Service]\nSlice=${sharedSlice}\n` };
const sharedSliceText = (bytes) => `[Unit]\nDescription=Runners under one memory cap\n\n[Slice]\nMemoryMax=${bytes}\nMemorySwapMax=0\n`;


/***/ }),

/***/ 7098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony export chooseTree */
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7866);
/* harmony import */ var _proc_read__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2958);
/* harmony import */ var _refusals__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7401);



function chooseTree(mountinfo, memberships, ownPath) {
    const trees = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_0__/* .parseMounts */ .qV)(mountinfo);
    if (/^[1-9]\d*:([^:]*,)?(memory|pids|cpu)[,:]/m.test(memberships))
        throw (0,_refusals__WEBPACK_IMPORTED_MODULE_2__/* .cgroupV1 */ .Oq)(trees.length > 0);
    const candidates = trees.flatMap((tree) => {
        const own = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_0__/* .groupAt */ .DL)(tree, ownPath);
        return own === undefined ? [] : { tree, own };
    });
    const location = candidates.find(({ tree }) => !tree.isReadOnly) ?? candidates[0];
    if (!location)
        throw (0,_refusals__WEBPACK_IMPORTED_MODULE_2__/* .notMounted */ .mB)();
    return location;
}
/** Only reads. */
function locate() {
    if (process.platform !== 'linux')
        throw (0,_refusals__WEBPACK_IMPORTED_MODULE_2__/* .notLinux */ .Q5)(process.platform);
    return chooseTree((0,_proc_read__WEBPACK_IMPORTED_MODULE_1__/* .readProcessFile */ .Qh)('self', 'mountinfo') ?? '', (0,_proc_read__WEBPACK_IMPORTED_MODULE_1__/* .readProcessFile */ .Qh)('self', 'cgroup') ?? '', (0,_proc_read__WEBPACK_IMPORTED_MODULE_1__/* .cgroupPathOf */ .bU)('self'));
}


/***/ }),

/***/ 7305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ openPlace),
/* harmony export */   g: () => (/* binding */ lacking)
/* harmony export */ });
/* harmony import */ var _cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33);
/* harmony import */ var _cgroup_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7866);
/* harmony import */ var _refusals__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7401);




const lacking = (needs, present) => needs.filter((controller) => !present.includes(controller));
/** Makes the controllers reach the children of `place.parent`. */
function openPlace(place, needs, unit) {
    const { tree, top, parent } = place;
    const insistOn = (present) => {
        if (lacking(needs, present).length > 0)
            throw (0,_refusals__WEBPACK_IMPORTED_MODULE_3__/* .controllersNotDelegated */ .yu)(lacking(needs, present), unit);
    };
    insistOn((0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .offeredControllers */ .xC)(top));
    if (!(0,_cgroup_files__WEBPACK_IMPORTED_MODULE_1__/* .isWritable */ .nH)(parent))
        throw (0,_refusals__WEBPACK_IMPORTED_MODULE_3__/* .notWritable */ .GZ)(parent);
    const chain = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_2__/* .lineage */ .OZ)(tree, parent).filter((group) => (0,_cgroup_files__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(top, group));
    for (const group of chain.reverse().filter(_cgroup_files__WEBPACK_IMPORTED_MODULE_1__/* .isWritable */ .nH))
        (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .enableControllers */ .DK)(group);
    insistOn((0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .enabledControllers */ .Nn)(parent));
    return place;
}


/***/ }),

/***/ 7401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ readOnlyInUnit),
/* harmony export */   GZ: () => (/* binding */ notWritable),
/* harmony export */   Lk: () => (/* binding */ notDelegated),
/* harmony export */   Oq: () => (/* binding */ cgroupV1),
/* harmony export */   Q5: () => (/* binding */ notLinux),
/* harmony export */   bF: () => (/* binding */ withoutScope),
/* harmony export */   mB: () => (/* binding */ notMounted),
/* harmony export */   o1: () => (/* binding */ notRestarted),
/* harmony export */   t5: () => (/* binding */ offAtBoot),
/* harmony export */   ti: () => (/* binding */ systemdSilent),
/* harmony export */   uJ: () => (/* binding */ readOnlyContainer),
/* harmony export */   w5: () => (/* binding */ noSwapAccounting),
/* harmony export */   yu: () => (/* binding */ controllersNotDelegated),
/* harmony export */   zL: () => (/* binding */ sealedOuterRun)
/* harmony export */ });
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4079);
/* harmony import */ var _text_phrases__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6925);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _drop_in__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1309);
/* harmony import */ var _installation__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3312);
/* harmony import */ var _unit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8906);






const commands = (text, ...lines) => ({
    text,
    snippet: { language: 'sh', code: lines.join('\n') },
});
const named = (controllers) => `${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(controllers.map(_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD))} controller${controllers.length > 1 ? 's' : ''}`;
const bootFix = (change) => commands(`On the host, ${change} the kernel command line (\`GRUB_CMDLINE_LINUX\` in \`/etc/default/grub\`), then:`, 'sudo update-grub && sudo reboot');
function writeDropIn(unit, isUserUnit) {
    const folder = isUserUnit ? `~/.config/systemd/user/${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(unit)}.d` : (0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)((0,_drop_in__WEBPACK_IMPORTED_MODULE_1__/* .dropInFolder */ .vW)(unit));
    const [sudo, systemctl] = isUserUnit ? ['', 'systemctl --user'] : ['sudo ', 'sudo systemctl'];
    return [
        `${sudo}mkdir -p ${folder}`,
        `${sudo}tee ${folder}/${_drop_in__WEBPACK_IMPORTED_MODULE_1__/* .delegation */ .rY.file} <<'EOF'\n${_drop_in__WEBPACK_IMPORTED_MODULE_1__/* .delegation */ .rY.text}EOF`,
        `${systemctl} daemon-reload`,
        `${systemctl} restart ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(unit)}`,
    ];
}
function delegationFixes(unit) {
    if (!(0,_unit__WEBPACK_IMPORTED_MODULE_3__/* .isService */ .k)(unit)) {
        return [commands('Start the command in a delegated scope:', 'systemd-run --user --scope -p Delegate=yes COMMAND')];
    }
    if (unit.managerUid !== undefined)
        return [commands("As the unit's user, run:", ...writeDropIn(unit.name, true))];
    return [
        commands("On the runner's host, between jobs, run `sudo limit-action setup --restart`. With nothing installed there, this copy does the same:", `sudo ${(0,_installation__WEBPACK_IMPORTED_MODULE_2__/* .thisCopy */ .cz)()} setup --unit ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(unit.name)} --restart`),
        commands('Or make the change by hand:', ...writeDropIn(unit.name, false)),
    ];
}
const notLinux = (platform) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`Limits need Linux with cgroup v2, and this host runs ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(platform)}.`, [
    {
        text: 'Use a Linux runner. In a matrix of several systems, `on-unsupported: warn` runs the others without limits.',
    },
]);
const cgroupV1 = (isHybrid) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(isHybrid
    ? 'This host has a hybrid cgroup layout: its controllers are on cgroup v1, and limits need cgroup v2.'
    : 'This host uses cgroup v1, and limits need cgroup v2.', [bootFix('add `systemd.unified_cgroup_hierarchy=1` to')]);
const notMounted = () => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0('No cgroup v2 tree that holds this process is mounted.', [
    commands('Mount it, as root:', 'mount -t cgroup2 none /sys/fs/cgroup'),
]);
const offAtBoot = (missing) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`The kernel was booted without the ${named(missing)}.`, [
    bootFix(`remove \`cgroup_disable=${missing.join(',')}\` from`),
    { text: 'On Raspberry Pi OS, add `cgroup_enable=memory` to `/boot/firmware/cmdline.txt` instead.' },
]);
const sealedOuterRun = () => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0('This run is inside a sealed run, whose cgroup tree is read-only.', [
    { text: 'Remove `seal` from the outer run, or drop the inner one: the outer limits hold either way.' },
]);
const readOnlyInUnit = (unit) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`The cgroup tree is read-only inside the unit ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(unit.name)}.`, [
    { text: 'Set `ProtectControlGroups=no` and `Delegate=yes` in that unit, and restart it.' },
]);
const readOnlyContainer = () => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0('The cgroup tree is mounted read-only, as it is by default in a container.', [
    {
        text: "Start the container with `--security-opt writable-cgroups=true` (Docker 28 and later) or `--privileged`. In a workflow, that goes in `container.options`. In Kubernetes, use a privileged pod, or the pod's own `resources.limits`.",
    },
]);
const notDelegated = (unit) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`The systemd unit ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(unit.name)} has no \`Delegate=yes\`, so it may not make groups of its own.`, delegationFixes(unit));
const notRestarted = (unit) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`The systemd unit ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(unit.name)} is delegated, but its group is not this user's to write.`, [
    commands('systemd hands the group over when the unit starts. Between jobs, run:', `sudo systemctl restart ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(unit.name)}`),
]);
const systemdSilent = (unit, reason) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`systemd did not say whether ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(unit.name)} is delegated: ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(reason)}.`, [
    { text: 'Install D-Bus (the `dbus` package, and `dbus-user-session` for user units), then restart the unit.' },
]);
function controllersNotDelegated(missing, unit) {
    const cause = `${unit ? `The unit ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(unit.name)}` : 'The enclosing group'} was not given the ${named(missing)}.`;
    if (!unit) {
        return new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(cause, [
            { text: 'For a rootless container, delegate it to the user on the host: `Delegate=yes` in `user@.service`.' },
        ]);
    }
    if (unit.managerUid === undefined)
        return new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(cause, delegationFixes(unit));
    return new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(cause, [
        commands("Delegate it to the user's manager:", ...writeDropIn(`user@${unit.managerUid}.service`, false)),
    ]);
}
const notWritable = (group) => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(`The group ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(group)} is not this user's to write.`, [
    commands('Run as root, or hand the group over first:', `sudo chown ${process.getuid?.()} ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(group)}/{,cgroup.procs,cgroup.subtree_control,cgroup.threads}`),
]);
const noSwapAccounting = () => new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0('This host has swap, and its kernel cannot limit it, so the memory limit would not hold.', [
    bootFix('add `swapaccount=1` to'),
    { text: 'Or switch swap off with `sudo swapoff -a`, or accept it with `swap: unlimited`.' },
]);
/** Adds to the cause why a new scope was no way out. */
function withoutScope(cause, reasons) {
    const text = reasons.length > 0
        ? `No new scope was to be had either: ${reasons.join('; ')}. \`sudo loginctl enable-linger $USER\` keeps a user manager running.`
        : 'Or set `new-scope: true`, to ask systemd for a group outside this unit. That takes root, a lingering user or passwordless sudo.';
    return new _plan_refusal__WEBPACK_IMPORTED_MODULE_0__/* .Unsupported */ .O0(cause.message, [...cause.fixes, { text }]);
}


/***/ }),

/***/ 4434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ findPlace),
/* harmony export */   Q: () => (/* binding */ enclosingRun)
/* harmony export */ });
/* harmony import */ var _cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33);
/* harmony import */ var _cgroup_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8479);
/* harmony import */ var _cgroup_limit_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2401);
/* harmony import */ var _cgroup_names__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7636);
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7866);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4079);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(108);
/* harmony import */ var _locate__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7098);
/* harmony import */ var _place__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7305);
/* harmony import */ var _refusals__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7401);
/* harmony import */ var _unit__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8906);











/** Takes the first route that works: inside a run of ours, the delegated subtree, or a new scope. */
async function findPlace(needs, scopeAccess) {
    const location = (0,_locate__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x)();
    const { tree } = location;
    const parent = (0,_cgroup_names__WEBPACK_IMPORTED_MODULE_3__/* .withoutHome */ .y8)(location.own);
    const outerRun = enclosingRun(location);
    const unit = (0,_unit__WEBPACK_IMPORTED_MODULE_9__/* .unitAround */ .a)(tree, parent);
    const absent = (0,_place__WEBPACK_IMPORTED_MODULE_7__/* .lacking */ .g)(needs, (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .offeredControllers */ .xC)(tree.mountPoint));
    if (absent.length > 0 && (0,_cgroup_limit_files__WEBPACK_IMPORTED_MODULE_2__/* .isHostRoot */ .fM)(tree.mountPoint))
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .offAtBoot */ .t5(absent);
    if (tree.isReadOnly && outerRun)
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .sealedOuterRun */ .zL();
    if (tree.isReadOnly)
        throw unit ? _refusals__WEBPACK_IMPORTED_MODULE_8__/* .readOnlyInUnit */ .E0(unit) : _refusals__WEBPACK_IMPORTED_MODULE_8__/* .readOnlyContainer */ .uJ();
    if (outerRun)
        return (0,_place__WEBPACK_IMPORTED_MODULE_7__/* .openPlace */ .Q)({ tree, route: 'nested', top: outerRun, parent, carried: {} }, needs);
    const delegated = { tree, route: 'delegated', top: unit?.group ?? parent, parent, carried: {} };
    if (!unit)
        return (0,_place__WEBPACK_IMPORTED_MODULE_7__/* .openPlace */ .Q)(delegated, needs);
    try {
        await requireDelegation(location, unit, needs);
        return (0,_place__WEBPACK_IMPORTED_MODULE_7__/* .openPlace */ .Q)(delegated, needs, unit);
    }
    catch (error) {
        if (!(error instanceof _plan_refusal__WEBPACK_IMPORTED_MODULE_5__/* .Unsupported */ .O0))
            throw error;
        if (scopeAccess === 'none')
            throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .withoutScope */ .bF(error, []);
        const { moveToNewScope } = await Promise.all(/* import() | systemd */[__webpack_require__.e(260), __webpack_require__.e(776)]).then(__webpack_require__.bind(__webpack_require__, 4318));
        return moveToNewScope({ location, unit, needs, maySudo: scopeAccess === 'with-sudo', cause: error });
    }
}
function enclosingRun({ tree, own }) {
    return (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_4__/* .lineage */ .OZ)(tree, own).find(_cgroup_names__WEBPACK_IMPORTED_MODULE_3__/* .ownershipOf */ .VL);
}
async function requireDelegation({ own }, unit, needs) {
    // An earlier run asked systemd and moved us here. Once delegation ends, systemd switches the controllers off.
    const parent = (0,_cgroup_names__WEBPACK_IMPORTED_MODULE_3__/* .withoutHome */ .y8)(own);
    const enabled = (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_0__/* .enabledControllers */ .Nn)(parent);
    if (own !== parent && enabled.length > 0 && (0,_place__WEBPACK_IMPORTED_MODULE_7__/* .lacking */ .g)(needs, enabled).length === 0)
        return;
    const isInOurReach = unit.managerUid === undefined || unit.managerUid === process.getuid?.();
    if (!isInOurReach || unit.name.startsWith('session-'))
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .notDelegated */ .Lk(unit);
    const { isOwnUnitDelegated } = await Promise.all(/* import() | systemd */[__webpack_require__.e(260), __webpack_require__.e(776)]).then(__webpack_require__.bind(__webpack_require__, 8437));
    const manager = unit.managerUid === undefined ? 'system' : 'user';
    const isDelegated = await isOwnUnitDelegated(manager, (0,_unit__WEBPACK_IMPORTED_MODULE_9__/* .isService */ .k)(unit) ? 'Service' : 'Scope').catch((error) => {
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .systemdSilent */ .ti(unit, (0,_text_errors__WEBPACK_IMPORTED_MODULE_10__/* .errorMessage */ .g)(error));
    });
    if (!isDelegated)
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .notDelegated */ .Lk(unit);
    if (!(0,_cgroup_files__WEBPACK_IMPORTED_MODULE_1__/* .isWritable */ .nH)(parent))
        throw _refusals__WEBPACK_IMPORTED_MODULE_8__/* .notRestarted */ .o1(unit);
}


/***/ }),

/***/ 8906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ unitAround),
/* harmony export */   k: () => (/* binding */ isService)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7866);



/** The systemd unit around a group. Undefined where no systemd is in reach, as in most containers. */
function unitAround(tree, group) {
    const unitGroup = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_2__/* .lineage */ .OZ)(tree, group).find((candidate) => /\.(service|scope)$/.test(candidate));
    if (!unitGroup || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/run/systemd/system'))
        return undefined;
    const managerUid = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(unitGroup).match(/\/user@(\d+)\.service(\/|$)/)?.[1];
    return {
        // systemd puts `_` before a name that could clash with a kernel file.
        name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(unitGroup).replace(/^_/, ''),
        group: unitGroup,
        slice: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(unitGroup)),
        managerUid: managerUid === undefined ? undefined : Number(managerUid),
    };
}
const isService = (unit) => unit.name.endsWith('.service');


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

/***/ 772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   a7: () => (/* binding */ signalProcess),
/* harmony export */   fP: () => (/* binding */ pidNamespace),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(108);
/* harmony import */ var _read__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2958);



function identify(pid) {
    const stat = (0,_read__WEBPACK_IMPORTED_MODULE_1__/* .readStat */ .BV)(pid);
    return stat && { pid, startTime: stat.startTime };
}
function isAlive({ pid, startTime }) {
    const stat = (0,_read__WEBPACK_IMPORTED_MODULE_1__/* .readStat */ .BV)(pid);
    if (stat)
        return stat.startTime === startTime && !stat.isZombie;
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        // `hidepid` hides other users' processes from /proc.
        return (0,_text_errors__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .C)(error) === 'EPERM';
    }
}
function pidNamespace() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)('/proc/self/ns/pid').ino;
}
/** A process that is gone, or another user's, is passed over. */
function signalProcess(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch (error) {
        if (!['ESRCH', 'EPERM'].includes((0,_text_errors__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .C)(error) ?? ''))
            throw error;
    }
}


/***/ }),

/***/ 2958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ readStat),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Qh: () => (/* binding */ readProcessFile),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   bU: () => (/* binding */ cgroupPathOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** Undefined once the process is gone, or where it is hidden from this user. */
function readProcessFile(pid, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, 'utf8');
    }
    catch {
        return undefined;
    }
}
/** The fields of `/proc/PID/stat` that follow the name, which may itself hold spaces and brackets. */
function readStat(pid) {
    const text = readProcessFile(pid, 'stat');
    if (!text)
        return undefined;
    const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
    return {
        isZombie: fields[0] === 'Z',
        parent: Number(fields[1]),
        processGroup: Number(fields[2]),
        terminalForegroundGroup: Number(fields[5]),
        startTime: Number(fields[19]),
    };
}
function cgroupPathOf(pid) {
    return readProcessFile(pid, 'cgroup')?.match(/^0::(.*?)(?: \(deleted\))?$/m)?.[1];
}
function childrenOf(pid) {
    return (readProcessFile(pid, `task/${pid}/children`)?.match(/\d+/g) ?? []).map(Number);
}
function variableOf(pid, name) {
    return readProcessFile(pid, 'environ')
        ?.split('\0')
        .find((entry) => entry.startsWith(`${name}=`))
        ?.slice(name.length + 1);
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