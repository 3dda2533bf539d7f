import { abortExitCode, oomExitCode, wasOomKilled } from '../judge/judge';
import type { Advice } from '../plan/refusal';
import { formatExactSize, formatSize } from '../plan/units';
import { quote } from '../text/quote';
import { type Case, thrashed } from './case';
import { nearLimitShare } from './live';
import type { Report } from './schema';
import { isNeedCutShort, isOurs, roundUpSize } from './suggest';

type Settings = Record<string, string | number | null>;

/** Advice that ends in settings to paste: YAML for a workflow, flags for the command line. */
function withSettings(text: string, settings: Settings, via: Case['via']): Advice {
  const entries = Object.entries(settings).filter(([, value]) => value !== null);
  const snippet =
    via === 'cli'
      ? { language: 'sh', code: entries.map(([name, value]) => `--${name} ${value}`).join(' ') }
      : { language: 'yaml', code: entries.map(([name, value]) => `${name}: ${value}`).join('\n') };
  return { text, snippet };
}

export function fittingLimits(
  text: string,
  { memoryBytes, maxProcesses }: Report['suggested'],
  via: Case['via'],
): Advice[] {
  if (memoryBytes === null && maxProcesses === null) return [];
  return [
    withSettings(text, { memory: memoryBytes && formatExactSize(memoryBytes), 'max-processes': maxProcesses }, via),
  ];
}

export function adviceFor(facts: Case, suggested: Report['suggested']): Advice[] {
  return [...verdictAdvice(facts, suggested), ...facts.outcome.outsideDaemons.map(daemonAdvice)];
}

function verdictAdvice(facts: Case, suggested: Report['suggested']): Advice[] {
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
      if (isNeedCutShort(facts) || thrashed(outcome)) return memoryAdvice(facts, suggested.memoryBytes);
      const isTight = (outcome.neededMemory ?? 0) + outcome.neededAlongside >= nearLimitShare * plan.memoryBound;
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

function memoryAdvice({ outcome, plan, via }: Case, suggestion: number | null): Advice[] {
  const advice: Advice[] = [];
  const high = plan.limits['memory-high'];
  if (wasOomKilled(outcome) && !isOurs(outcome.oom?.owner)) {
    advice.push({
      text: "Raising this run's limit will not help. Run less beside it, use a larger runner, or ask the runner's operator for more memory.",
    });
  } else if (high && !wasOomKilled(outcome)) {
    advice.push({
      text: `\`memory-high\` held the command at ${formatSize(high.value)}. Raise or remove it, or allow \`swap\`.`,
    });
  } else if (suggestion !== null && suggestion <= plan.memoryOnOffer) {
    const text =
      'The real need is unknown, and may be far higher. Try twice the limit; a run that passes gives the right figure:';
    advice.push(withSettings(text, { memory: formatExactSize(suggestion) }, via));
  } else {
    advice.push({
      text: `This runner gives at most ${formatSize(plan.memoryOnOffer)}. If that is too little, use a larger one.`,
    });
  }

  const [family] = outcome.largest;
  if (family && family.count > 1 && family.totalBytes > plan.memoryBound / 2) {
    const text = `Or run fewer ${quote(family.name)} at once: set this, and pass \`$LIMIT_JOBS\` to the build, as in \`make -j$LIMIT_JOBS\`:`;
    advice.push(withSettings(text, { 'memory-per-job': formatExactSize(roundUpSize(2 * family.largestBytes)) }, via));
  }
  return advice;
}

function processAdvice({ outcome, via }: Case, suggestion: number | null): Advice[] {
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
  const whose = outcome.forks?.owner?.kind === 'enclosing' ? "`TasksMax=` in the runner's unit" : 'that limit';
  return [{ text: `Run fewer jobs or threads, or raise ${whose}.` }, runaway];
}

function timeoutAdvice({ outcome }: Case): string {
  const wasThrottled = (outcome.cpu.throttledSeconds ?? 0) > outcome.durationSeconds / 4;
  return wasThrottled
    ? '`cpus` held the command back. Raise it, or raise `timeout`.'
    : 'Find where the log stops, or raise `timeout`.';
}

function failureAdvice({ outcome, plan }: Case): Advice[] {
  const { code } = outcome.exit;
  if (code === abortExitCode && plan.limits.memory && outcome.largest.some(({ name }) => /^(node|npm)\b/.test(name))) {
    const text =
      'If the output says "JavaScript heap out of memory", the limit is the cause: Node sizes its heap from it, and aborts before the kernel steps in. Raise `memory`, or set `NODE_OPTIONS=--max-old-space-size` to about three quarters of it, in MiB.';
    return [{ text }];
  }
  if (code === oomExitCode && outcome.oom?.kills === 0) {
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
