import './last-resort';
import { run } from '../cli/run';
import { restoreNodeOptions } from '../host/installation';

restoreNodeOptions();
void run(process.argv.slice(3));
