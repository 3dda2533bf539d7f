import { runStep } from '../github/step';
import './last-resort';
import { exitNow } from './exit-now';

void runStep().then(exitNow);
