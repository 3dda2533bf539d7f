import './last-resort';
import { runStep } from '../github/step';
import { exitNow } from './exit-now';

void runStep().then(exitNow);
