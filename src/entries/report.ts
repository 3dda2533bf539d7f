import './last-resort';
import { runGate } from '../github/gate';

void runGate();
