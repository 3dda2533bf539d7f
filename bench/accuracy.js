// Prints the accuracy figures of docs/figures.md.
const { withGuest } = require('../guest/machine');
const { installDependencies } = require('../scripts/dependencies');
const { measureAdvice } = require('./advice');
const { chosenParts, printRow, printTable } = require('./figures');
const { measureKnownLoads } = require('./known-loads');
const { measureWorkloads } = require('./workloads');

async function loads() {
  const newer = await withGuest({ kernel: '6.12' }, measureKnownLoads);
  const older = await withGuest({ kernel: '6.1' }, measureKnownLoads);
  const rows = newer.map(([name, needed, peak], index) => [name, needed, older[index][1], peak]);
  printTable('Needed memory of known loads, in MiB', ['load', 'Linux 6.12', 'Linux 6.1', "kernel's peak"], rows);
}

function suggestions() {
  return withGuest({}, () => {
    printTable(
      'Suggested limits, in MiB',
      ['workload', 'needed', 'suggested', 'clean reruns', 'smallest that passes cold', 'ratio'],
      [],
    );
    return measureWorkloads(printRow);
  });
}

function advice() {
  return withGuest({}, () => {
    printTable('Following the advice', ['build', 'needed', 'first run', 'second', 'third'], []);
    return measureAdvice(printRow);
  });
}

async function main() {
  installDependencies();
  for (const part of chosenParts({ loads, suggestions, advice })) await part();
}

main();
