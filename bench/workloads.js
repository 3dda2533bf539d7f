const { root } = require('../guest/connection');
const { step } = require('../guest/runner');
const { buildsFolder, installBuilds } = require('./builds');

const MiB = 1024 * 1024;
const home = '/var/tmp/workloads';

const workloads = {
  'cargo, 8 jobs': `${buildsFolder}/large-crates/build 8`,
  'Python, 4 jobs': `${buildsFolder}/large-python/build 4`,
  'C++, `make -j2`': 'make -sB -j2',
  Java: `${buildsFolder}/java/build`,
  // A copy, because the supervisor would keep the pages of its own binary warm.
  Node: `./node ${buildsFolder}/node/live.js 150`,
  tar: 'tar -czf out.tgz -C /usr/include c++',
  git: 'rm -rf repo; git init -q repo; cp -r /usr/include/c++/*/bits repo; cd repo; git add .; git -c user.name=t -c user.email=t@example.com commit -qm t; git gc -q',
};

async function install() {
  await installBuilds();
  await root(`mkdir ${home}; cd ${home}; cp /opt/node/bin/node .
    for name in a b; do printf '#include <map>\\n#include <string>\\nint %s() { std::map<std::string, int> m{{"a", 1}}; return m["a"]; }\\n' $name >$name.cc; done
    printf 'lib.so: a.o b.o\\n\\tg++ -shared -o $@ $^\\nCXXFLAGS=-O1 -fPIC\\n' >Makefile
    chown -R runner .`);
}

async function run(script, inputs, isCold) {
  if (isCold) await root('sync; echo 3 >/proc/sys/vm/drop_caches');
  return (await step({ ...inputs, 'working-directory': home, 'stall-timeout': '8s', run: script })).report;
}

/** Bisects down to a tenth. A run that is five times slower than it should be does not pass. */
async function smallestPassing(script, suggested, seconds) {
  let [fails, passes] = [Math.floor(suggested / 4), suggested];
  while (passes - fails > Math.max(1, passes / 10)) {
    const middle = Math.round((fails + passes) / 2);
    const { verdict } = await run(script, { memory: `${middle}M`, timeout: `${Math.ceil(5 * seconds)}s` }, true);
    if (verdict === 'passed') passes = middle;
    else fails = middle;
  }
  return passes;
}

/** Takes the suggestion from a warm run, where the program's own pages are hardest to see. */
async function measureWorkloads(onRow) {
  await install();
  for (const name of Object.keys(workloads)) {
    const script = workloads[name];
    await root(`cd ${home}; runuser -u runner -- bash -e <<'END'\n${script}\nEND`);
    const measured = await run(script, { mode: 'measure' }, false);
    if (measured.verdict !== 'passed') throw new Error(`${name}: ${measured.headline}`);
    const suggested = measured.suggested.memoryBytes / MiB;
    const reruns = [];
    for (const isCold of [false, true, true]) reruns.push(await run(script, { memory: `${suggested}M` }, isCold));
    const clean = reruns.filter(({ verdict, memory }) => verdict === 'passed' && memory.thrashSeconds === 0);
    const smallest = await smallestPassing(script, suggested, reruns.at(-1).durationSeconds);
    onRow([
      name,
      (measured.memory.neededBytes / MiB).toFixed(1),
      suggested,
      `${clean.length} of ${reruns.length}`,
      smallest,
      (suggested / smallest).toFixed(2),
    ]);
  }
}

module.exports = { measureWorkloads };
