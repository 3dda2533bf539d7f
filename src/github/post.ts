import { cleanUpAfter } from '../run/clean-up';
import { GitHubSink } from './sink';

/** Reached only when the step left its group behind. */
export async function runPost(groupName: string): Promise<void> {
  const sink = new GitHubSink(process.env.INPUT_ANNOTATIONS?.trim().toLowerCase() === 'none' ? 'none' : 'all');
  for (const warning of await cleanUpAfter(groupName)) sink.warning(warning);
}
