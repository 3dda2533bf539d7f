import './last-resort';
import { runStep } from '../github/step';
import { exitOnceWritten } from './exit';

void runStep().then(exitOnceWritten);
