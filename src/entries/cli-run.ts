import { run } from '../cli/run';
import { restoreNodeOptions } from '../host/installation';
import './last-resort';
import { exitNow } from './exit-now';

restoreNodeOptions();
void run(process.argv.slice(3)).then(exitNow);
