import { refusedExitCode } from '../judge/verdict';
import type { Gate } from '../matrix/gate';
import { mergeReports } from '../matrix/merge';
import { gateOptions } from '../matrix/options';
import { gateHeadline, gateMarkdown, gateTableLines } from '../matrix/render';
import { Refusal } from '../plan/refusal';
import { writeFailure } from '../report/sink';
import { readInputs } from './inputs';
import { addSummary } from './shared-files';
import { GitHubSink } from './sink';

/** `uses: org/limit-action/report` */
export async function runGate(): Promise<void> {
  const { options, problems } = readInputs(gateOptions, process.env);
  const sink = new GitHubSink('all');
  try {
    await publishGate(mergeReports(options, problems), sink);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.exitCode = refusedExitCode;
    sink.annotate('error', error.problems);
    sink.setOutputs({ verdict: 'refused', legs: null });
  }
}

async function publishGate(gate: Gate, sink: GitHubSink): Promise<void> {
  const hasFailed = gate.failures.length > 0;
  process.exitCode = Number(hasFailed);
  sink.log([...gateTableLines(gate), ...gate.failures]);
  sink.annotate(hasFailed ? 'error' : 'notice', [gateHeadline(gate), ...gate.failures]);
  for (const warning of gate.warnings) sink.warning(warning);
  sink.setOutputs({ verdict: hasFailed ? 'failed' : 'passed', legs: gate.legs });
  await addSummary((room) => [gateMarkdown(gate, room)]).catch((error) =>
    sink.warning(writeFailure('the summary', error)),
  );
}
