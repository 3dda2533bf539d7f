import './last-resort';
import { superviseJob } from '../job/server';

void superviseJob().then(() => process.exit());
