const path = require('node:path');
const { minify } = require('@swc/core');
const ncc = require('@vercel/ncc');
const { require: requireSource } = require('tsx/cjs/api');

const { frontLines } = requireSource('../src/install/front.ts', __filename);
const { linkVariable } = requireSource('../src/github/job/link.ts', __filename);

// One bundle for each entry point, so that each loads only the code it runs.
const entries = [
  'step',
  'post',
  'report',
  'cli-run',
  'cli-tools',
  'job',
  'job-post',
  'job-shell',
  'job-hook',
  'job-supervisor',
];

// What few runs need, by the path that imports it. As chunks, these would share modules with each entry, which the
// bundler then can't inline. So they have copies, and `instanceof` does not hold across the import.
const onDemand = [
  { name: 'limit-files', request: '../plan/files', source: 'plan/files/index.ts' },
  { name: 'container-engines', request: './engines', source: 'containers/engines.ts' },
];

// These choose a bundle, or find that none is needed, before any is loaded. The first is both a shell script and a module.
const switches = {
  'dist/cli.js': `#!/bin/sh
':' /* 2>/dev/null
${frontLines('node', '"$0"')}*/;
const [command, word, ...more] = process.argv.slice(2);
const isShell = command === 'shell' && process.env.${linkVariable} && ![word, ...more].includes('--help');
const isHook = command === 'hook' && ['started', 'completed'].includes(word) && more.length === 0;
require(\`./\${command === 'run' ? 'cli-run' : isShell ? 'job-shell' : isHook ? 'job-hook' : 'cli-tools'}/index.js\`);
`,
  'dist/post.js': `const { STATE_group: group, STATE_reported: reported } = process.env;
if (group && (!reported || require('node:fs').existsSync(group))) require('./post/index.js');
`,
};

const options = {
  cache: false,
  // Each chunk has a list, and they would overwrite each other under one name.
  license: '[id].licenses.txt',
  quiet: true,
  target: 'es2022',
  transpileOnly: true,
  externals: {
    ...Object.fromEntries(onDemand.map(({ name, request }) => [request, `../${name}/index.js`])),
    // We never call `core.platform`, which would have every run load @actions/exec and @actions/io.
    './platform.js': 'node:os',
  },
};

/** ncc's own minifier skips the chunks that load later. */
async function shrink(code) {
  return `${(await minify(code, { module: 'commonjs', toplevel: true, compress: { inline: 0 }, mangle: true, format: { asciiOnly: true } })).code}\n`;
}

/** The contents of dist/, by path. */
async function bundle() {
  const dist = { ...switches };
  for (const { name: folder, source: main } of [
    ...entries.map((name) => ({ name, source: `entries/${name}.ts` })),
    ...onDemand,
  ]) {
    const { code, assets } = await ncc(path.join(__dirname, '../src', main), options);
    for (const [name, { source }] of Object.entries({ 'index.js': { source: code }, ...assets })) {
      dist[`dist/${folder}/${name}`] = name.endsWith('.js') ? await shrink(source.toString()) : source.toString();
    }
  }
  return dist;
}

module.exports = { bundle };
