import './last-resort';
import { runStep } from '../github/step';

void runStep();
