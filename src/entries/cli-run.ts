import './last-resort';
import { run } from '../cli/run';

void run(process.argv.slice(3));
