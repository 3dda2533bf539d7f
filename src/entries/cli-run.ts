import './last-resort';
import { run } from '../cli/run';
import { restoreNodeOptions } from '../install/this-copy';
import { exitNow } from './exit-now';

restoreNodeOptions();
void run(process.argv.slice(3)).then(exitNow);
