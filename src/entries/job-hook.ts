import './last-resort';
import { onJobCompleted, onJobStarted } from '../github/job/hook';
import { exitOnceWritten } from './exit';

void (process.argv[3] === 'started' ? onJobStarted() : onJobCompleted()).then(exitOnceWritten);
