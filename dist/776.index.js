"use strict";
exports.id = 776;
exports.ids = [776];
exports.modules = {

/***/ 4318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   joinScope: () => (/* binding */ joinScope),
/* harmony export */   moveToNewScope: () => (/* binding */ moveToNewScope)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _cgroup_controllers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33);
/* harmony import */ var _cgroup_files__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8479);
/* harmony import */ var _cgroup_limit_files__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2401);
/* harmony import */ var _cgroup_names__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7636);
/* harmony import */ var _cgroup_sweep__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32);
/* harmony import */ var _cgroup_tree__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7866);
/* harmony import */ var _plan_refusal__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4079);
/* harmony import */ var _proc_identity__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(772);
/* harmony import */ var _text_errors__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(108);
/* harmony import */ var _text_phrases__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(6925);
/* harmony import */ var _text_quote__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(5383);
/* harmony import */ var _locate__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7098);
/* harmony import */ var _place__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7305);
/* harmony import */ var _refusals__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7401);
/* harmony import */ var _systemd__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8437);
/* harmony import */ var _unit__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8906);



















const uid = process.getuid?.() ?? 0;
const scopeNames = /\/limit-action-\d+-\d+\.scope$/;
const managerNames = { user: "the user's manager", system: 'systemd', sudo: '`sudo -n`' };
async function moveToNewScope(request) {
    const name = `limit-action-${process.pid}-${(0,_proc_identity__WEBPACK_IMPORTED_MODULE_10__/* .identify */ .ls)(process.pid)?.startTime}.scope`;
    const managers = uid === 0 ? ['system'] : request.maySudo ? ['user', 'sudo'] : ['user'];
    const reasons = [];
    // Read first: a group that we were the last to leave is removed.
    const { tree, own } = request.location;
    const origin = (0,_cgroup_tree__WEBPACK_IMPORTED_MODULE_8__/* .lineage */ .OZ)(tree, own).map((group) => ({
        group,
        caps: (0,_cgroup_limit_files__WEBPACK_IMPORTED_MODULE_5__/* .readCaps */ .KU)(tree, [group]),
        others: (0,_cgroup_limit_files__WEBPACK_IMPORTED_MODULE_5__/* .readOtherLimits */ .Dt)(group),
    }));
    for (const manager of managers) {
        const obstacle = (manager === 'user' && userManagerObstacle(request)) || (await startScope(manager, name, request.unit));
        if (obstacle) {
            reasons.push(obstacle);
            continue;
        }
        try {
            return await settleIn({ name, manager }, origin, request);
        }
        catch (error) {
            // We have left the unit's limits behind, so `on-unsupported: warn` must not run the command from here.
            const { problems, fixes } = (0,_plan_refusal__WEBPACK_IMPORTED_MODULE_9__/* .asRefusal */ .Zd)(error);
            throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_9__/* .Refusal */ .P_(problems, fixes);
        }
    }
    throw (0,_refusals__WEBPACK_IMPORTED_MODULE_13__/* .withoutScope */ .bF)(request.cause, reasons);
}
function userManagerObstacle({ location, needs }) {
    const userSlice = `${location.tree.mountPoint}/user.slice/user-${uid}.slice`;
    // Without a login or linger, the manager may stop at any time and take the build with it.
    if (!(0,_cgroup_files__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(userSlice, location.own) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`/var/lib/systemd/linger/${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().username}`)) {
        return 'this user has no login session here and does not linger';
    }
    const missing = (0,_place__WEBPACK_IMPORTED_MODULE_12__/* .lacking */ .g)(needs, (0,_cgroup_controllers__WEBPACK_IMPORTED_MODULE_3__/* .offeredControllers */ .xC)(`${userSlice}/user@${uid}.service`));
    return missing.length > 0 ? `the user's manager lacks ${(0,_text_phrases__WEBPACK_IMPORTED_MODULE_16__/* .list */ .p_)(missing.map(_text_quote__WEBPACK_IMPORTED_MODULE_17__/* .quote */ .hD))}` : undefined;
}
/** Returns why it failed, if it did. */
async function startScope(manager, name, unit) {
    const properties = [
        ['PIDs', 'au', '1', String(process.pid)],
        ['Delegate', 'b', 'true'],
        ['CollectMode', 's', 'inactive-or-failed'],
        // The old unit's task limit carries over, in place of the default for new units.
        ['TasksMax', 't', String(2n ** 64n - 1n)],
    ];
    if (unit.managerUid === (manager === 'user' ? uid : undefined)) {
        if (unit.slice.endsWith('.slice'))
            properties.push(['Slice', 's', unit.slice]);
        // Not to a scope, which may end just because we left it.
        if ((0,_unit__WEBPACK_IMPORTED_MODULE_15__/* .isService */ .k)(unit))
            properties.push(['BindsTo', 'as', '1', unit.name]);
    }
    try {
        const args = [name, 'fail', String(properties.length), ...properties.flat(), '0'];
        await (0,_systemd__WEBPACK_IMPORTED_MODULE_14__/* .callManager */ .kD)(manager, 'StartTransientUnit', 'ssa(sv)a(sa(sv))', ...args);
        return undefined;
    }
    catch (error) {
        return `${managerNames[manager]} said ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_17__/* .quote */ .hD)((0,_text_errors__WEBPACK_IMPORTED_MODULE_18__/* .errorMessage */ .g)(error))}`;
    }
}
async function settleIn(scope, origin, { location, needs }) {
    const { tree } = location;
    const top = await waitForMove(scope.name);
    const left = origin.filter(({ group }) => !(0,_cgroup_files__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(group, top));
    const [shed] = left.flatMap(({ others }) => others);
    if (shed) {
        throw new _plan_refusal__WEBPACK_IMPORTED_MODULE_9__/* .Refusal */ .P_([`A new scope would shed the ${(0,_text_quote__WEBPACK_IMPORTED_MODULE_17__/* .quote */ .hD)(shed)} limit of the current unit.`], [{ text: 'Delegate that unit instead, with `sudo limit-action setup`.' }]);
    }
    if (scope.manager === 'sudo') {
        const files = ['cgroup.procs', 'cgroup.subtree_control', 'cgroup.threads'].map((file) => `${top}/${file}`);
        await (0,_systemd__WEBPACK_IMPORTED_MODULE_14__/* .runHelper */ .UA)(['sudo', '-n', 'chown', `${uid}:${process.getgid?.()}`, top, ...files]);
    }
    const otherScopes = (0,_cgroup_files__WEBPACK_IMPORTED_MODULE_4__/* .childGroups */ .VO)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(top)).filter((group) => scopeNames.test(group));
    await (0,_cgroup_sweep__WEBPACK_IMPORTED_MODULE_7__/* .sweep */ .X0)(otherScopes.flatMap(_cgroup_files__WEBPACK_IMPORTED_MODULE_4__/* .childGroups */ .VO));
    const carried = { ...(0,_cgroup_limit_files__WEBPACK_IMPORTED_MODULE_5__/* .tightest */ .X7)(left.map(({ caps }) => caps)), 'memory-reservation': undefined };
    return (0,_place__WEBPACK_IMPORTED_MODULE_12__/* .openPlace */ .Q)({ tree, route: 'scope', top, parent: top, scope, carried }, needs);
}
/** Moves this process into the scope that an earlier step of its job made. */
async function joinScope({ name, manager }) {
    await (0,_systemd__WEBPACK_IMPORTED_MODULE_14__/* .callManager */ .kD)(manager, 'AttachProcessesToUnit', 'ssau', name, `/${_cgroup_names__WEBPACK_IMPORTED_MODULE_6__/* .homeName */ .Bc}`, '1', String(process.pid));
    await waitForMove(name);
}
async function waitForMove(scopeName) {
    for (const deadline = Date.now() + 15_000; Date.now() < deadline;) {
        const group = (0,_cgroup_names__WEBPACK_IMPORTED_MODULE_6__/* .withoutHome */ .y8)((0,_locate__WEBPACK_IMPORTED_MODULE_11__/* .locate */ .x)().own);
        if (group.endsWith(`/${scopeName}`))
            return group;
        await new Promise((resolve) => setTimeout(resolve, 2));
    }
    throw new Error(`systemd did not move this process into ${scopeName}`);
}


/***/ }),

/***/ 8437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ systemctl),
/* harmony export */   UA: () => (/* binding */ runHelper),
/* harmony export */   isOwnUnitDelegated: () => (/* binding */ isOwnUnitDelegated),
/* harmony export */   kD: () => (/* binding */ callManager)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1260);

/** Runs a short helper command and returns what it printed. */
async function runHelper([program = '', ...args], env = {}) {
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(program, args, {
        silent: true,
        ignoreReturnCode: true,
        env: { ...process.env, LC_ALL: 'C', ...env },
    });
    if (exitCode !== 0)
        throw new Error(stderr.trim() || `${program} exited with ${exitCode}`);
    return stdout;
}
function busctl(manager, verb, ...args) {
    const tail = ['--timeout=15', verb, 'org.freedesktop.systemd1', ...args];
    if (manager === 'sudo')
        return runHelper(['sudo', '-n', 'busctl', ...tail]);
    if (manager === 'system')
        return runHelper(['busctl', '--allow-interactive-authorization=no', ...tail]);
    // A service has no such variables, and `dbus-run-session` points them at a bus without systemd.
    const runtime = `/run/user/${process.getuid?.()}`;
    return runHelper(['busctl', '--user', ...tail], {
        XDG_RUNTIME_DIR: runtime,
        DBUS_SESSION_BUS_ADDRESS: `unix:path=${runtime}/bus`,
    });
}
async function callManager(manager, method, ...args) {
    await busctl(manager, 'call', '/org/freedesktop/systemd1', 'org.freedesktop.systemd1.Manager', method, ...args);
}
async function isOwnUnitDelegated(manager, type) {
    const self = '/org/freedesktop/systemd1/unit/self';
    return (await busctl(manager, 'get-property', self, `org.freedesktop.systemd1.${type}`, 'Delegate')).includes('true');
}
const systemctl = (...args) => runHelper(['systemctl', '--no-ask-password', ...args]);


/***/ })

};
;