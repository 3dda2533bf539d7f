const fs = require('node:fs');
const path = require('node:path');
const YAML = require('yaml');
const { workflow } = require('../../../guest/workflow');

const readme = fs.readFileSync(path.join(__dirname, '../../../README.md'), 'utf8');
const shown = YAML.parse(readme.match(/```yaml\n([\s\S]*?)```/)[1]).jobs.build.steps.at(-1);

test("the README's step gives a verdict, an annotation, a summary and outputs for each way of ending", async () => {
  const cases = {
    pass: ['hog 20', 'Succeeded', 'passed 0', 'notice', /^Passed/],
    hog: ['hog 400', 'Succeeded', 'out-of-memory 137', 'failure', /^Out of memory/],
    storm: ['storm 600', 'Succeeded', 'process-limit 2', 'failure', /^Process limit/],
    cancel: ['echo started-$$?; hog 1 60000', 'Canceled', 'cancelled 130', 'failure', /^Cancelled: SIGINT/],
  };
  const names = Object.keys(cases);
  const steps = names.map((name) => ({
    ...{ ...shown, name, id: name, env: { CASE: name } },
    // The guest has less memory than the README's runner.
    with: { ...shown.with, memory: '200M' },
    'continue-on-error': name !== 'cancel',
  }));
  const outputs = names.map(
    (name) => `echo ${name} \${{ steps.${name}.outputs.verdict }} \${{ steps.${name}.outputs.exit-code }}`,
  );
  const { steps: done } = await workflow(
    { steps: [...steps, { name: 'outputs', if: 'always()', run: outputs.join('\n') }] },
    {
      files: { Makefile: `all: $(CASE)\n${names.map((name) => `${name}: ; @${cases[name][0]}\n`).join('')}` },
      cancelOn: 'started-0',
    },
  );
  for (const [name, [, result, output, level, headline]] of Object.entries(cases)) {
    expect(done[name].result).toBe(result);
    expect(done[name].annotations).toContainEqual(
      expect.objectContaining({ level, message: expect.stringMatching(headline) }),
    );
    expect(done[name].summary.replace(/^### \S+ /, '')).toMatch(headline);
    expect(done.outputs.log).toMatch(new RegExp(`^${name} ${output}$`, 'm'));
  }
});
