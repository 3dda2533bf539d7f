import './last-resort';
import { startJob } from '../github/job/start';
import { exitOnceWritten } from './exit';

void startJob().then(exitOnceWritten);
