const path = require('node:path');
const ncc = require('@vercel/ncc');

const root = path.join(__dirname, '..');

// A post step with nothing to do ends in these few bytes, without loading the bundle.
const entryPoints = {
  'step.js': "require('./index.js').step();",
  'post.js': "if (process.env.STATE_group) require('./index.js').post(process.env.STATE_group);",
  'job.js': "require('./index.js').job();",
  'job-post.js': "if (process.env.STATE_job) require('./index.js').jobPost(process.env.STATE_job);",
  'report.js': "require('./index.js').report();",
  'cli.js': "#!/usr/bin/env node\nrequire('./index.js').cli();",
};

/** The contents of dist/, by path. */
async function bundle() {
  const { code, assets } = await ncc(path.join(root, 'src/index.ts'), {
    cache: false,
    license: 'licenses.txt',
    minify: true,
    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  });
  return Object.fromEntries(
    [
      ['index.js', code],
      ...Object.entries(assets).map(([name, { source }]) => [name, source.toString()]),
      ...Object.entries(entryPoints).map(([name, line]) => [name, `${line}\n`]),
    ].map(([name, text]) => [`dist/${name}`, text]),
  );
}

module.exports = { bundle };
