const { root, upload } = require('../guest/connection');
const { step } = require('../guest/runner');
const { checkout } = require('../scripts/dependencies');
const { installBuilds } = require('./builds');

const MiB = 1024 * 1024;
const home = '/var/tmp/workloads';

// Node is a copy, because the supervisor would keep the pages of its own binary warm.
const workloads = {
  'C++, `make -j2`': 'make -sB -j2',
  tsc: './node node_modules/typescript/bin/tsc --ignoreConfig --noEmit --skipLibCheck --lib es2022 src/plan/units.ts',
  jest: './node node_modules/jest/bin/jest.js --no-cache --runInBand --config \'{"roots":["spec"],"transform":{}}\'',
  Python:
    'python3 -c \'import json; rows = [{"id": n, "name": str(n)} for n in range(100000)]; json.loads(json.dumps(rows))\'',
  'cargo, 8 jobs': '/var/tmp/builds/large-crates/build 8',
  'Python, 4 jobs': '/var/tmp/builds/large-python/build 4',
  tar: 'tar -czf /var/tmp/out.tgz -C /usr/include c++',
  git: 'rm -rf repo; git init -q repo; cp -r /usr/include/c++/*/bits repo; cd repo; git add .; git -c user.name=t -c user.email=t@example.com commit -qm t; git gc -q',
};

async function install() {
  await installBuilds();
  await upload(
    checkout,
    [
      '--exclude=@swc',
      '--exclude=@biomejs',
      '--exclude=@esbuild',
      '--exclude=@vercel',
      '--exclude=.bin',
      'node_modules',
      'src',
    ],
    home,
  );
  await root(`cd ${home}; cp /opt/node/bin/node .; mkdir spec
    for name in a b; do printf '#include <map>\\n#include <string>\\nint %s() { std::map<std::string, int> m{{"a", 1}}; return m["a"]; }\\n' $name >$name.cc; done
    printf 'lib.so: a.o b.o\\n\\tg++ -shared -o $@ $^\\nCXXFLAGS=-O1 -fPIC\\n' >Makefile
    echo 'test("sorts", () => expect([2, 1].sort()).toEqual([1, 2]))' >spec/sort.test.js; echo {} >package.json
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
  for (const [name, script] of Object.entries(workloads)) {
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
