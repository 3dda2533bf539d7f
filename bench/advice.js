// Starts each build at a quarter of its need, and does what each report says.
const { build, installBuilds, mebibytes } = require('./builds');

const subjects = ['make', 'cargo', 'go', 'java', 'node'];
const mostRuns = 4;

/** The first piece of advice, and any line for the script. */
function follow({ advice }, inputs, before) {
  const snippets = advice.flatMap(({ snippet }) => snippet ?? []);
  const settings = snippets.find(({ language }) => language === 'yaml')?.code.split('\n') ?? [];
  return [
    { ...inputs, ...Object.fromEntries(settings.map((line) => line.split(': '))) },
    snippets.find(({ language }) => language === 'sh')?.code ?? before,
  ];
}

/** The first run is cold, which is when a compiler thrashes. */
async function followAdvice(name, neededMib) {
  let [inputs, before] = [{ memory: `${Math.round(neededMib / 4)}M` }, ''];
  const runs = [];
  while (runs.length < mostRuns) {
    const report = await build(name, inputs, { before, isCold: runs.length === 0 });
    const settings = [inputs.memory, inputs.pace && 'paced', before && 'heap flag'].filter(Boolean).join(', ');
    runs.push(`${settings}: ${report.verdict} (thrashed ${report.memory.thrashSeconds} s)`);
    if (report.verdict === 'passed') break;
    [inputs, before] = follow(report, inputs, before);
  }
  return [name, neededMib, ...runs];
}

async function measureAdvice(onRow) {
  await installBuilds();
  for (const name of subjects) {
    await build(name, { memory: '3G' });
    const { memory } = await build(name, { memory: '3G' });
    onRow(await followAdvice(name, mebibytes(memory.neededBytes)));
  }
}

module.exports = { followAdvice, measureAdvice };
