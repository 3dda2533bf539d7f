const path = require('node:path');
const { root, session, upload } = require('../../../guest/connection');
const { awaitRunner, node, removeRunner, rootOf, startRunner, unitOf } = require('../../../guest/runner');
const { attemptInStockUnit: attempt, snippets } = require('../support');

const unit = unitOf('stock');
const clone = '/root/clone';
const installed = 'sudo /usr/local/bin/limit-action';
const files = () => root('find /etc/systemd/system /usr/local | sort');

beforeAll(async () => {
  await upload(path.join(__dirname, '../../..'), ['install.sh', 'dist'], clone);
  await startRunner('stock', '');
});
afterAll(async () => {
  await removeRunner('stock');
  await root(`rm -rf ${clone} /usr/local/{lib,bin}/limit-action`);
});

test("as a new user with only the runner's Node: refused, installed, enforced, restarted with a leftover, undone", async () => {
  const before = await files();
  // With a strict umask, and a mirror that is not there: the runner's Node must do.
  const fix = snippets(await attempt())[0].replace('install.sh', 'install.sh --mirror file:///nowhere');
  expect(await root(`cd ${clone}; umask 077\n${fix}\n${awaitRunner('stock')}`)).toMatch(
    /checksum is that of an official build[\s\S]*stock.service: restarted\.[\s\S]*stock.service: is ready\./,
  );
  expect(await root('find /usr/local/{lib,bin}/limit-action ! -type l \\( ! -user root -o -perm /022 \\)')).toBe('');
  expect(await root('runuser -u person -- /usr/local/bin/limit-action --version')).toMatch(/^\d+\.\d+/);

  expect((await attempt({ leftovers: 'keep', run: 'setsid hog 1 60000 &' })).outputs.enforced).toBe('true');
  await root(`systemctl restart ${unit}; ${awaitRunner('stock')}; systemctl is-active ${unit}; ! pgrep -x hog -r S`);
  expect((await attempt()).outputs.verdict).toBe('out-of-memory');

  await root(`${installed} setup --undo`);
  // Even before the restart, while the runner is still in the group that we made.
  expect((await attempt()).outputs.verdict).toBe('refused');
  await root(`${installed} setup --undo --restart; ${installed} install --undo; ${awaitRunner('stock')}`);
  expect(await files()).toBe(before);
  expect((await attempt()).log).toContain('has no `Delegate=yes`');
});

test('root runs no Node that a job has changed, nor a download with the wrong checksum, nor a copy that a job fetched', async () => {
  const release = (await root(`${node} --version`)).trim();
  const name = `node-${release}-linux-x64`;
  const mirror = `/root/mirror/${release}`;
  // Only this runner is in sight, and `curl` reads a folder.
  await root(`
    mkdir -p ${mirror} /root/${name}/bin /root/_actions/copy; cp -r ${clone}/. /root/_actions/copy
    printf '#!/bin/sh\\ntouch /root/ran\\n' >/root/${name}/bin/node; chmod +x /root/${name}/bin/node
    tar -C /root -czf ${mirror}/${name}.tar.gz ${name}
    cp --remove-destination /root/${name}/bin/node ${rootOf('stock')}/externals/node24/bin; rm ${rootOf('stock')}/externals/node20/bin/node
    printf '#!/bin/sh\\n/usr/bin/systemctl "$@" | grep -v org.main\\n' >/usr/local/bin/systemctl
    printf '#!/bin/sh\\ncp "\${6#file://}" "$5"\\n' >/usr/local/bin/curl; chmod +x /usr/local/bin/{curl,systemctl}`);
  const install = (folder) => session('root', `sh ${folder}/install.sh --mirror file:///root/mirror`);
  try {
    expect(await install('/root/_actions/copy')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('its jobs can change it'),
    });
    expect(await install(clone)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('Passing over'),
      stderr: expect.stringContaining(`--node ${rootOf('stock')}/externals/node24/bin/node`),
    });
    expect(await root('ls -d /root/ran /usr/local/lib/limit-action* 2>/dev/null || :')).toBe('');

    // tar unpacks by content, and packing this much would be slow.
    await root(`
      ln -f ${node} /root/${name}/bin/node
      tar -C /root -cf ${mirror}/${name}.tar.gz ${name}`);
    expect(await install(clone)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/Downloading.*\nInstalled/),
    });
  } finally {
    await root(`rm -rf /root/{mirror,_actions,ran,${name}} /usr/local/bin/{curl,systemctl}`);
  }
});
