import './last-resort';
import { linkVariable } from '../github/job/link';
import { runShell } from '../github/job/shell';
import { exitOnceWritten } from './exit';

const link = JSON.parse(process.env[linkVariable] ?? '');
delete process.env[linkVariable];
void runShell(link, process.argv.slice(3)).then(exitOnceWritten);
