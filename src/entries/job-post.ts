import './last-resort';
import { finishJob } from '../github/job/finish';
import { exitOnceWritten } from './exit';

if (process.env.STATE_group) void finishJob(process.env.STATE_group).then(exitOnceWritten);
