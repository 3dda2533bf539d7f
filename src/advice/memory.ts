import { wasOomKilled } from '../judge/judge';
import type { ProcessFamily } from '../measure/culprits';
import type { Advice } from '../plan/refusal';
import { formatSize, MiB } from '../plan/units';
import { list } from '../text/phrases';
import { quote } from '../text/quote';
import { type Case, isOurs, parallelWorkers } from './case';
import { sizeSetting, withSettings } from './settings';
import { limitToRaise, mostOnOffer, roundUpSize, workerBytes } from './suggest';

const jobFlags: Record<string, string> = {
  cargo: 'cargo build -j$LIMIT_JOBS',
  go: 'go build -p $LIMIT_JOBS',
  ninja: 'ninja -j$LIMIT_JOBS',
  make: 'make -j$LIMIT_JOBS',
  gmake: 'gmake -j$LIMIT_JOBS',
  xargs: 'xargs -P$LIMIT_JOBS',
};

/** For a run that was short of memory. The first piece of advice is the one to follow. */
export function memoryAdvice(facts: Case, suggestion: number | null): Advice[] {
  const { findings, plan } = facts;
  const high = plan.limits['memory-high'];
  if (wasOomKilled(findings) && !isOurs(findings.oom?.owner)) return [crowdingAdvice(facts)];
  if (high && !wasOomKilled(findings)) {
    return [
      { text: `\`memory-high\` held the command at ${formatSize(high.value)}. Raise or remove it, or allow \`swap\`.` },
    ];
  }
  const workers = parallelWorkers(findings);
  // Pacing does not reach into containers.
  if (!workers || plan.pace || findings.containers?.kill) return [raiseAdvice(facts, suggestion, false)];
  return [paceAdvice(facts, workers), raiseAdvice(facts, suggestion, true), fewerJobsAdvice(facts, workers)];
}

function crowdingAdvice({ findings: { neighbours, oom } }: Case): Advice {
  const large = neighbours.filter(({ bytes }) => bytes > Math.max(8 * MiB, (oom?.owner?.limit ?? 0) / 20));
  const held = large.slice(0, 3).map(({ name, bytes }) => `${quote(name)} held ${formatSize(bytes)}`);
  const remedy =
    held.length > 0
      ? `Beside it, ${list(held)}. Run those at another time, or ask the runner's operator for more memory.`
      : "Ask the runner's operator for more memory, or use a larger runner.";
  return { text: `Raising this run's limit will not help. ${remedy}` };
}

function paceAdvice(facts: Case, workers: ProcessFamily): Advice {
  const { findings, plan, via } = facts;
  const limit = limitToRaise(facts) ?? plan.memoryBound;
  // Room for one worker to finish beside what the paused ones hold.
  const wanted = Math.min(2.5 * workerBytes(workers, findings), 2 * limit) + findings.mappedFiles;
  const memory = Math.min(roundUpSize(wanted + findings.neededAlongside), mostOnOffer(plan));
  const text = `${workers.count} ${quote(workers.name)} ran at once. Pacing pauses some of them while memory is short, and needs no change to the build${memory > limit ? '. The higher limit leaves each one room to finish' : ''}:`;
  return withSettings(text, { pace: true, memory: memory > limit ? sizeSetting(memory) : null }, via);
}

function raiseAdvice({ plan, via }: Case, suggestion: number | null, isSecond: boolean): Advice {
  const most = mostOnOffer(plan);
  if (suggestion !== null && suggestion <= most) {
    const text = `${isSecond ? 'Or raise' : 'Raise'} the limit. The real need is unknown, and may be far higher; a run that passes gives the right figure:`;
    return withSettings(text, { memory: sizeSetting(suggestion) }, via);
  }
  if (plan.limits.memory && most > plan.limits.memory.value) {
    const text = `${isSecond ? 'Or ask' : 'Ask'} for the most that this runner gives:`;
    return withSettings(text, { memory: sizeSetting(most) }, via);
  }
  return {
    text: plan.isOfferPolicy
      ? `The host's policy allows at most ${formatSize(plan.memoryOnOffer)}. If that is too little, ask the runner's operator to raise the ceiling.`
      : `This runner gives at most ${formatSize(plan.memoryOnOffer)}. If that is too little, use a larger one.`,
  };
}

function fewerJobsAdvice({ findings, via }: Case, workers: ProcessFamily): Advice {
  const owners: Record<string, string> = { rustc: 'cargo', compile: 'go' };
  const tool = [owners[workers.name], 'ninja', 'make', 'gmake', 'xargs'].find(
    (name) => name !== undefined && findings.drivers.includes(name),
  );
  const example = tool ? `, as in \`${jobFlags[tool]}\`` : ' as its number of jobs';
  const each = roundUpSize(1.25 * workerBytes(workers, findings));
  const text = `Or run fewer at once: set this, and pass \`$LIMIT_JOBS\` to the build${example}:`;
  return withSettings(text, { 'memory-per-job': sizeSetting(each) }, via);
}
