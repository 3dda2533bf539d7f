// The builds of guest/tools/builds.sh, run through the step action.
const { root } = require('../guest/connection');
const { step } = require('../guest/runner');

const home = '/var/tmp/builds';

const installBuilds = () => root(`[ -d ${home} ] || { /opt/test/builds.sh ${home}; chown -R runner ${home}; }`);

/** `before` is a line for the top of the script. A cold run must read its programs itself, and is charged for them. */
async function build(name, inputs, { jobs = 8, before = '', isCold = false } = {}) {
  if (isCold) await root('sync; echo 3 >/proc/sys/vm/drop_caches');
  const run = `${before}\n${home}/${name}/build ${jobs}`;
  return (await step({ 'stall-timeout': '10s', timeout: '3m', ...inputs, run })).report;
}

const mebibytes = (bytes) => Math.round(bytes / 2 ** 20);

module.exports = { build, buildsFolder: home, installBuilds, mebibytes };
