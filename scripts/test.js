// Runs all tests, or those whose path holds the first argument. Further arguments go to jest.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { findProgram } = require('../guest/host-tools');
const { withGuest } = require('../guest/machine');
const { checkout, installDependencies } = require('./dependencies');

const [pattern = '', ...jestArguments] = process.argv.slice(2);

const boots = [
  { kernel: '6.12', folders: ['core', 'features', 'act'] },
  { kernel: '6.1', user: 'root', folders: ['core'] },
  { kernel: '5.10', env: 'uutils', folders: ['core'] },
  { bootOptions: 'cgroup_disable=memory', folders: ['no-memory'] },
  // From version 256, systemd ignores the first option without the second.
  { bootOptions: 'systemd.unified_cgroup_hierarchy=0 SYSTEMD_CGROUP_ENABLE_LEGACY_FORCE=1', folders: ['hybrid'] },
];

const optionalTools = [
  { tool: 'act', tests: '__tests__/kernel/act/' },
  { tool: 'actionlint', tests: '__tests__/workflows.test.js' },
];

async function jest(files, ...flags) {
  const child = spawn('npx', ['jest', ...flags, '--runTestsByPath', ...files, ...jestArguments], { stdio: 'inherit' });
  return (await once(child, 'exit'))[0] === 0;
}

async function main() {
  process.chdir(checkout);
  installDependencies();
  // The tests run the built dist/.
  execFileSync('npm', ['run', '--silent', 'generate'], { stdio: 'inherit' });
  const matching = fs
    .readdirSync('__tests__', { recursive: true })
    .map((name) => `__tests__/${name}`)
    .filter((file) => file.endsWith('.test.js') && file.includes(pattern));
  const leftOut = optionalTools.filter(
    ({ tool, tests }) => matching.some((file) => file.startsWith(tests)) && !findProgram(tool),
  );
  const files = matching.filter((file) => !leftOut.some(({ tests }) => file.startsWith(tests)));

  const results = [];
  const onHost = files.filter((file) => !file.startsWith('__tests__/kernel/'));
  if (onHost.length > 0) results.push(['this host', await jest(onHost)]);
  for (const { folders, ...boot } of boots) {
    const inGuest = files.filter((file) => folders.some((folder) => file.startsWith(`__tests__/kernel/${folder}`)));
    if (inGuest.length === 0) continue;
    results.push([
      `the guest (${Object.values(boot).join(', ')})`,
      await withGuest(boot, () => jest(inGuest, '--runInBand', '--verbose')),
    ]);
  }

  console.log();
  for (const [where, hasPassed] of results) console.log(`${hasPassed ? 'Passed' : 'FAILED'} on ${where}`);
  for (const { tool, tests } of leftOut)
    console.log(`Left out ${tests}, because ${tool} is not on PATH. .ci/run installs it.`);
  if (results.length === 0) console.log(`No test was run for "${pattern}".`);
  process.exitCode = results.length > 0 && results.every(([, hasPassed]) => hasPassed) ? 0 : 1;
}

main();
