const { root } = require('../../guest/connection');

const MiB = 1024 * 1024;

/** Runs `use` between two root scripts. */
async function between(setUp, tearDown, use) {
  await root(setUp);
  try {
    return await use();
  } finally {
    await root(tearDown);
  }
}

const withSwap = (use) =>
  between('fallocate -l 256M /swap; chmod 600 /swap; mkswap -q /swap; swapon /swap', 'swapoff /swap; rm /swap', use);

const withSudo = (use) =>
  between("echo 'runner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/runner", 'rm /etc/sudoers.d/runner', use);

const withPolicy = (text, use) =>
  between(
    `mkdir -p /etc/limit-action; cat >/etc/limit-action/policy.yml <<'END'\n${text}\nEND`,
    'rm -r /etc/limit-action',
    use,
  );

const remountCgroups = (options) => `mount -t cgroup2 -o remount,nosuid,nodev,noexec,${options} cgroup2 /sys/fs/cgroup`;
const restoreCgroupMount = remountCgroups('nsdelegate,memory_recursiveprot');

/** The command's own group, as a shell expression. */
const ownGroup = '/sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)';

module.exports = { MiB, between, ownGroup, remountCgroups, restoreCgroupMount, withPolicy, withSudo, withSwap };
