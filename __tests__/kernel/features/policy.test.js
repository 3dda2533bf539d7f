const { root, session } = require('../../../guest/connection');
const { cliCommand, job, jobPost, removeRunner, startRunner, step, uses } = require('../../../guest/runner');
const { MiB, withPolicy, withSwap } = require('../support');

test('each value comes from the strongest source, and says so', () =>
  withPolicy(
    'defaults: { memory: 1G, max-processes: 11, nofile: 111, cpus: 1, swap: 8M }\nceilings: { nofile: 300 }',
    async () => {
      const manifest =
        'memory: 2G\nmax-processes: 22\ncpus: 2\nnofile: 400\nprofiles:\n  arm: { memory: 3G, max-processes: 33 }';
      const run = await step(
        { memory: '200M', manifest: 'limits.yml', profile: 'arm', run: 'limit-action status' },
        { before: `echo '${manifest}' >limits.yml` },
      );
      expect(run.log).toContain(
        'Limits: memory 200 MiB (input), swap 8 MiB (policy default), max-processes 33 (profile `arm`), cpus 2 (manifest), nofile 300 (policy ceiling).',
      );
      expect(run.log).toMatch(/^::notice.*Lowered nofile 400 \(manifest\) to 300 by the policy ceiling/m);
      expect(run.log).toMatch(/^ {2}max-processes +33 +profile `arm`$/m);
      expect(run.report.limits.cpus).toEqual({ value: 2, source: 'manifest' });
    },
  ));

test('a nono manifest works unchanged, in the command line and in job mode', async () => {
  const manifest =
    '{"version":"0.1.0","process":{"exec_strategy":"supervised"},"resources":{"memory_bytes":536870912,"max_processes":64}}';
  const { cli, open } = await job(`
    echo '${manifest}' >nono.json
    start cli ${cliCommand} run --manifest nono.json -- storm 100; finish cli
    ${uses('open', { manifest: 'nono.json', covers: 'shell' }, { entry: 'job' })}; ${jobPost('open')}`);
  expect(cli.log).toContain('forked 63, denied 37');
  expect(open.report.limits).toMatchObject({ memory: { value: 512 * MiB }, 'max-processes': { value: 64 } });
});

test('a share of the host is taken once', () =>
  withPolicy('ceilings:\n  memory: 75%', async () => {
    const run = await step({
      memory: '1G',
      run: 'limit-action run --memory 1G -- limit-action translate --to docker --cpus 1',
    });
    expect(run.log).toContain(`--memory=${1024 * MiB} `);
    expect(run.log).not.toContain('Lowered');
  }));

test('no input lifts a ceiling', () =>
  withSwap(() =>
    withPolicy('ceilings:\n  memory: 64M', async () => {
      const attempts = [
        { memory: '1G' },
        { memory: 'unlimited' },
        { memory: '100%', swap: 'unlimited' },
        { memory: '48M', swap: '1G' },
        { mode: 'measure' },
        { 'on-unsupported': 'warn', 'new-scope': true },
        { manifest: 'limits.yml' },
        { run: 'limit-action run --memory unlimited --mode measure -- hog 100' },
      ];
      const env = { LIMIT_ACTION_RUN: '{"group":"/","label":"","limits":{}}' };
      const steps = attempts.map((inputs, index) => uses(`s${index}`, { run: 'hog 100', ...inputs }, { env }));
      const result = await job(`echo 'memory: unlimited' >limits.yml\n${steps.join('\n')}`);
      expect(attempts.map((_, index) => result[`s${index}`].outputs.verdict)).toEqual(
        attempts.map(() => 'out-of-memory'),
      );
    }),
  ));

test('a ceiling overrules on-unsupported: warn, and min-memory refuses at once', () =>
  withPolicy('ceilings:\n  memory: 64M', async () => {
    await startRunner('stock', '');
    const waived = await step({ 'on-unsupported': 'warn', run: 'touch started' }, { runner: 'stock', after: 'ls' });
    await removeRunner('stock');
    expect(waived).toMatchObject({ exitCode: 125, output: '', log: expect.stringContaining('does not apply') });
    const small = await step({ 'min-memory': '1G', run: 'touch started' }, { after: 'ls' });
    expect(small).toMatchObject({
      exitCode: 125,
      output: '',
      log: expect.stringContaining('needs 1 GiB, and its limit is 64 MiB (policy ceiling)'),
    });
  }));

test('an invalid or unreadable policy refuses the run, and doctor finds it', () =>
  withPolicy('celings:\n  memory: 64M', async () => {
    const attempt = () => step({ memory: '64M', 'on-unsupported': 'warn', run: 'true' });
    const message = '`/etc/limit-action/policy.yml:1`: `celings`: unknown key. Did you mean `ceilings`?';
    expect((await attempt()).report).toMatchObject({ verdict: 'refused', details: [message] });
    expect(await session('person', 'limit-action doctor')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(`[FAIL] Policy: ${message}`),
    });
    for (const damage of ['chmod 700 .', 'chmod 755 .; chmod 600 policy.yml', 'ln -sf nowhere policy.yml']) {
      await root(`cd /etc/limit-action; ${damage}`);
      expect((await attempt()).report).toMatchObject({
        verdict: 'refused',
        details: [expect.stringContaining("can't be read")],
      });
    }
  }));
