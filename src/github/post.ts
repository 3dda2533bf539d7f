import { cleanUpAfter } from '../run/clean-up';
import { postSink } from './sink';

/** Reached only when the step left its group behind. */
export async function runPost(groupName: string): Promise<void> {
  const sink = postSink();
  for (const warning of await cleanUpAfter(groupName)) sink.warning(warning);
}
