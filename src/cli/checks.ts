import { loadPolicy, policyPath } from '../files/limit-sources';
import { parseOptions, type RawOptions } from '../plan/option-table';
import { runOptions } from '../plan/options';
import { type Advice, asRefusal, Refusal } from '../plan/refusal';
import { MiB } from '../plan/units';
import { ownGroup } from '../probe/locate';
import type { Report } from '../report/schema';
import { execute } from '../run/execute';
import { hostExaminations } from '../setup/health';
import { cliRequest } from './request';

export interface Check {
  name: string;
  /** A `note` is something missing that the basic limits work without. */
  status: 'ok' | 'note' | 'failed';
  detail: string;
  fixes: Advice[];
}

/** `attempt` returns what it found, or throws. */
async function check(
  name: string,
  otherwise: Check['status'],
  attempt: () => string | Promise<string>,
): Promise<Check> {
  try {
    return { name, status: 'ok', detail: await attempt(), fixes: [] };
  } catch (error) {
    const { message, fixes } = asRefusal(error);
    return { name, status: otherwise, detail: message, fixes };
  }
}

/** The policy's defaults are sized for builds, and could contradict a trial's small limit. */
const plainTrial = { 'memory-high': 'unlimited', 'memory-reservation': 'unlimited', timeout: '1m' };

/** Runs a script under limits, through the same engine as any run. */
async function trial(raw: RawOptions, script: string): Promise<Report> {
  const request = cliRequest(parseOptions(runOptions, { ...plainTrial, ...raw }).options, []);
  const silent = { info() {}, notice() {}, warning() {} };
  const report = await execute(
    request,
    { argv: ['/bin/sh', '-c', `exec 2>/dev/null; ${script}`], env: process.env },
    silent,
  );
  if (report.verdict === 'refused') throw new Refusal(report.details, report.advice);
  return report;
}

function insist(holds: unknown, problem: string): void {
  if (!holds) throw new Refusal([problem]);
}

export async function runChecks(newScope: string): Promise<Check[]> {
  const host = await check('Linux with cgroup v2', 'failed', () => `mounted at ${ownGroup().tree.mountPoint}`);
  const policy = await check('Policy', 'failed', async () =>
    (await loadPolicy()) ? `${policyPath} is valid` : `none at ${policyPath}`,
  );
  if (host.status !== 'ok') return [host, policy];
  const examinations = await hostExaminations(ownGroup().tree, policy.status === 'ok');
  const runners = await Promise.all(examinations.map(({ name, examine }) => check(name, 'failed', examine)));
  return [host, policy, ...(policy.status === 'ok' ? await checkLimits({ 'new-scope': newScope }) : []), ...runners];
}

async function checkLimits(base: RawOptions): Promise<Check[]> {
  let seen: Report | undefined;
  const memory = await check('Memory limit', 'failed', async () => {
    seen = await trial({ ...base, memory: '8M' }, `dd if=/dev/zero of=/dev/null count=1 bs=${32 * MiB}`);
    insist(seen.verdict === 'out-of-memory', `A trial that takes 32 MiB was not stopped at 8 MiB. ${seen.headline}`);
    return 'a trial that takes 32 MiB was killed at 8 MiB';
  });
  if (!seen) return [memory];
  const peaks = seen;
  return [
    memory,
    await check('Process limit', 'failed', async () => {
      const report = await trial({ ...base, 'max-processes': '1' }, 'true & wait');
      insist(report.processes.deniedForks, `A trial's fork was not denied. ${report.headline}`);
      return "a trial's fork was denied";
    }),
    await check('CPU limit', 'note', async () => (await trial({ ...base, cpus: '1' }, ':')) && '`cpus` can be set'),
    await check(
      'Seal',
      'note',
      async () => (await trial({ ...base, memory: '64M', seal: 'true' }, ':')) && '`seal` can be used',
    ),
    await check('Peak figures', 'note', () => {
      insist(
        peaks.memory.peakBytes !== null && peaks.processes.peak !== null,
        'Limits hold, but peaks need Linux 6.1 and show as unknown.',
      );
      return 'the kernel keeps them';
    }),
  ];
}
