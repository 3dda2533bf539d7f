import './last-resort';
import { holdingJob, JobClient } from '../job/client';
import { exitOnceWritten } from './exit';

// A new supervisor starts up beside the rest of this action.
const supervisor = holdingJob() ?? JobClient.startSupervisor();
void import('../github/job/start').then(({ startJob }) => startJob(supervisor)).then(exitOnceWritten);
