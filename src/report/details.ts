import { type Case, hasFinished, isNeedCutShort, lackedMemory, thrashed, wasPaced } from '../advice/case';
import type { Suggestion } from '../advice/suggest';
import { wasOomKilled } from '../judge/judge';
import type { ProcessFamily } from '../measure/culprits';
import { thrashingFullness } from '../measure/stall';
import { describeLimit, type LimitName, limitEntries, limitKinds, type PerLimit } from '../plan/limits';
import { formatDuration, formatExactSize, formatSize, MiB } from '../plan/units';
import { count, list } from '../text/phrases';
import { quote } from '../text/quote';
import { containerDetails, containerKillWarning, unheldWarning } from './containers';
import { memoryLimitHit, processLimitHit } from './headline';
import { nearLimitWarning } from './live';

const sentences = (...candidates: (string | false | 0 | null | undefined)[]): string[] =>
  candidates.filter((candidate): candidate is string => Boolean(candidate));

function describeFamily({ name, count: members, largestBytes }: ProcessFamily): string {
  return members > 1
    ? `${members} x ${quote(name)}, ${formatSize(largestBytes)} each at most`
    : `${quote(name)}, ${formatSize(largestBytes)} at most`;
}

/** In measure mode, the given limits that the command went past, with what it used. */
export function exceededLimits({ findings, plan }: Case): { name: LimitName; limit: number; used: number }[] {
  const use: PerLimit<number | null> = {
    memory: findings.neededMemory,
    'memory-high': findings.neededMemory,
    swap: findings.peakSwap,
    'max-processes': findings.peakProcesses,
    cpus: findings.cpu.seconds && Number((findings.cpu.seconds / (findings.durationSeconds ?? Infinity)).toFixed(2)),
  };
  return limitEntries(plan.measured).flatMap(([name, { value: limit }]) => {
    const used = use[name] ?? 0;
    return used > limit ? { name, limit, used } : [];
  });
}

function pacingDetails(facts: Case, { memoryBytes }: Suggestion): string[] {
  const { pacing, likelyVictim, largest } = facts.findings;
  if (!pacing) return [];
  const { alone, mostPaused, pacedSeconds, costSeconds } = pacing;
  const cost = costSeconds < 1 ? 'under a second' : `about ${formatDuration(Math.round(costSeconds))}`;
  const isKnown = hasFinished(facts) && !lackedMemory(facts) && memoryBytes !== null;
  const enough = isKnown ? ` With \`memory: ${formatExactSize(memoryBytes)}\` it would fit unpaced.` : '';
  const name = likelyVictim?.name ?? alone?.name;
  const bytes = Math.max(alone?.bytes ?? 0, largest.find((family) => family.name === name)?.largestBytes ?? 0);
  return sentences(
    wasPaced(facts.findings) &&
      `Pacing paused up to ${count(mostPaused, 'worker')} at once, over ${formatDuration(pacedSeconds)}, which cost ${cost}.${enough}`,
    isNeedCutShort(facts) &&
      name !== undefined &&
      alone?.name === name &&
      `Pacing could not help: ${quote(name)} ran alone, and needs more than ${formatSize(bytes)}.`,
  );
}

/** What explains the verdict. */
export function detailsOf(facts: Case, suggested: Suggestion): string[] {
  const { verdict, findings, plan } = facts;
  const { largest, likelyVictim, leftovers, busiest, peakTmpfs, neededMemory, exit } = findings;
  const isAboutMemory = isNeedCutShort(facts) || verdict === 'over-budget';
  const culprits = largest
    .slice(0, 3)
    .filter(({ totalBytes }) => totalBytes > Math.max(8 * MiB, (neededMemory ?? 0) / 10));
  const leftoverCount = count(leftovers.count, 'background process', 'background processes');
  return sentences(
    (isAboutMemory || verdict === 'passed') &&
      culprits.length > 0 &&
      `Largest: ${culprits.map(describeFamily).join('; ')}.`,
    wasOomKilled(findings) &&
      likelyVictim &&
      `Likely OOM victim (inferred, as the largest process last seen): ${quote(likelyVictim.name)}.`,
    verdict === 'stalled' &&
      (neededMemory ?? Infinity) + findings.neededAlongside < thrashingFullness * plan.memoryBound &&
      !plan.throttles.memory &&
      "What was left of the limit could not hold the programs' code, which was read again and again.",
    ...pacingDetails(facts, suggested),
    !isNeedCutShort(facts) && nearLimitWarning((neededMemory ?? 0) + findings.neededAlongside, plan),
    verdict === 'out-of-memory' && exit?.code === 0 && 'The script exited with 0, but a part of it was killed.',
    verdict === 'out-of-memory' &&
      findings.bystander?.jobNeededBytes &&
      `Together the steps needed at least ${formatSize(findings.bystander.jobNeededBytes)}.`,
    facts.via === 'hook' &&
      !['passed', 'failed', 'cancelled'].includes(verdict) &&
      "The runner's operator has set these limits for every job, with limit-action.",
    (peakTmpfs ?? 0) > Math.max(8 * MiB, (neededMemory ?? 0) / 4) &&
      `${formatSize(peakTmpfs ?? 0)} was in RAM-backed files or shared memory (\`/dev/shm\`, or \`/tmp\` on tmpfs). These count as memory, and no process shows them: write such files to disk.`,
    isAboutMemory &&
      findings.neededAlongside > plan.memoryBound / 10 &&
      `Background processes of other steps held another ${formatSize(findings.neededAlongside)}.`,
    verdict === 'process-limit' &&
      busiest.threads > busiest.processes &&
      `Threads count as processes: ${count(busiest.processes, 'process', 'processes')} ran ${busiest.threads} threads.`,
    ...containerDetails(findings.containers),
    leftovers.count > 0 &&
      (leftovers.kept
        ? `Kept ${leftoverCount}, still limited.`
        : `Killed ${leftoverCount}. \`leftovers: keep\` lets them live on.`),
  );
}

/** What deserves attention whatever the verdict. */
export function warningsOf(facts: Case): string[] {
  const { verdict, findings } = facts;
  const { oom, forks, tmpfsLeft, movedOut, outsideDaemons, containers } = findings;
  const outsiders = [...outsideDaemons.map((tool) => `the ${tool} daemon`), ...movedOut.map(quote)];
  return sentences(
    verdict !== 'out-of-memory' &&
      oom?.kills &&
      (containers?.kill
        ? containerKillWarning(containers.kill, memoryLimitHit(facts))
        : `The kernel killed a process at ${memoryLimitHit(facts)}.`),
    verdict !== 'process-limit' &&
      forks?.denied &&
      `The kernel denied ${count(forks.denied, 'fork')} at ${processLimitHit(facts)}.`,
    verdict !== 'stalled' &&
      thrashed(findings) &&
      `The command thrashed for ${formatDuration(findings.thrashSeconds)}: more memory would make it faster.`,
    (tmpfsLeft ?? 0) >= MiB &&
      `${formatSize(tmpfsLeft ?? 0)} of RAM-backed files were left behind. They use the runner's memory until they are deleted.`,
    ...(containers?.unheld.map(unheldWarning) ?? []),
    outsiders.length > 0 &&
      `Work was done outside the limits, by ${list(outsiders)}. The figures leave it out, so no limit is suggested.`,
    findings.hugeTlb > 0 &&
      `${formatSize(findings.hugeTlb)} of hugetlb pages were in use. The kernel keeps those outside the memory limit and its figures.`,
    ...findings.faults.map(
      ({ subject, cause }) => `A fault in ${subject} may have cost a figure: ${quote(cause)}. The limits held.`,
    ),
    ...exceededLimits(facts).map(
      ({ name, limit, used }) =>
        `The ${facts.subject} exceeded ${describeLimit(name, limit)}: it used ${limitKinds[name].format(used)}.`,
    ),
  );
}
