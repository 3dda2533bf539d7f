import type { Findings } from '../judge/findings';
import { wasOomKilled } from '../judge/judge';
import type { ProcessFamily } from '../measure/culprits';
import type { Plan } from '../plan/plan';
import { MiB } from '../plan/units';
import {
  type Case,
  hasFinished,
  hitOuterJob,
  isOurs,
  lackedMemory,
  parallelWorkers,
  wasPaced,
  workedOutside,
} from './case';
import { hitContainersOwnLimit } from './containers';

export interface Suggestion {
  memoryBytes: number | null;
  maxProcesses: number | null;
}

/** Two such steps lead from a quarter of the need to the need with room to spare. Doubling would end just short. */
const nextTry = 2.5;

/** Up to a figure that reads well, by at most one part in `parts`. */
export function roundUpSize(bytes: number, parts = 16): number {
  const step = Math.max(MiB, 2 ** Math.floor(Math.log2(bytes)) / parts);
  return Math.max(4 * MiB, Math.ceil(bytes / step) * step);
}

export function suggestProcessLimit(peak: number): number {
  return Math.ceil(Math.max(1.5 * peak, peak + 16) / 16) * 16;
}

/** A command that did not finish has not shown what it needs, so it gets a figure only for the limit that stopped it. */
export function suggest(facts: Case): Suggestion {
  const { verdict, findings, plan } = facts;
  if (workedOutside(findings)) return { memoryBytes: null, maxProcesses: null };
  const denier = findings.forks?.owner;
  const cap = hitOuterJob(facts, denier) ? denier?.limit : plan.limits['max-processes']?.value;
  const wasCapped = cap !== undefined && isOurs(denier);
  let maxProcesses = hasFinished(facts) && findings.peakProcesses ? suggestProcessLimit(findings.peakProcesses) : null;
  // Containers outside the group would get the limit, and their processes were not counted.
  if (findings.containers?.wereOutside) maxProcesses = null;
  if (wasCapped && (hasFinished(facts) || verdict === 'process-limit'))
    maxProcesses = suggestProcessLimit((4 * cap) / 3);
  return { memoryBytes: suggestMemory(facts), maxProcesses };
}

function suggestMemory(facts: Case): number | null {
  if (lackedMemory(facts)) {
    const limit = limitToRaise(facts);
    return limit === null ? null : raised(limit);
  }
  if (!hasFinished(facts) || facts.findings.neededMemory === null) return null;
  const bytes = Math.max(roomFor(facts.findings), roomForHeaps(facts));
  return roundUpSize(bytes, bytes > 256 * MiB ? 32 : 16);
}

export const raised = (limit: number): number => roundUpSize(nextTry * limit);

export const mostOnOffer = ({ memoryOnOffer }: Plan): number => memoryOnOffer - (memoryOnOffer % MiB);

/** The limit that memory ran short at, if it is the workflow's to raise. */
export function limitToRaise(facts: Case): number | null {
  const { findings, plan } = facts;
  if (hitContainersOwnLimit(facts)) return null;
  const limit = Math.min(plan.limits.memory?.value ?? Infinity, plan.limits['memory-high']?.value ?? Infinity);
  const owner = wasOomKilled(findings) ? findings.oom?.owner : findings.bystander?.owner;
  if (hitOuterJob(facts, owner)) return owner?.limit ?? plan.memoryBound;
  const wasOurLimit = owner ? isOurs(owner) : limit <= plan.memoryBound;
  // With swap, the need can pass the limit.
  const swapped = findings.peakSwap ? (findings.neededMemory ?? 0) : 0;
  return wasOurLimit ? Math.max(plan.limits.memory?.value ?? Math.min(limit, plan.memoryBound), swapped) : null;
}

/** What a finished run needed, unpaced, with a margin and room for code: that is file cache, but it thrashes without. */
export function roomFor(findings: Findings): number {
  const own = Math.max(findings.neededMemory ?? 0, (wasPaced(findings) && findings.pacing?.unpacedBytes) || 0);
  const needed = own + findings.neededAlongside;
  const workers = wasPaced(findings) ? undefined : parallelWorkers(findings);
  // The workers' peaks may fall together next time.
  const bunching = workers ? workers.count * workers.largestBytes - workers.totalBytes : 0;
  const margin = Math.min(0.25 * needed, Math.max(0.15 * needed, 32 * MiB, bunching));
  return needed + margin + findings.mappedFiles + (findings.containers?.mappedFiles ?? 0);
}

/** A runtime that takes a share of the limit for its heap must get the heap that it had, or all that it used. */
function roomForHeaps({ findings, plan }: Case): number {
  const limits = findings.heaps.map(({ share, leastBytes, bytes }) => (bytes > leastBytes ? bytes / share : 0));
  return Math.min(plan.memoryBound, Math.max(0, ...limits));
}

/** What one worker needs. Until one has finished, all were cut short early, so this is a guess. */
export function workerBytes({ name, largestBytes, count }: ProcessFamily, { finishedBytes }: Findings): number {
  const hasSeenOneThrough = (finishedBytes.find((one) => one.name === name)?.bytes ?? 0) >= 0.8 * largestBytes;
  return hasSeenOneThrough ? largestBytes : Math.min(4, count) * largestBytes;
}
