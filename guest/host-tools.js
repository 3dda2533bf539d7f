const { execFileSync, spawnSync } = require('node:child_process');

const debianPackages = {
  'qemu-system-x86_64': ['qemu-system-x86'],
  mmdebstrap: ['mmdebstrap', 'debian-archive-keyring'],
  'mkfs.ext4': ['e2fsprogs'],
  ssh: ['openssh-client'],
  gcc: ['gcc', 'libc6-dev'],
  git: ['git'],
};

/** The path of a program, or undefined. */
function findProgram(name) {
  const lookUp = 'PATH=$PATH:/usr/sbin:/sbin; command -v "$1"';
  return spawnSync('sh', ['-c', lookUp, 'sh', name], { encoding: 'utf8' }).stdout.trim() || undefined;
}

function runAsRoot(...command) {
  const [program, ...args] = process.getuid() === 0 ? command : ['sudo', ...command];
  execFileSync(program, args, { stdio: 'inherit' });
}

function installHostTools() {
  const missing = Object.keys(debianPackages)
    .filter((program) => !findProgram(program))
    .flatMap((program) => debianPackages[program]);
  if (missing.length === 0) return;
  if (!findProgram('apt-get')) {
    throw new Error(`The test guest needs these, and there is no apt-get to install them: ${missing.join(' ')}`);
  }
  console.log(`Installing ${missing.join(' ')}`);
  runAsRoot('apt-get', 'update');
  runAsRoot('env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', '--no-install-recommends', ...missing);
}

module.exports = { findProgram, installHostTools, runAsRoot };
