import * as core from '@actions/core';
import { sweepContainers } from '../containers/sweep';
import { readTextFile } from '../files/text-file';
import { cleanUpAfterRun } from '../lease/clean-up';
import { MiB } from '../plan/units';
import type { Report } from '../report/schema';
import { publish } from './publish';
import { GitHubSink, postDisplay } from './sink';

/** Reached only when the step left its group behind, or the runner stopped listening before it had reported. */
export async function runPost(): Promise<void> {
  const display = postDisplay();
  const sink = new GitHubSink(display.annotations);
  for (const warning of await cleanUpAfterRun(core.getState('group'))) sink.warning(warning);
  await sweepContainers();
  const report = core.getState('reported') ? undefined : await readReport(core.getState('report'));
  if (report) await publish(report, display.summary, sink);
}

/** The script could have written both the path and the file, so this is only shown. */
async function readReport(path: string): Promise<Report | undefined> {
  try {
    const text = readTextFile(path, MiB);
    const file = (await import('../matrix/parse')).parseReportFile(path, text);
    return 'report' in file ? file.report : undefined;
  } catch {
    // The supervisor was killed.
    return undefined;
  }
}
