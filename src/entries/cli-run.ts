import './last-resort';
import { allPrinted } from '../cli/output';
import { run } from '../cli/run';

void run(process.argv.slice(3))
  .then(allPrinted)
  .then(() => process.exit());
