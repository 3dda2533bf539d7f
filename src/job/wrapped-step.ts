import type { Exit } from '../judge/findings';
import { loss } from '../judge/steps';
import { confinementOf } from '../launch/confinement';
import { killedBy } from '../launch/launcher';
import { identify } from '../proc/identity';
import type { Sink } from '../report/sink';
import type { Channel } from './channel';
import type { Job } from './job';
import type { Answer, Question, Remark } from './protocol';
import type { Step } from './step';

type Conversation = Channel<Question, Answer | Remark>;

/** A step with `shell: limit-action shell {0}`. That process launches the script, and tells us how it ended. */
export async function serveWrappedStep(
  job: Job,
  { pid, id }: Extract<Question, { type: 'step' }>,
  conversation: Conversation,
  sink: Sink,
): Promise<void> {
  const { groups, plan, options } = job;
  if (!groups.held) await groups.lease.welcome(pid);
  const step = job.newStep(groups.newLeaf(), { pid, id, action: null }, (_level, text) => sink.warning(text));
  groups.wrappers++;
  groups.fit(plan);
  conversation.say({
    type: 'launch',
    confinement: confinementOf(step.leaf, plan, options),
    variables: job.variables(),
    way: job.wayToContainers,
  });
  const ended = supervise(job, step, conversation, sink).finally(() => groups.wrappers--);
  job.track(step, ended);
  await ended;
}

async function supervise(job: Job, step: Step, conversation: Conversation, sink: Sink): Promise<void> {
  const { supervision } = step;
  const exit = await Promise.race([follow(step, conversation), supervision.stopper.gaveUp]);
  job.noticeKills();
  step.limits.explain();
  const failedAfterDenial = exit.code !== 0 && (step.limits.blame.forks?.denied ?? 0) > 0;
  const findings = await step.finish(exit, failedAfterDenial ? 'kill' : supervision.charge.options.leftovers);
  const report = job.reportOf(step, findings);
  step.wasTold = findings.stop !== loss;
  step.hasFailed = report.exitCode !== 0;
  for (const warning of [...report.warnings, ...job.beforeNextStep()]) sink.warning(warning);
  conversation.say({ type: 'report', report });
}

async function follow({ supervision }: Step, conversation: Conversation): Promise<Exit> {
  for (;;) {
    const heard = await conversation.hear();
    if (heard?.type === 'exited') return heard.exit;
    if (heard?.type === 'started') supervision.start(identify(heard.pid) ?? { pid: heard.pid, startTime: -1 });
    else if (heard?.type === 'cancel') supervision.cancel(heard.stop);
    else {
      supervision.cancel(loss);
      return killedBy('SIGKILL');
    }
  }
}
