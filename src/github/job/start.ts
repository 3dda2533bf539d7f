import { writeReport } from '../../files/report-file';
import { asRefusal, Refusal } from '../../plan/refusal';
import { blankReport, refusedReport, underPlan } from '../../report/build';
import { announce, startRecord } from '../../run/execute';
import { openJob } from '../../run/open-job';
import { readInputs } from '../inputs';
import { jobOptions } from '../options';
import { jobOutputs, outputValues } from '../outputs';
import { publish } from '../publish';
import { actionRequest } from '../request';
import { binFolder, makeScratch, reportPathFor, writeShim } from '../scratch';
import { addToPath } from '../shared-files';
import { GitHubSink } from '../sink';
import { jobReport, saveJob } from './store';

/** `uses: org/limit-action/job` */
export async function startJob(): Promise<void> {
  const { options, problems } = readInputs(jobOptions, process.env);
  const sink = new GitHubSink(options.annotations);
  if (process.env.INPUT_RUN) problems.push('The job action takes no `run`. Put the script in a `run:` step after it.');
  if (process.platform === 'win32') problems.push('Job mode does not work on Windows. Use the step action there.');
  const folder = makeScratch((scratch) => writeShim(scratch, true), problems);
  const request = { ...actionRequest(options, problems), options };
  const record = startRecord(request);
  const reportPath = reportPathFor(options['report-path'], folder);

  try {
    if (!folder || !reportPath) throw new Refusal(request.problems);
    const preparation = await openJob(request);
    const job = { request, preparation, blank: blankReport(record), reportPath };
    saveJob(folder, job);
    sink.saveState({ job: folder, group: preparation.site?.job?.path ?? null });
    addToPath(binFolder(folder));
    announce(preparation.plan, preparation.site !== undefined, sink);
    sink.attempt('the JSON report', () => writeReport(reportPath, jobReport(folder, job)));
    sink.setOutputs(
      outputValues(jobOutputs, underPlan(job.blank, preparation.plan, preparation.site !== undefined), reportPath),
    );
  } catch (error) {
    const report = refusedReport(record, asRefusal(error));
    process.exitCode = report.exitCode;
    const isWritten =
      reportPath !== undefined && sink.attempt('the JSON report', () => writeReport(reportPath, report));
    sink.setOutputs(outputValues(jobOutputs, report, isWritten ? reportPath : null));
    publish(report, options.summary, sink);
  }
}
