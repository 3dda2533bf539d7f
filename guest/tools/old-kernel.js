// Preloaded into the supervisor, to hide the files that came after Linux 5.13.
const fs = require('node:fs');

const newer = /\/(memory\.peak|memory\.swap\.peak|pids\.peak|cgroup\.kill)$/;

for (const name of ['existsSync', 'openSync', 'readFileSync', 'writeFileSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(newer.test(path) ? '/nonexistent/file' : path, ...rest);
}
