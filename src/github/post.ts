import { cleanUpAfter } from '../run/clean-up';
import { postSink } from './sink';

/** Reached only when the step left its group behind. */
export async function runPost(group: string): Promise<void> {
  const sink = postSink();
  for (const warning of await cleanUpAfter(group)) sink.warning(warning);
}
