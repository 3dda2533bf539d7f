import { nearLimitShare } from '../measure/need';
import { describeLimits } from '../plan/limits';
import type { Plan } from '../plan/plan';
import { formatDuration, formatSize } from '../plan/units';
import { percent } from '../text/phrases';
import type { Sink } from './sink';

export function announce(plan: Plan, hasGroup: boolean, sink: Sink): void {
  if (hasGroup) sink.info(limitsLine(plan));
  for (const notice of plan.notices) sink.notice(notice);
  for (const warning of plan.warnings) sink.warning(warning);
}

function limitsLine({ limits, measured }: Plan): string {
  const [set, compared] = [describeLimits(limits), describeLimits(measured)];
  const parts = [
    set ? `Limits: ${set}.` : 'Measuring, with no limits of its own.',
    compared && `Comparing with: ${compared}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function nearLimitWarning(needed: number, { memoryBound, pace }: Plan): string | undefined {
  // A paced build is meant to fill its limit.
  if (pace || needed < nearLimitShare * memoryBound) return undefined;
  return `Memory came near its limit: ${formatSize(needed)} needed, ${percent(needed, memoryBound)} of ${formatSize(memoryBound)}.`;
}

export function thrashingWarning(patienceSeconds: number | undefined): string {
  const consequence = patienceSeconds ? ` It will be stopped if that lasts ${formatDuration(patienceSeconds)}.` : '';
  return `The command is thrashing: it is at its memory limit and makes little progress.${consequence}`;
}
