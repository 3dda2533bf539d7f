import { writeReport } from '../files/report-file';
import type { Report } from '../report/schema';
import { attempt } from '../report/sink';
import type { LiveSink } from './live-sink';
import type { DisplayOptions } from './options';
import { outputValues, stepOutputs } from './outputs';
import { publish } from './publish';
import { GitHubSink } from './sink';

/** Tells a step's result in every channel. */
export async function endStep(report: Report, path: string | undefined, display: DisplayOptions, live: LiveSink) {
  // The file comes first: all else waits for a log that nobody may be reading.
  const isWritten = path !== undefined && attempt(live, 'the JSON report', () => writeReport(path, report));
  await live.end(report.verdict !== 'passed');
  const sink = new GitHubSink(display.annotations);
  sink.setOutputs(outputValues(stepOutputs, report, isWritten ? path : null), report.verdict === 'passed');
  sink.saveState({ reported: true });
  await publish(report, display.summary, sink);
}
