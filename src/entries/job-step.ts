import './last-resort';
import { runJobStep } from '../github/job/step';
import { restoreNodeOptions } from '../install/this-copy';
import { exitNow } from './exit-now';

/** Called by the command that the job action puts on PATH. */
export function shell(jobFolder: string): void {
  restoreNodeOptions();
  void runJobStep(jobFolder, process.argv.slice(3)).then(exitNow);
}
