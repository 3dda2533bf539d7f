import './last-resort';
import { finishJob } from '../github/job/finish';

if (process.env.STATE_group) void finishJob(process.env.STATE_group);
