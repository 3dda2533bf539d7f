import type { Plan } from '../../plan/plan';
import type { Report } from '../../report/schema';
import type { Request } from '../../run/request';
import type { DisplayOptions } from '../options';

/** The job action's `limit-action` command sets this for itself. */
export const linkVariable = 'LIMIT_ACTION_LINK';

/** What `limit-action shell` knows of its job: its group's folder, or that it runs without limits, or why it may not run. */
export type JobLink = Pick<DisplayOptions, 'annotations'> & { request: Request } & (
    | { group: string }
    | { plan: Plan }
    | { refusal: Pick<Report, 'details' | 'advice'> }
  );
