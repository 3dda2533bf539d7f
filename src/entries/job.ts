import './last-resort';
import { startJob } from '../github/job/start';

void startJob();
