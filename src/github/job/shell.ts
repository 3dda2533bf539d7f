import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { entering } from '../../containers/way';
import { JobClient } from '../../job/client';
import { refusedExitCode } from '../../judge/verdict';
import { exactArguments, readCaller } from '../../launch/caller';
import type { Command } from '../../launch/command';
import { launch } from '../../launch/launcher';
import { parseFlags } from '../../plan/flags';
import { shellOptions } from '../../plan/options';
import { asRefusal, Refusal } from '../../plan/refusal';
import { standBackFromOomKiller } from '../../proc/oom-score';
import { refusedReport } from '../../report/build';
import type { Report } from '../../report/schema';
import { execute } from '../../run/execute';
import { Interruptions } from '../../run/interruptions';
import { startRecord } from '../../run/request';
import { LiveSink } from '../live-sink';
import { annotateReport, logReport } from '../publish';
import { findShell, shellArguments } from '../script';
import { isBuiltInShell } from '../shell';
import { GitHubSink } from '../sink';
import type { JobLink } from './link';

const supervisorDied = "The job's supervisor has died, so this step's verdict is unknown.";

/** `shell: limit-action shell {0}` */
export async function runShell(link: JobLink, args: string[]): Promise<void> {
  process.exitCode = refusedExitCode;
  const live = new LiveSink(link.annotations);
  const report = await run(link, args, live).catch((error) =>
    refusedReport(startRecord(link.request, 'step'), asRefusal(error)),
  );
  process.exitCode = report.exitCode;
  await live.end(report.verdict !== 'passed');
  const sink = new GitHubSink(link.annotations);
  if (report.verdict === 'passed') sink.info(report.headline);
  else {
    logReport(report, sink);
    annotateReport(report, 'error', sink);
  }
}

async function run(link: JobLink, args: string[], sink: LiveSink): Promise<Report> {
  if ('refusal' in link) {
    const { details, advice } = link.refusal;
    throw new Refusal(['The job action was refused, so this job has no limits.', ...details], advice);
  }
  const command = { ...readCaller(), argv: commandLine(args) };
  if ('plan' in link) return execute(link.request, command, sink, { plan: { ...link.plan, notices: [] } });
  const client = JobClient.reach(link.group);
  if (!client) throw new Refusal([supervisorDied]);
  return runInJob(client, command, sink).finally(() => client.close());
}

async function runInJob(client: JobClient, command: Command, sink: LiveSink): Promise<Report> {
  const interruptions = new Interruptions(false);
  client.say({ type: 'step', pid: process.pid, id: process.env.GITHUB_ACTION || null });
  const orders = await client.hear(sink);
  if (orders?.type !== 'launch') throw new Refusal([supervisorDied]);
  standBackFromOomKiller();
  await sink.launching();
  const env = { ...entering(orders.way, command.env), ...orders.variables };
  const { pid, exited, release } = await launch({ ...command, env }, orders.confinement, true);
  client.say({ type: 'started', pid });
  interruptions.tell({ pid, cancel: (stop) => client.say({ type: 'cancel', stop }), killNow() {} });
  void exited.then((exit) => client.say({ type: 'exited', exit }));

  const answer = await client.hear(sink);
  if (answer?.type === 'report') {
    release();
    return answer.report;
  }
  // The kernel still holds the limits. Our end is the watchdog's sign to end what is left.
  await Promise.race([exited, once(interruptions.signal, 'abort')]);
  sink.warning(supervisorDied);
  await sink.end(true);
  return process.exit();
}

function commandLine(args: string[]): string[] {
  const { options, problems, positionals } = parseFlags(shellOptions, exactArguments(args));
  const [script] = positionals;
  if (script === undefined || positionals.length > 1) {
    problems.push('Write `shell: limit-action shell {0}`, or `shell: limit-action shell --shell python {0}`.');
  }
  // The runner has already filled in every `{0}`, so a custom interpreter takes the script last.
  const shell = findShell(
    options.shell === '' || isBuiltInShell(options.shell) ? options.shell : `${options.shell} {0}`,
    '.',
    problems,
  );
  if (!shell || script === undefined || problems.length > 0) throw new Refusal(problems);
  if (shell.extension !== '.ps1') return shellArguments(shell, script);
  // PowerShell insists on its extension, which the runner did not give the file.
  writeFileSync(`${script}.ps1`, shell.wrap(readFileSync(script, 'utf8')));
  return shellArguments(shell, `${script}.ps1`);
}
