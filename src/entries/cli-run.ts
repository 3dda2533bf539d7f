import './last-resort';
import { run } from '../cli/run';
import { restoreNodeOptions } from '../host/installation';
import { exitNow } from './exit-now';

restoreNodeOptions();
void run(process.argv.slice(3)).then(exitNow);
