import { createServer, Socket } from 'node:net';
import type { Sink } from '../report/sink';
import { startRecord } from '../run/request';
import { Channel } from './channel';
import type { Job } from './job';
import { openJob, reportOfFailedOpening } from './opening';
import { type Answer, addressOf, doorVariable, type Opening, type Question, type Remark } from './protocol';
import { serveWrappedStep } from './wrapped-step';

export type Conversation = Channel<Question, Answer | Remark>;

export function sinkOf(conversation: Conversation): Sink {
  const remark = (level: Remark['level']) => (text: string) => conversation.say({ type: 'remark', level, text });
  return { info: remark('info'), notice: remark('notice'), warning: remark('warning') };
}

/** The life of a job's supervisor. Whoever started it is on descriptor 3. */
export async function superviseJob(): Promise<void> {
  const first: Conversation = new Channel(new Socket({ fd: 3 }));
  const opening = await first.hear();
  if (opening?.type !== 'open') return;
  const job = await answerOpening(first, opening, (signal) => openJob(opening, sinkOf(first), signal));
  if (!job) return;

  // A fault of ours is no reason to let go of a job. Its report tells of it.
  process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => job.noteFault(error));
  // It ends when the job does, and not when a step tidies up with `pkill node`.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1']) process.on(signal, () => {});
  process.title = 'limit-action job-supervisor';
  const door = process.env[doorVariable] ?? '';
  const talks = new Set<Promise<void>>();
  createServer((socket) => {
    const talk = serve(job, new Channel(socket), door).finally(() => talks.delete(talk));
    talks.add(talk);
  }).listen(addressOf(door));
  await first.close();
  await job.closed;
  await Promise.race([Promise.allSettled(talks), new Promise((resolve) => setTimeout(resolve, 2000))]);
}

async function answerOpening(
  conversation: Conversation,
  opening: Opening,
  open: (signal: AbortSignal) => ReturnType<typeof openJob>,
): Promise<Job | undefined> {
  const gone = new AbortController();
  void conversation.hear().then(() => gone.abort());
  try {
    process.chdir(opening.cwd);
    const { job, answer } = await open(gone.signal);
    conversation.say(answer);
    if (!job) await conversation.close();
    return job;
  } catch (error) {
    conversation.say({ type: 'report', report: reportOfFailedOpening(startRecord(opening.request, 'job'), error) });
    await conversation.close();
    return undefined;
  } finally {
    process.chdir('/');
  }
}

async function serve(job: Job, conversation: Conversation, door: string): Promise<void> {
  const question = ((await conversation.hear()) as unknown) === door ? await conversation.hear() : undefined;
  if (question?.type === 'step') await serveWrappedStep(job, question, conversation, sinkOf(conversation));
  if (question?.type === 'close') conversation.say(await job.conclude(question));
  if (question?.type === 'open') {
    await answerOpening(conversation, question, async () => ({
      job,
      answer: await job.adjust(question),
    }));
  }
  await conversation.close();
}
