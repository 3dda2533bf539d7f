import type { Case } from '../advice/case';
import { sharedSlice } from '../plan/host-facts';
import { formatDuration, formatSize } from '../plan/units';
import type { QueueFacts } from './schema';

/** A shorter wait is the queue's own work. */
export const noticeableWait = 1;

/** How the job fared under the cap that all runners share. */
export function queueLines(queue: QueueFacts | undefined, { findings, subject }: Case): string[] {
  if (!queue || queue.reservedBytes === null) return [];
  const lines: string[] = [];
  const owner = findings.oom?.owner;
  const reserved = `The job had reserved ${formatSize(queue.reservedBytes)} of the ${formatSize(queue.capBytes)} that this host's runners share`;
  if (owner?.kind === 'enclosing' && owner.group?.endsWith(`/${sharedSlice}`)) {
    lines.push(
      queue.wasFurthestOver
        ? `${reserved}. When that ran out, it was the job furthest over its reservation, so it lost. Run it again: it will now reserve more.`
        : `${reserved}, and was not seen to be the furthest over its reservation. Something else may have filled the cap: run the job again.`,
    );
  }
  if (subject === 'job' && queue.waitedSeconds >= noticeableWait)
    lines.push(
      `The job waited ${formatDuration(queue.waitedSeconds)} for ${formatSize(queue.reservedBytes)} of memory.`,
    );
  return lines;
}
