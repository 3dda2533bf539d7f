import type { LimitOwner } from '../judge/findings';
import { oomExitCode } from '../judge/verdict';
import { nearLimitShare } from '../measure/need';
import type { Advice } from '../plan/refusal';
import { type Case, hitOuterJob, lackedMemory, parallelWorkers, wasPaced } from './case';
import { dockerAdvice, hitContainersOwnLimit, ownLimitAdvice } from './containers';
import { heapAdvice } from './heaps';
import { memoryAdvice } from './memory';
import { sizeSetting, withSettings } from './settings';
import type { Suggestion } from './suggest';

export function adviceFor(facts: Case, suggested: Suggestion): Advice[] {
  const { verdict, findings } = facts;
  if (hitContainersOwnLimit(facts)) return [ownLimitAdvice];
  const isShort = lackedMemory(facts) && verdict !== 'tampered';
  return [
    ...(isShort ? memoryAdvice(askingTheJob(facts, findings.oom?.owner), suggested.memoryBytes) : []),
    ...(isShort && verdict !== 'process-limit' ? [] : verdictAdvice(facts, suggested)),
    ...heapAdvice(facts, suggested),
    ...findings.outsideDaemons.map(daemonAdvice),
  ];
}

const askingTheJob = (facts: Case, owner: LimitOwner | null | undefined): Case =>
  hitOuterJob(facts, owner) ? { ...facts, via: 'hook' } : facts;

function verdictAdvice(facts: Case, suggested: Suggestion): Advice[] {
  const { verdict, findings } = facts;
  switch (verdict) {
    case 'process-limit':
      return processAdvice(askingTheJob(facts, findings.forks?.owner), suggested.maxProcesses);
    case 'tampered':
      return [{ text: 'Find what writes to the cgroup tree during the run. `seal: true` makes such writes fail.' }];
    case 'timed-out':
      return [{ text: timeoutAdvice(facts) }];
    case 'over-budget': {
      const fewer = parallelWorkers(findings) ? ', run fewer of them at once' : '';
      return [{ text: `Find what grew, among the largest processes${fewer}, or raise \`memory-budget\`.` }];
    }
    case 'failed':
      return findings.exit?.code === oomExitCode && findings.oom?.kills === 0 ? [killAdvice] : [];
    case 'passed':
      return fittingLimits(facts, suggested);
    default:
      return [];
  }
}

function fittingLimits({ findings, plan, via }: Case, { memoryBytes, maxProcesses }: Suggestion): Advice[] {
  // A paced build is meant to fill its limit.
  if ((memoryBytes === null && maxProcesses === null) || wasPaced(findings)) return [];
  const isTight = (findings.neededMemory ?? 0) + findings.neededAlongside >= nearLimitShare * plan.memoryBound;
  const text = isTight ? 'That was close. Leave more room:' : 'Limits that fit this run, with room to spare:';
  return [withSettings(text, { memory: sizeSetting(memoryBytes), 'max-processes': maxProcesses }, via)];
}

function processAdvice({ findings, via }: Case, suggestion: number | null): Advice[] {
  if (findings.zombies > Math.max(2, (findings.peakProcesses ?? 0) / 3)) {
    const text = `${findings.zombies} of the processes were zombies: they had ended, but count until a parent waits for them. In a container, start it with \`--init\` (\`options: --init\` in a workflow), so that orphans are reaped. Otherwise, mend the program that does not wait for its children.`;
    return [{ text }];
  }
  const runaway = { text: 'If the command forks without end, fix that instead: no limit will be enough.' };
  if (suggestion !== null) {
    const text = 'Raise the limit, which counts threads too, or run fewer jobs:';
    return [withSettings(text, { 'max-processes': suggestion }, via), runaway];
  }
  const whose = findings.forks?.owner?.kind === 'enclosing' ? "`TasksMax=` in the runner's unit" : 'that limit';
  return [{ text: `Run fewer jobs or threads, or raise ${whose}.` }, runaway];
}

function timeoutAdvice({ findings: { cpu, pacing, durationSeconds } }: Case): string {
  const isMuch = (seconds: number | null | undefined): boolean => (seconds ?? 0) > (durationSeconds ?? 0) / 4;
  if (isMuch(cpu.throttledSeconds)) return '`cpus` held the command back. Raise it, or raise `timeout`.';
  if (isMuch(pacing?.costSeconds)) return 'Pacing held the command back. Raise `memory`, or raise `timeout`.';
  return 'Find where the log stops, or raise `timeout`.';
}

const killAdvice = {
  text: 'Code 137 means SIGKILL, but not by these limits. Look for a container or service that hit a memory limit of its own, a `kill`, `earlyoom` or `systemd-oomd`.',
};

function daemonAdvice(tool: string): Advice {
  if (tool === 'Docker') return dockerAdvice;
  return { text: `Stop the ${tool} daemon before the run, so that the command starts one inside the limits.` };
}
