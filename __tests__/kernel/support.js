const { currentGuest, root } = require('../../guest/connection');
const { step } = require('../../guest/runner');

const MiB = 1024 * 1024;

const { kernel, user } = currentGuest();
/** `memory.peak`, `pids.peak` and `cgroup.kill` came between the two older kernels. */
const isOldKernel = kernel === '5.10';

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

/** The output lists `started` if the command ran. */
const attemptInStockUnit = (inputs = {}) =>
  step({ memory: '64M', run: 'touch started; hog 200', ...inputs }, { runner: 'stock', after: 'ls' });

/** The commands that a run's advice tells the user to paste. */
const snippets = (run) => run.report.advice.flatMap(({ snippet }) => snippet?.code ?? []);

module.exports = {
  MiB,
  attemptInStockUnit,
  snippets,
  between,
  isOldKernel,
  kernel,
  user,
  ownGroup,
  remountCgroups,
  restoreCgroupMount,
  withPolicy,
  withSudo,
  withSwap,
};
