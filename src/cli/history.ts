import { statSync } from 'node:fs';
import { loadPolicy } from '../files/limit-sources';
import type { historyOptions } from '../history/options';
import { isFarTooGenerous, proposeRules } from '../history/proposals';
import { historyLines } from '../history/render';
import { Tally } from '../history/summary';
import type { Policy } from '../plan/files/rules';
import type { Values } from '../plan/option-table';
import { asRefusal, Refusal } from '../plan/refusal';
import { count } from '../text/phrases';
import { quote } from '../text/quote';
import { print, printJson, stderrSink } from './output';

const mostNamed = 20;

export async function history(options: Values<typeof historyOptions> & { json: boolean }): Promise<number> {
  const { since, repository, folder } = options;
  if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal([`\`folder\`: ${quote(folder)} is not a folder. Check the path.`]);
  // Only this command needs zod.
  const { historyFolders, readHistory } = await import('../history/read');
  const tally = new Tally(since, repository);
  let skipped = 0;
  readHistory(historyFolders(folder), since, Date.now(), {
    entry: (entry, from) => tally.add(entry, from),
    skipped(problem) {
      if (++skipped <= mostNamed) stderrSink.warning(`Skipped: ${problem}`);
    },
  });
  if (skipped > mostNamed) stderrSink.warning(`Skipped ${count(skipped - mostNamed, 'more entry', 'more entries')}.`);

  const summary = tally.summary();
  const policy = await presentPolicy();
  const rules = policy ? proposeRules(summary.jobs, policy) : [];
  if (options.json) {
    const jobs = summary.jobs.map((job) => ({ ...job, isFarTooGenerous: isFarTooGenerous(job) }));
    printJson({ ...summary, jobs, skipped, rules: rules.length > 0 ? ['rules:', ...rules, ''].join('\n') : null });
  } else if (summary.runs > 0) {
    print(historyLines(summary, rules));
  } else {
    const whose = repository === undefined ? '' : ` of ${quote(repository)}`;
    const hint =
      summary.hostPeak || skipped > 0 ? '' : ' Jobs are recorded after `sudo limit-action setup --all-jobs`.';
    print([`No job${whose} is recorded since ${summary.since.slice(0, 16).replace('T', ' ')} UTC.${hint}`]);
  }
  return 0;
}

/** Undefined if it is invalid: rules that were proposed without it might undo its own. */
async function presentPolicy(): Promise<Policy | undefined> {
  try {
    return (await loadPolicy()) ?? {};
  } catch (error) {
    stderrSink.warning(`No rules are proposed until the policy is mended. ${asRefusal(error).message}`);
    return undefined;
  }
}
