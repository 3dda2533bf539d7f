import { abortExitCode } from '../judge/verdict';
import type { Advice } from '../plan/refusal';
import { type Case, hasFinished, lackedMemory } from './case';
import { sizeSetting, withSettings } from './settings';
import { mostOnOffer, raised, roomFor, roundUpSize, type Suggestion } from './suggest';

const jvmShare = 0.7;
const jvmFlag = {
  language: 'sh',
  code: `export JAVA_TOOL_OPTIONS="\${JAVA_TOOL_OPTIONS-} -XX:MaxRAMPercentage=${Math.round(100 * jvmShare)}"`,
};

/** The JVM and Node size their heaps from the limit, and give up at that size while the kernel still has room. */
export function heapAdvice(facts: Case, suggested: Suggestion): Advice[] {
  const { findings, plan, via, verdict } = facts;
  const [jvm, node] = ['jvm', 'node'].map((name) => findings.heaps.find(({ runtime }) => runtime === name));
  const isAlone = findings.largest.every(({ name, count }) => name !== jvm?.name || count === 1);
  const mayTakeMore = jvm !== undefined && jvm.share < jvmShare && isAlone;
  const flagAdvice = (lead: string): Advice[] => (mayTakeMore ? [{ text: lead, snippet: jvmFlag }] : []);
  const shareText = `The JVM takes only ${Math.round(100 * (jvm?.share ?? 0))}% of the limit for its heap.`;
  const letItUseMore = flagAdvice(`${shareText} Let it take more, at the top of the script:`);

  if (lackedMemory(facts)) return jvm && jvm.name === findings.largest[0]?.name ? letItUseMore : [];
  if (hasFinished(facts)) {
    const smaller = roundUpSize(Math.max(roomFor(findings), (jvm?.bytes ?? 0) / jvmShare));
    if (smaller > 0.75 * (suggested.memoryBytes ?? 0)) return [];
    return flagAdvice(`${shareText} With this at the top of the script, ${sizeSetting(smaller)} should do:`);
  }
  if (verdict !== 'failed' || !plan.limits.memory) return [];

  const more = Math.min(raised(plan.memoryBound), mostOnOffer(plan));
  const raise = (message: string, runtime: string): Advice => {
    const text = `If the output says "${message}", the limit is the cause: ${runtime} sizes its heap from it.`;
    return more > plan.memoryBound
      ? withSettings(`${text} Raise it:`, { memory: sizeSetting(more) }, via)
      : { text: `${text} This runner gives no more.` };
  };
  if (jvm && jvm.bytes >= 0.7 * jvm.share * plan.memoryBound) {
    return [raise('OutOfMemoryError', 'the JVM'), ...letItUseMore];
  }
  const isNodeFull = node && node.bytes >= Math.max(node.leastBytes, 0.8 * node.share * plan.memoryBound);
  // npm and test runners pass an abort on as a plain failure.
  if (!node || !(isNodeFull || findings.exit?.code === abortExitCode)) return [];
  return [
    raise('JavaScript heap out of memory', 'Node'),
    { text: 'Or set `NODE_OPTIONS=--max-old-space-size` to about three quarters of the limit, in MiB.' },
  ];
}
