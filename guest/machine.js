const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { sshCommand } = require('./connection');
const { ensureImage } = require('./image');
const { provision } = require('./provision');
const { capture } = require('./shell');

const bootMilliseconds = 300_000;
const mostBoots = 3;

/** The kernel ends it when we end, however that happens. */
const spawnBound = (command, options) => spawn('setpriv', ['--pdeathsig', 'KILL', ...command], options);

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const tunings = {
  // QEMU emulates a newer CPU's string and vector instructions slowly, and translates a program again at each new address.
  quick: { cpu: 'Nehalem', options: 'norandmaps init_on_alloc=0' },
  // Slower, but it slows the kernel and JavaScript more nearly alike, so ratios of time are closer to the host's.
  plain: { cpu: 'max', options: 'clearcpuid=smap' },
};

// Emulated, since many CI machines open /dev/kvm and still can't run a guest on it.
function qemuCommand({ image, kernel, bootOptions, tuning, folder, port }) {
  const { cpu, options } = tunings[tuning];
  return [
    'qemu-system-x86_64',
    ...['-accel', 'tcg,thread=multi', '-cpu', cpu, '-smp', '2', '-m', '4G'],
    ...['-nodefaults', '-display', 'none', '-no-reboot'],
    ...['-kernel', `${image}/vmlinuz-${kernel}`, '-initrd', `${image}/initrd-${kernel}`],
    ...[
      '-append',
      `root=/dev/vda rw rootflags=noatime console=ttyS0 quiet panic=1 mitigations=off apparmor=0 ${options} ${bootOptions}`,
    ],
    ...['-drive', `file=${image}/disk.img,format=raw,if=virtio,snapshot=on`, '-serial', `file:${folder}/console`],
    ...[
      '-netdev',
      `user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:${port}-:22`,
      '-device',
      'virtio-net-pci,netdev=net,romfile=',
    ],
    ...['-device', 'virtio-rng-pci'],
  ];
}

async function connect(qemu, folder) {
  for (
    const deadline = Date.now() + bootMilliseconds;
    Date.now() < deadline && qemu.exitCode === null;
    await sleep(500)
  ) {
    if ((await capture([...sshCommand('root', '-o', 'ConnectTimeout=3'), 'true'])).exitCode !== 0) continue;
    const master = spawnBound(sshCommand('root', '-M', '-N'), { stdio: 'ignore' });
    while (!fs.existsSync(`${folder}/ssh`) && master.exitCode === null) await sleep(50);
    return master;
  }
  const log = `${folder}/console`;
  throw new Error(`The guest did not boot:\n${fs.existsSync(log) ? fs.readFileSync(log, 'utf8').slice(-4000) : ''}`);
}

/**
 * Boots a fresh guest that holds this checkout's dist/, calls `use`, and shuts the guest down. Its runners run as
 * `user`. With `env: 'uutils'`, /usr/bin/env is the one that Ubuntu has from 25.10.
 */
async function withGuest(boot, use) {
  for (let attempt = 1; ; attempt++) {
    let hasBooted = false;
    try {
      return await bootOnce(boot, () => {
        hasBooted = true;
        return use();
      });
    } catch (error) {
      // Now and then a kernel panics as it boots on two emulated CPUs.
      if (hasBooted || attempt === mostBoots) throw error;
      console.log(error.message);
    }
  }
}

async function bootOnce({ kernel = '6.12', bootOptions = '', tuning = 'quick', user = 'runner', env = 'gnu' }, use) {
  const image = ensureImage();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'guest-'));
  const port = await freePort();
  process.env.LIMIT_ACTION_GUEST = JSON.stringify({ folder, key: `${image}/key`, port, kernel, user, env });
  console.log(`Booting the guest on Linux ${kernel} ${bootOptions}`);
  const qemu = spawnBound(qemuCommand({ image, kernel, bootOptions, tuning, folder, port }), {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const stopped = once(qemu, 'exit');
  let master;
  try {
    master = await connect(qemu, folder);
    await provision();
    return await use();
  } finally {
    master?.kill();
    qemu.kill('SIGKILL');
    await stopped;
    fs.rmSync(folder, { recursive: true, force: true });
    delete process.env.LIMIT_ACTION_GUEST;
  }
}

module.exports = { withGuest };
