"use strict";
exports.id = 508;
exports.ids = [508];
exports.modules = {

/***/ 4083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* reexport */ doctor),
  setup: () => (/* reexport */ setup),
  status: () => (/* reexport */ status_status),
  translateLimits: () => (/* reexport */ translateLimits)
});

// EXTERNAL MODULE: ./src/report/render/text.ts
var render_text = __webpack_require__(2220);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/host/limit-sources.ts
var limit_sources = __webpack_require__(5826);
// EXTERNAL MODULE: ./src/host/locate.ts
var locate = __webpack_require__(7098);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/cgroup/files.ts
var files = __webpack_require__(8479);
// EXTERNAL MODULE: ./src/cgroup/members.ts
var members = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/cgroup/sweep.ts
var sweep = __webpack_require__(32);
// EXTERNAL MODULE: ./src/cgroup/tree.ts
var cgroup_tree = __webpack_require__(7866);
// EXTERNAL MODULE: ./src/proc/usage.ts
var usage = __webpack_require__(3627);
// EXTERNAL MODULE: ./src/host/systemd.ts
var systemd = __webpack_require__(8437);
;// CONCATENATED MODULE: ./src/host/setup/runners.ts







async function findRunnerUnits() {
    const pattern = 'actions.runner.*.service';
    const listings = await Promise.all([
        // It exits with 1 when nothing matches.
        (0,systemd/* systemctl */.Dd)('list-unit-files', '--no-legend', pattern).catch(() => ''),
        (0,systemd/* systemctl */.Dd)('list-units', '--plain', '--no-legend', pattern),
    ]);
    return [...new Set(listings.join('\n').match(/^actions\.runner\.\S+[^@]\.service/gm))].sort();
}
async function inspectUnit(tree, name) {
    const shown = await (0,systemd/* systemctl */.Dd)('show', '--property=LoadState,Delegate,KillMode,Slice,User,ControlGroup', '--', name);
    const property = (key) => shown.match(new RegExp(`^${key}=(.*)$`, 'm'))?.[1] ?? '';
    const group = (0,cgroup_tree/* groupAt */.DL)(tree, property('ControlGroup') || undefined);
    return {
        name,
        exists: property('LoadState') === 'loaded',
        isDelegated: property('Delegate') === 'yes',
        killMode: property('KillMode'),
        slice: property('Slice'),
        user: property('User'),
        group: group && (0,members/* isPopulated */.dI)(group) ? group : undefined,
    };
}
/** The runner starts one worker for each job. Of another service we can only tell that a run of ours is under way. */
function isRunningJob({ group }) {
    if (group === undefined)
        return false;
    return ((0,sweep/* findOurGroups */.eW)(group).some(members/* isPopulated */.dI) ||
        (0,members/* processesBelow */.RV)(group).some((pid) => (0,usage/* readUsage */.k)(pid)?.name === 'Runner.Worker'));
}
/** systemd hands a group over, and puts a unit in its slice, only when the unit starts. */
function awaitsRestart({ group, isDelegated, slice, user }) {
    if (group === undefined)
        return false;
    const isHandedOver = (0,files/* isOwnedByUser */.UT)(group);
    const needsHandOver = isDelegated && !['', 'root', '0'].includes(user);
    return isHandedOver !== needsHandOver || (0,external_node_path_.basename)((0,external_node_path_.dirname)(group)) !== slice;
}

// EXTERNAL MODULE: ./src/plan/option.ts
var plan_option = __webpack_require__(334);
// EXTERNAL MODULE: ./src/plan/options.ts
var options = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/plan/refusal.ts
var refusal = __webpack_require__(4079);
// EXTERNAL MODULE: ./src/plan/units.ts
var plan_units = __webpack_require__(3772);
// EXTERNAL MODULE: ./src/run/execute.ts + 16 modules
var execute = __webpack_require__(9272);
// EXTERNAL MODULE: ./src/cli/request.ts
var cli_request = __webpack_require__(7623);
;// CONCATENATED MODULE: ./src/cli/checks.ts










/** `attempt` returns what it found, or throws. */
async function check(name, otherwise, attempt) {
    try {
        return { name, status: 'ok', detail: await attempt(), fixes: [] };
    }
    catch (error) {
        const { message, fixes } = (0,refusal/* asRefusal */.Zd)(error);
        return { name, status: otherwise, detail: message, fixes };
    }
}
/** Runs a script under limits, through the same engine as any run. */
async function trial(raw, script) {
    const request = (0,cli_request/* cliRequest */._)((0,plan_option/* parseOptions */.Ac)(options/* runOptions */.Ku, { ...raw, timeout: '1m' }).options, []);
    const silent = { info() { }, notice() { }, warning() { } };
    const report = await (0,execute/* execute */.g7)(request, { argv: ['/bin/sh', '-c', `exec 2>/dev/null; ${script}`], env: process.env }, silent);
    if (report.verdict === 'refused')
        throw new refusal/* Refusal */.P_(report.details, report.advice);
    return report;
}
function insist(holds, problem) {
    if (!holds)
        throw new refusal/* Refusal */.P_([problem]);
}
async function runChecks(newScope) {
    const host = await check('Linux with cgroup v2', 'failed', () => `mounted at ${(0,locate/* locate */.x)().tree.mountPoint}`);
    const policy = await check('Policy', 'failed', async () => (await (0,limit_sources/* loadPolicy */.tb)()) ? `${limit_sources/* policyPath */.k1} is valid` : `none at ${limit_sources/* policyPath */.k1}`);
    if (host.status !== 'ok')
        return [host, policy];
    const runners = await checkRunnerUnits();
    return [host, policy, ...(policy.status === 'ok' ? await checkLimits({ 'new-scope': newScope }) : []), ...runners];
}
async function checkLimits(base) {
    let seen;
    const memory = await check('Memory limit', 'failed', async () => {
        seen = await trial({ ...base, memory: '8M' }, `dd if=/dev/zero of=/dev/null count=1 bs=${32 * plan_units/* MiB */.lv}`);
        insist(seen.verdict === 'out-of-memory', `A trial that takes 32 MiB was not stopped at 8 MiB. ${seen.headline}`);
        return 'a trial that takes 32 MiB was killed at 8 MiB';
    });
    if (!seen)
        return [memory];
    const peaks = seen;
    return [
        memory,
        await check('Process limit', 'failed', async () => {
            const report = await trial({ ...base, 'max-processes': '1' }, 'true & wait');
            insist(report.processes.deniedForks, `A trial's fork was not denied. ${report.headline}`);
            return "a trial's fork was denied";
        }),
        await check('CPU limit', 'note', async () => (await trial({ ...base, cpus: '1' }, ':')) && '`cpus` can be set'),
        await check('Seal', 'note', async () => (await trial({ ...base, memory: '64M', seal: 'true' }, ':')) && '`seal` can be used'),
        await check('Peak figures', 'note', () => {
            insist(peaks.memory.peakBytes !== null && peaks.processes.peak !== null, 'Limits hold, but peaks need Linux 6.1 and show as unknown.');
            return 'the kernel keeps them';
        }),
    ];
}
/** The trials show only this process's place. An operator's shell is not where the runners are. */
async function checkRunnerUnits() {
    const names = (0,external_node_fs_.existsSync)('/run/systemd/system') ? await findRunnerUnits().catch(() => []) : [];
    const fixes = [{ text: 'Between jobs, run `sudo limit-action setup --restart`.' }];
    return Promise.all(names.map((name) => check(name, 'failed', async () => {
        const unit = await inspectUnit((0,locate/* locate */.x)().tree, name);
        if (!unit.isDelegated)
            throw new refusal/* Refusal */.P_(['It has no `Delegate=yes`, so its steps are refused.'], fixes);
        if (unit.killMode === 'process')
            throw new refusal/* Refusal */.P_(['With `KillMode=process`, a leftover process keeps it from restarting.'], fixes);
        if (awaitsRestart(unit))
            throw new refusal/* Refusal */.P_(['It has not restarted since it was set up.'], fixes);
        return 'delegated';
    })));
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/doctor.ts



const marks = { ok: '[ ok ]', note: '[note]', failed: '[FAIL]' };
async function doctor(options) {
    const checks = await runChecks(options['new-scope']);
    const ok = checks.every(({ status }) => status !== 'failed');
    if (options.json)
        (0,output/* printJson */.Q2)({ ok, checks });
    else
        (0,output/* print */.yy)(checks.flatMap(({ name, status, detail, fixes }) => [
            `${marks[status]} ${name}: ${detail}`,
            ...(0,render_text/* adviceLines */.C)(fixes),
        ]));
    return ok ? 0 : 1;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/cgroup/controllers.ts
var controllers = __webpack_require__(33);
// EXTERNAL MODULE: ./src/cgroup/limit-files.ts
var limit_files = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/host/drop-in.ts
var drop_in = __webpack_require__(1309);
// EXTERNAL MODULE: ./src/host/place.ts
var place = __webpack_require__(7305);
// EXTERNAL MODULE: ./src/host/refusals.ts
var refusals = __webpack_require__(7401);
;// CONCATENATED MODULE: ./src/host/setup/changes.ts



const isPending = ({ path, text }) => ((0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8') : undefined) !== text;
function changesToInstall(units, sharedMemory) {
    const dropIns = sharedMemory === undefined ? [drop_in/* delegation */.rY] : [drop_in/* delegation */.rY, drop_in/* sliceMembership */.fh];
    return [
        ...(sharedMemory === undefined ? [] : [{ path: drop_in/* sharedSlicePath */.ds, text: (0,drop_in/* sharedSliceText */.l6)(sharedMemory) }]),
        ...units.flatMap((unit) => dropIns.map(({ file, text }) => ({ path: `${(0,drop_in/* dropInFolder */.vW)(unit)}/${file}`, text }))),
    ].filter(isPending);
}
function changesToUndo(units) {
    const isSliceStillUsed = unitsWith(drop_in/* sliceMembership */.fh.file).some((unit) => !units.includes(unit));
    return [
        ...units.flatMap((unit) => [drop_in/* delegation */.rY, drop_in/* sliceMembership */.fh].map(({ file }) => ({ path: `${(0,drop_in/* dropInFolder */.vW)(unit)}/${file}` }))),
        ...(isSliceStillUsed ? [] : [{ path: drop_in/* sharedSlicePath */.ds }]),
    ].filter(isPending);
}
/** The units that have one of our drop-ins. */
function unitsWith(file) {
    return (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(drop_in/* sharedSlicePath */.ds))
        .flatMap((name) => (name.endsWith('.service.d') ? name.slice(0, -'.d'.length) : []))
        .filter((unit) => (0,external_node_fs_.existsSync)(`${(0,drop_in/* dropInFolder */.vW)(unit)}/${file}`));
}
function applyChange({ path, text }) {
    if (text !== undefined) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text);
        (0,external_node_fs_.chmodSync)(path, 0o644);
        return;
    }
    (0,external_node_fs_.unlinkSync)(path);
    if (path !== drop_in/* sharedSlicePath */.ds && (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(path)).length === 0)
        (0,external_node_fs_.rmdirSync)((0,external_node_path_.dirname)(path));
}

;// CONCATENATED MODULE: ./src/host/setup/setup.ts














/** Returns whether all that was asked for is done. */
async function setUp(options, say) {
    const { tree } = (0,locate/* locate */.x)();
    const sharedMemory = options['shared-memory'] && (0,plan_units/* bytesOf */.$$)(options['shared-memory'], (0,external_node_os_.totalmem)());
    checkHost(tree, options, sharedMemory);
    const units = await chooseUnits(tree, options);
    const changes = options.undo ? changesToUndo(units) : changesToInstall(units, sharedMemory);
    if (changes.length === 0)
        say('No file needs to change.');
    for (const change of changes) {
        if (!options['dry-run'])
            applyChange(change);
        const [planned, done] = change.text === undefined ? ['Would remove', 'Removed'] : ['Would write', 'Wrote'];
        say(`${options['dry-run'] ? planned : done} ${change.path}`);
        for (const line of change.text?.trimEnd().split('\n') ?? [])
            say(`    ${line}`);
    }
    if (options['dry-run'])
        return true;
    await (0,systemd/* systemctl */.Dd)('daemon-reload');
    let isDone = true;
    for (const name of units)
        isDone = (await bringIntoEffect(tree, name, options, say)) && isDone;
    return isDone && (sharedMemory === undefined || confirmSharedCap(tree, sharedMemory, say));
}
function checkHost(tree, options, sharedMemory) {
    const problems = [];
    if (!(0,external_node_fs_.existsSync)('/run/systemd/system'))
        problems.push('This host does not run systemd, so there is no unit to set up.');
    if (process.getuid?.() !== 0 && !options['dry-run'])
        problems.push('Changing units takes root. Run `sudo limit-action setup`.');
    if (options.undo && sharedMemory)
        problems.push('`--undo` removes the shared cap too. Leave out `--shared-memory`.');
    if (sharedMemory && sharedMemory > (0,external_node_os_.totalmem)()) {
        problems.push(`\`--shared-memory\` is more than the host's ${(0,plan_units/* formatSize */.Xq)((0,external_node_os_.totalmem)())}, so it would protect nothing. Lower it.`);
    }
    if (problems.length > 0)
        throw new refusal/* Refusal */.P_(problems);
    const missing = (0,place/* lacking */.g)(['memory', 'pids'], (0,controllers/* offeredControllers */.xC)(tree.mountPoint));
    if (missing.length > 0 && !options.undo)
        throw (0,refusals/* offAtBoot */.t5)(missing);
}
async function chooseUnits(tree, { unit, undo }) {
    if (undo)
        return unit ?? [...new Set([...unitsWith(drop_in/* delegation */.rY.file), ...(await findRunnerUnits())])];
    const names = unit ?? (await findRunnerUnits());
    if (names.length === 0) {
        throw new refusal/* Refusal */.P_([
            'No `actions.runner.*` service was found. Install the runner with `svc.sh install`, or give `--unit`.',
        ]);
    }
    const unknown = (await Promise.all(names.map((name) => inspectUnit(tree, name)))).filter(({ exists }) => !exists);
    if (unknown.length > 0)
        throw new refusal/* Refusal */.P_(unknown.map(({ name }) => `systemd has no unit ${(0,quote/* quote */.hD)(name)}. Check the name.`));
    return names;
}
function overriddenSetting(unit, options) {
    if (options.undo)
        return undefined;
    if (!unit.isDelegated)
        return 'Delegate';
    if (unit.killMode !== 'mixed')
        return 'KillMode';
    return options['shared-memory'] && unit.slice !== drop_in/* sharedSlice */.oc ? 'Slice' : undefined;
}
async function bringIntoEffect(tree, name, options, say) {
    const tell = (state, isDone) => {
        say(`${name}: ${state}`);
        return isDone;
    };
    let unit = await inspectUnit(tree, name);
    const overridden = overriddenSetting(unit, options);
    if (overridden)
        return tell(`another drop-in overrides ${overridden}=. Find it with: systemctl cat ${(0,quote/* shellWord */.r7)(name)}`, false);
    if (awaitsRestart(unit)) {
        if (!options.restart)
            return tell('takes effect at its next start. Between jobs, run this again with --restart.', true);
        if (isRunningJob(unit))
            return tell('is running a job, so it was not restarted. Run this again when it is idle.', false);
        await (0,systemd/* systemctl */.Dd)('restart', '--', name);
        unit = await inspectUnit(tree, name);
        if (!unit.group || awaitsRestart(unit))
            return tell(`did not come back as expected. See: journalctl -u ${(0,quote/* shellWord */.r7)(name)}`, false);
        say(`${name}: restarted.`);
    }
    if (options.undo)
        return tell('is as it was before setup.', true);
    if (!unit.group)
        return tell('is not running, and will be ready when it starts.', true);
    const missing = (0,place/* lacking */.g)(['memory', 'pids'], (0,controllers/* offeredControllers */.xC)(unit.group));
    return missing.length > 0
        ? tell(`was not given ${missing.join(' and ')}. Look for DisableControllers=.`, false)
        : tell('is ready.', true);
}
function confirmSharedCap(tree, bytes, say) {
    const caps = (0,limit_files/* readCaps */.KU)(tree, [`${tree.mountPoint}/${drop_in/* sharedSlice */.oc}`]);
    // The slice has no group until a runner starts in it.
    if (!caps['memory-reservation'])
        return true;
    const holds = Math.abs((caps.memory?.value ?? Infinity) - bytes) < plan_units/* MiB */.lv;
    say(holds
        ? `${drop_in/* sharedSlice */.oc}: caps its runners at ${(0,plan_units/* formatSize */.Xq)(bytes)} together.`
        : `${drop_in/* sharedSlice */.oc}: another setting overrides MemoryMax=. Find it with: systemctl cat ${drop_in/* sharedSlice */.oc}`);
    return holds;
}

;// CONCATENATED MODULE: ./src/cli/setup.ts


async function setup(options) {
    return (await setUp(options, (line) => (0,output/* print */.yy)([line]))) ? 0 : 1;
}

// EXTERNAL MODULE: ./src/plan/limits.ts
var plan_limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/report/render/figures.ts
var figures = __webpack_require__(618);
// EXTERNAL MODULE: ./src/cgroup/counters.ts
var counters = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/cgroup/memory.ts
var memory = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/cgroup/names.ts
var names = __webpack_require__(7636);
// EXTERNAL MODULE: ./src/host/routes.ts
var routes = __webpack_require__(4434);
// EXTERNAL MODULE: ./src/proc/identity.ts
var identity = __webpack_require__(772);
// EXTERNAL MODULE: ./src/proc/read.ts
var read = __webpack_require__(2958);
// EXTERNAL MODULE: ./src/run/marker.ts
var marker = __webpack_require__(7767);
;// CONCATENATED MODULE: ./src/run/inspect.ts















/** The run that this process is part of. */
function currentRun() {
    const location = (0,locate/* locate */.x)();
    const group = (0,routes/* enclosingRun */.Q)(location);
    return group === undefined ? undefined : describeRun(location.tree, group);
}
function liveRuns() {
    const { tree } = (0,locate/* locate */.x)();
    const below = (group) => (0,sweep/* findOurGroups */.eW)(group).flatMap((found) => [found, ...below(found)]);
    return below(tree.mountPoint)
        .filter((group) => (0,names/* ownershipOf */.VL)(group)?.kind === 'run' && (0,members/* processesBelow */.RV)(group).length > 0)
        .map((group) => describeRun(tree, group));
}
function findMarker(group) {
    const texts = [
        process.env[marker/* markerVariable */.n],
        ...(0,members/* processesBelow */.RV)(group)
            .slice(0, 16)
            .map((pid) => (0,read/* variableOf */.Qn)(pid, marker/* markerVariable */.n)),
    ];
    return texts.map(marker/* parseMarker */.g).find((marker) => marker?.group === group);
}
function describeRun(tree, group) {
    const marker = findMarker(group);
    const supervisor = (0,names/* ownershipOf */.VL)(group)?.supervisor;
    const stat = (0,memory/* readMemoryStat */.c3)(group);
    const current = (0,counters/* readCurrentUse */.$Z)(group);
    return {
        group: (0,cgroup_tree/* cgroupPathAt */.JX)(tree, group),
        label: marker?.label ?? null,
        supervisorPid: supervisor && (0,identity/* isAlive */._n)(supervisor) ? supervisor.pid : null,
        limits: limitsInForce(tree, group, marker?.limits ?? {}),
        use: {
            memoryBytes: current.memory,
            neededMemoryBytes: stat ? stat.resident + stat.swap : null,
            peakMemoryBytes: (0,counters/* readPeaks */.hl)(group).memory,
            processes: current.processes,
            cpuSeconds: (0,counters/* readCpu */.jl)(group).seconds,
        },
    };
}
/** Values come from the kernel. Only their sources, and `nofile`, come from the plan. */
function limitsInForce(tree, group, planned) {
    const limits = {};
    for (const [name, { value, group: holder }] of (0,plan_limits/* limitEntries */._)((0,limit_files/* readCaps */.KU)(tree, (0,cgroup_tree/* lineage */.OZ)(tree, group)))) {
        if (name === 'memory-reservation' && value === 0)
            continue;
        const own = planned[name];
        const isOwn = (0,cgroup_tree/* groupAt */.DL)(tree, holder) === group && own && own.value - value < 64 * plan_units/* KiB */.ty && own.value >= value;
        limits[name] = { value, source: isOwn ? own.source : `limit of ${(0,quote/* quote */.hD)(holder)}` };
    }
    return planned.nofile ? { ...limits, nofile: planned.nofile } : limits;
}

// EXTERNAL MODULE: ./src/text/columns.ts
var columns = __webpack_require__(8528);
;// CONCATENATED MODULE: ./src/cli/status.ts







function status_status({ json }) {
    const current = currentRun();
    const runs = current ? [current] : liveRuns();
    if (json)
        (0,output/* printJson */.Q2)({ insideRun: current !== undefined, runs });
    else
        (0,output/* print */.yy)(runs.length > 0 ? runs.flatMap(describe) : ['No runs are live.']);
    return 0;
}
function describe({ group, label, supervisorPid, limits, use }) {
    const rows = (0,plan_limits/* limitEntries */._)(limits).map(([name, { value, source }]) => [name, plan_limits/* limitKinds */.DO[name].format(value), source]);
    const cpu = use.cpuSeconds === null ? 'unknown' : (0,plan_units/* formatDuration */.a3)(use.cpuSeconds);
    return [
        `${label === null ? 'A run' : (0,quote/* quote */.hD)(label)} in ${group}${supervisorPid === null ? ' (kept processes only)' : ''}`,
        ...(0,columns/* columns */.Y)([['Limit', 'Value', 'From'], ...rows]).map((line) => `  ${line}`),
        `  Now: ${(0,figures/* sizeOrUnknown */.xq)(use.neededMemoryBytes)} needed, ${(0,figures/* sizeOrUnknown */.xq)(use.memoryBytes)} with file cache. Processes and threads: ${(0,figures/* numberOrUnknown */.Zq)(use.processes)}. CPU time: ${cpu}.`,
    ];
}

// EXTERNAL MODULE: ./src/host/facts.ts
var host_facts = __webpack_require__(8001);
// EXTERNAL MODULE: ./src/plan/plan.ts + 3 modules
var plan = __webpack_require__(7805);
;// CONCATENATED MODULE: ./src/plan/translate.ts


const dockerLeast = 6 * plan_units/* MiB */.lv;
const translators = {
    docker: {
        // `--memory-swap` is memory and swap together, and defaults to twice the memory.
        memory: (bytes, { swap }) => [`--memory=${bytes}`, `--memory-swap=${swap ? bytes + swap.value : -1}`],
        swap: (_bytes, { memory }) => (memory ? [] : 'Docker limits swap only together with memory'),
        'memory-high': () => 'Docker has no such limit',
        'memory-reservation': (bytes) => (bytes < dockerLeast ? "Docker's least is 6 MiB" : [`--memory-reservation=${bytes}`]),
        'max-processes': (most) => [`--pids-limit=${most}`],
        // `--cpus` is refused above the host's number of CPUs; a quota is not.
        cpus: (cpus) => ['--cpu-period=100000', `--cpu-quota=${Math.round(cpus * 100000)}`],
        nofile: (most) => [`--ulimit=nofile=${most}:${most}`],
    },
    systemd: {
        memory: (bytes) => [`--property=MemoryMax=${bytes}`],
        swap: (bytes) => [`--property=MemorySwapMax=${bytes}`],
        'memory-high': (bytes) => [`--property=MemoryHigh=${bytes}`],
        'memory-reservation': (bytes) => [`--property=MemoryLow=${bytes}`],
        'max-processes': (most) => [`--property=TasksMax=${most}`],
        cpus: (cpus) => [`--property=CPUQuota=${Number((cpus * 100).toFixed(2))}%`],
        nofile: (most) => `\`systemd-run --scope\` rejects it. For a service, add \`--property=LimitNOFILE=${most}\` yourself`,
    },
};
/** Every argument is one word, safe in an unquoted `$(...)`. */
function translate(given, target) {
    const args = [];
    const warnings = [];
    const limits = { ...given };
    if (target === 'docker' && limits.memory && limits.memory.value < dockerLeast) {
        warnings.push(`Raised ${(0,plan_limits/* describeLimit */.XW)('memory', limits.memory.value)} to Docker's least, 6 MiB.`);
        limits.memory = { ...limits.memory, value: dockerLeast };
    }
    for (const [name, { value }] of (0,plan_limits/* limitEntries */._)(limits)) {
        const result = translators[target][name](value, limits);
        if (typeof result === 'string')
            warnings.push(`Left out ${(0,plan_limits/* describeLimit */.XW)(name, value)}: ${result}.`);
        else
            args.push(...result);
    }
    return { args, warnings };
}

;// CONCATENATED MODULE: ./src/cli/translate.ts








async function translateLimits(options) {
    const wishes = await (0,limit_sources/* gatherWishes */.RU)(options, 'flag', options.to ? [] : ['Give `--to docker` or `--to systemd`.']);
    const facts = (0,host_facts/* readHostFacts */.a)(wishes);
    const run = enclosingRun();
    // A run's limits are the defaults here, and the ceilings too: a container must not be a way out of them.
    for (const [name, { value, source }] of (0,plan_limits/* limitEntries */._)(run?.limits ?? {})) {
        if (wishes.asked[name]?.source === 'policy default' || name === 'memory-reservation')
            wishes.asked[name] = { wish: value, source };
        facts.carried[name] = { value, group: run?.group ?? '' };
    }
    const { limits, notices } = (0,plan/* makePlan */.C)(wishes, options, facts);
    if (!options.to || (!run && (0,plan_limits/* limitEntries */._)(limits).length === 0)) {
        throw new refusal/* Refusal */.P_(['There are no limits to translate. Call this inside a run, or give limits or `--manifest`.']);
    }
    const { args, warnings } = translate(limits, options.to);
    for (const notice of notices)
        output/* stderrSink */.oC.notice(notice);
    for (const warning of [...wishes.warnings, ...warnings])
        output/* stderrSink */.oC.warning(warning);
    (0,output/* print */.yy)([args.join(' ')]);
    return 0;
}
/** Translating works on hosts that can't enforce. */
function enclosingRun() {
    try {
        return currentRun();
    }
    catch (error) {
        if (error instanceof refusal/* Unsupported */.O0)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/cli/tools.ts
// The commands that `run` need not load.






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