import './last-resort';
import { finishJob } from '../github/job/finish';

if (process.env.STATE_job) void finishJob(process.env.STATE_job, process.env.STATE_group);
