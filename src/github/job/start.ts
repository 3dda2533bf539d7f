import * as core from '@actions/core';
import { Cgroup } from '../../cgroup/cgroup';
import { writeReport } from '../../files/report-file';
import { JobClient } from '../../job/client';
import type { Answer, Opening } from '../../job/protocol';
import { asRefusal, Refusal } from '../../plan/refusal';
import { findWorker, jobProcess } from '../../proc/identity';
import { refusedReport } from '../../report/build';
import { announce } from '../../report/live';
import { type Request, startRecord } from '../../run/request';
import { scriptEnvironment } from '../environment';
import { readInputs } from '../inputs';
import { jobOptions } from '../options';
import { jobOutputs, outputValues } from '../outputs';
import { publish } from '../publish';
import { actionRequest } from '../request';
import { binFolder, makeScratch, reportPathFor, writeShim } from '../scratch';
import { GitHubSink } from '../sink';
import { type JobLink, linkVariable } from './link';

/** The group of a job that is held already, or a new supervisor. */
type Supervisor = Cgroup | JobClient;

/** `uses: org/limit-action/job` */
export async function startJob(supervisor: Supervisor): Promise<void> {
  const { options, problems } = readInputs(jobOptions, process.env);
  const { annotations, covers } = options;
  const sink = new GitHubSink(annotations);
  if (process.platform === 'win32') problems.push('Job mode does not work on Windows. Use the step action there.');
  const folder = makeScratch(writeShim, problems);
  const request = actionRequest(options, problems);
  const reportPath = reportPathFor(options['report-path'], folder);
  const runner = findWorker();
  const worker = covers === 'all' && runner?.pid === process.ppid ? runner : undefined;
  const env = scriptEnvironment(process.env, Object.keys(jobOptions), '');
  const opening: Opening = {
    ...{ type: 'open', request, runnerPid: jobProcess(), worker, reportPath },
    ...{ annotates: annotations !== 'none', env, cwd: process.cwd(), pid: process.pid },
  };

  const answer = await open(opening, sink, supervisor).catch((error) => refusal(request, error));
  const { report } = answer;
  const isOpen = answer.type === 'opened';
  const state = isOpen ? (answer.group ? { group: answer.group } : { plan: answer.plan }) : { refusal: report };
  const link: JobLink = { annotations, request, ...state };
  if (folder && process.env.GITHUB_PATH) {
    sink.attempt('the `limit-action` command', () => writeShim(folder, { [linkVariable]: JSON.stringify(link) }));
    core.addPath(binFolder(folder));
  }
  // A supervisor that has stayed keeps the report itself.
  const isWritten =
    reportPath && ('group' in state || sink.attempt('the JSON report', () => writeReport(reportPath, report)));
  sink.setOutputs(outputValues(jobOutputs, report, isWritten ? reportPath : null));
  if (!isOpen) {
    process.exitCode = report.exitCode;
    return publish(report, options.summary, sink);
  }

  sink.saveState({ group: answer.group ?? null, report: reportPath ?? null, way: JSON.stringify(answer.way ?? null) });
  sink.exportVariables(answer.variables);
  sink.exportWay(answer.way);
  announce(answer.plan, answer.group !== undefined, sink);
  if (answer.group) sink.info(coverage(worker !== undefined, covers));
  if (worker && options.seal) sink.notice('`seal` holds only for the steps with `shell: limit-action shell {0}`.');
}

type Outcome = Extract<Answer, { type: 'opened' | 'report' }>;

/** In a job that is held already, its supervisor takes the new limits. */
async function open(opening: Opening, sink: GitHubSink, supervisor: Supervisor): Promise<Outcome> {
  const ofHeldJob = ({ folder }: Cgroup) => (opening.worker ? JobClient.reach(folder) : JobClient.startSupervisor());
  const client = supervisor instanceof Cgroup ? ofHeldJob(supervisor) : supervisor;
  const answer = await client?.ask(opening, sink);
  if (answer?.type === 'opened' || answer?.type === 'report') return answer;
  throw new Refusal(["The job's supervisor has died."], [{ text: 'Run the job again.' }]);
}

const refusal = (request: Request, error: unknown): Outcome => ({
  type: 'report',
  report: refusedReport(startRecord(request, 'job'), asRefusal(error)),
});

function coverage(holdsWorker: boolean, covers: 'all' | 'shell'): string {
  if (holdsWorker) return 'Every later step of this job is held.';
  const reason = covers === 'all' ? "The runner's worker is out of reach, as in a `container:` job or under act. " : '';
  return `${reason}Only steps with \`shell: limit-action shell {0}\` are held.`;
}
