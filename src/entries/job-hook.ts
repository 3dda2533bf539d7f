import './last-resort';
import { onJobCompleted, onJobStarted } from '../github/job/hook';

void (process.argv[3] === 'started' ? onJobStarted() : onJobCompleted());
