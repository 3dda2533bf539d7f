import type { Limits } from '../plan/limits';

/** Set for the command. It tells which run a process came from, and lets `status` name each limit's source. */
export const markerVariable = 'LIMIT_ACTION_RUN';

export interface Marker {
  /** The folder of the run's or the job's group. */
  group: string;
  label: string;
  limits: Limits;
}

export const markerEntry = (marker: Marker): Record<string, string> => ({ [markerVariable]: JSON.stringify(marker) });

export function parseMarker(text: string | undefined): Marker | undefined {
  try {
    const marker = JSON.parse(text ?? '') as Marker;
    return typeof marker.group === 'string' && typeof marker.label === 'string' && marker.limits ? marker : undefined;
  } catch {
    return undefined;
  }
}
