// The entry points. Each loads only its own part of the bundle.
import { restoreNodeOptions } from './host/installation';

// Ending the process is safe: the launcher's watchdog then kills the command.
process.on('uncaughtException', (error) => {
  process.exitCode = 125;
  console.error('limit-action: internal error:', error);
  process.exit();
});

export async function step(): Promise<void> {
  await (await import(/* webpackChunkName: "step" */ './github/step')).runStep();
}

export async function post(groupName: string): Promise<void> {
  await (await import(/* webpackChunkName: "post" */ './github/post')).runPost(groupName);
}

export async function job(): Promise<void> {
  await (await import(/* webpackChunkName: "job" */ './github/job/start')).startJob();
}

export async function jobPost(folder: string): Promise<void> {
  await (await import(/* webpackChunkName: "job" */ './github/job/finish')).finishJob(folder);
}

export async function report(): Promise<void> {
  (await import(/* webpackChunkName: "gate" */ './github/gate')).runGate();
}

/** `jobFolder` is given by the command that the job action puts on PATH. */
export async function cli(jobFolder?: string): Promise<void> {
  restoreNodeOptions();
  const args = process.argv.slice(2);
  if (jobFolder && args[0] === 'shell' && !args.includes('--help')) {
    await (await import(/* webpackChunkName: "job" */ './github/job/step')).runJobStep(jobFolder, args.slice(1));
  } else {
    await (await import(/* webpackChunkName: "cli" */ './cli/main')).main(args);
  }
}
