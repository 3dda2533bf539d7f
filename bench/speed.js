// Prints the speed figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { installDependencies } = require('../scripts/dependencies');
const { chosenParts } = require('./figures');
const { containers } = require('./containers');
const { heldJob } = require('./held-job');
const { merge } = require('./merge');
const { installSubjects, output, startUp } = require('./start-up');
const { supervisor } = require('./supervisor');

const parts = chosenParts({ 'start-up': startUp, 'held-job': heldJob, output, supervisor, merge, containers });
installDependencies();
withGuest({ tuning: 'plain' }, async () => {
  await installSubjects();
  for (const part of parts) await part();
});
