import type { LimitOwner } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import { abortExitCode, oomExitCode } from '../judge/verdict';
import type { Advice } from '../plan/refusal';
import { formatExactSize, formatSize, MiB } from '../plan/units';
import { quote } from '../text/quote';
import { type Case, thrashed } from './case';
import { nearLimitShare } from './live';
import type { Report } from './schema';
import { hitOuterJob, isNeedCutShort, isOurs, roundUpSize } from './suggest';

type Settings = Record<string, string | number | null>;

/** Advice that ends in settings to paste: YAML for a workflow, flags for the command line. */
function withSettings(text: string, settings: Settings, via: Case['via']): Advice {
  const entries = Object.entries(settings).filter(([, value]) => value !== null);
  if (via === 'hook') {
    const lines = [
      '- uses: org/limit-action/job@v1',
      '  with:',
      ...entries.map(([name, value]) => `    ${name}: ${value}`),
    ];
    return {
      text: `${text.slice(0, -1)}. Make this the job's first step:`,
      snippet: { language: 'yaml', code: lines.join('\n') },
    };
  }
  const snippet =
    via === 'cli'
      ? { language: 'sh', code: entries.map(([name, value]) => `--${name} ${value}`).join(' ') }
      : { language: 'yaml', code: entries.map(([name, value]) => `${name}: ${value}`).join('\n') };
  return { text, snippet };
}

function fittingLimits(text: string, { memoryBytes, maxProcesses }: Report['suggested'], via: Case['via']): Advice[] {
  if (memoryBytes === null && maxProcesses === null) return [];
  return [
    withSettings(text, { memory: memoryBytes && formatExactSize(memoryBytes), 'max-processes': maxProcesses }, via),
  ];
}

export function adviceFor(facts: Case, suggested: Report['suggested']): Advice[] {
  return [...verdictAdvice(facts, suggested), ...facts.findings.outsideDaemons.map(daemonAdvice)];
}

function verdictAdvice(facts: Case, suggested: Report['suggested']): Advice[] {
  const { verdict, findings, plan, via } = facts;
  const askingTheJob = (owner: LimitOwner | null | undefined): Case =>
    hitOuterJob(facts, owner) ? { ...facts, via: 'hook' } : facts;
  switch (verdict) {
    case 'out-of-memory':
    case 'stalled':
      return memoryAdvice(askingTheJob(findings.oom?.owner), suggested.memoryBytes);
    case 'process-limit':
      return processAdvice(askingTheJob(findings.forks?.owner), suggested.maxProcesses);
    case 'tampered':
      return [{ text: 'Find what writes to the cgroup tree during the run. `seal: true` makes such writes fail.' }];
    case 'timed-out':
      return [{ text: timeoutAdvice(facts) }];
    case 'over-budget':
      return [{ text: 'Find what grew, among the largest processes, or raise `memory-budget`.' }];
    case 'failed':
      return failureAdvice(facts);
    case 'passed': {
      if (isNeedCutShort(facts) || thrashed(findings)) return memoryAdvice(facts, suggested.memoryBytes);
      const isTight = (findings.neededMemory ?? 0) + findings.neededAlongside >= nearLimitShare * plan.memoryBound;
      return fittingLimits(
        isTight ? 'That was close. Leave more room:' : 'Limits that fit this run, with room to spare:',
        suggested,
        via,
      );
    }
    default:
      return [];
  }
}

function memoryAdvice({ findings, plan, via }: Case, suggestion: number | null): Advice[] {
  const advice: Advice[] = [];
  const high = plan.limits['memory-high'];
  if (wasOomKilled(findings) && !isOurs(findings.oom?.owner)) {
    advice.push({
      text: "Raising this run's limit will not help. Run less beside it, use a larger runner, or ask the runner's operator for more memory.",
    });
  } else if (high && !wasOomKilled(findings)) {
    advice.push({
      text: `\`memory-high\` held the command at ${formatSize(high.value)}. Raise or remove it, or allow \`swap\`.`,
    });
  } else if (suggestion !== null && suggestion <= plan.memoryOnOffer) {
    const text =
      'The real need is unknown, and may be far higher. Try twice the limit; a run that passes gives the right figure:';
    advice.push(withSettings(text, { memory: formatExactSize(suggestion) }, via));
  } else if (plan.limits.memory && plan.memoryOnOffer > plan.limits.memory.value) {
    const text = 'Ask for the most that this runner gives:';
    advice.push(withSettings(text, { memory: formatExactSize(plan.memoryOnOffer - (plan.memoryOnOffer % MiB)) }, via));
  } else {
    advice.push({
      text: `This runner gives at most ${formatSize(plan.memoryOnOffer)}. If that is too little, use a larger one.`,
    });
  }

  const [family] = findings.largest;
  if (family && family.count > 1 && family.totalBytes > plan.memoryBound / 2) {
    const text = `Or run fewer ${quote(family.name)} at once: set this, and pass \`$LIMIT_JOBS\` to the build, as in \`make -j$LIMIT_JOBS\`:`;
    advice.push(withSettings(text, { 'memory-per-job': formatExactSize(roundUpSize(2 * family.largestBytes)) }, via));
  }
  return advice;
}

function processAdvice({ findings, via }: Case, suggestion: number | null): Advice[] {
  const runaway = { text: 'If the command forks without end, fix that instead: no limit will be enough.' };
  if (suggestion !== null) {
    return [
      withSettings(
        'Raise the limit, which counts threads too, or run fewer jobs:',
        { 'max-processes': suggestion },
        via,
      ),
      runaway,
    ];
  }
  const whose = findings.forks?.owner?.kind === 'enclosing' ? "`TasksMax=` in the runner's unit" : 'that limit';
  return [{ text: `Run fewer jobs or threads, or raise ${whose}.` }, runaway];
}

function timeoutAdvice({ findings }: Case): string {
  const wasThrottled = (findings.cpu.throttledSeconds ?? 0) > (findings.durationSeconds ?? 0) / 4;
  return wasThrottled
    ? '`cpus` held the command back. Raise it, or raise `timeout`.'
    : 'Find where the log stops, or raise `timeout`.';
}

function failureAdvice({ findings, plan }: Case): Advice[] {
  const code = findings.exit?.code;
  if (code === abortExitCode && plan.limits.memory && findings.largest.some(({ name }) => /^(node|npm)\b/.test(name))) {
    const text =
      'If the output says "JavaScript heap out of memory", the limit is the cause: Node sizes its heap from it, and aborts before the kernel steps in. Raise `memory`, or set `NODE_OPTIONS=--max-old-space-size` to about three quarters of it, in MiB.';
    return [{ text }];
  }
  if (code === oomExitCode && findings.oom?.kills === 0) {
    return [
      {
        text: "The SIGKILL did not come from the kernel's OOM killer. Look for a `kill`, `earlyoom` or `systemd-oomd`.",
      },
    ];
  }
  return [];
}

function daemonAdvice(tool: string): Advice {
  return {
    text:
      tool === 'Docker'
        ? 'Give containers the same limits: `docker run $(limit-action translate --to docker) ...`.'
        : `Stop the ${tool} daemon before the run, so that the command starts one inside the limits.`,
  };
}
