const { createHash } = require('node:crypto');
const path = require('node:path');
const { minify, transformFileSync } = require('@swc/core');
const ncc = require('@vercel/ncc');

// One bundle for each entry point, so that each loads only the code it runs, as one file and one scope.
const runsCommands = ['step', 'job-step', 'cli-run'];
const entries = [...runsCommands, 'post', 'job', 'job-post', 'report', 'cli-tools'];

// These choose a bundle, or find that none is needed, before any is loaded.
const switches = {
  'dist/cli.js':
    "#!/usr/bin/env node\nrequire(process.argv[2] === 'run' ? './cli-run/index.js' : './cli-tools/index.js');\n",
  'dist/post.js': "if (require('node:fs').existsSync(process.env.STATE_group ?? '')) require('./post/index.js');\n",
};

const plainCommonJs = { jsc: { target: 'es2022' }, module: { type: 'commonjs', importInterop: 'none' } };

/** ncc's own minifier skips the chunks that load later. V8 reads pure ASCII faster. */
async function shrink(code) {
  const options = {
    module: 'commonjs',
    toplevel: true,
    compress: { inline: 0 },
    mangle: true,
    format: { asciiOnly: true },
  };
  return `${(await minify(code, options)).code}\n`;
}

async function compile(entry) {
  const options = { cache: false, license: 'licenses.txt', quiet: true, target: 'es2022', transpileOnly: true };
  const { code, assets } = await ncc(path.join(__dirname, `../src/entries/${entry}.ts`), options);
  const files = {};
  for (const [name, { source }] of Object.entries({ 'index.js': { source: code }, ...assets })) {
    files[name] = name.endsWith('.js') ? await shrink(source.toString()) : source.toString();
  }
  return files;
}

/** The contents of dist/, by path. */
async function bundle() {
  const dist = { ...switches };
  const loader = await shrink(transformFileSync(path.join(__dirname, '../src/entries/loader.ts'), plainCommonJs).code);
  for (const entry of entries) {
    const files = await compile(entry);
    if (runsCommands.includes(entry)) {
      const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex');
      files['bundle.js'] = files['index.js'];
      files['index.js'] = loader.replaceAll('BUNDLE_HASH', `"${hash.slice(0, 16)}"`);
    }
    for (const [name, text] of Object.entries(files)) dist[`dist/${entry}/${name}`] = text;
  }
  return dist;
}

module.exports = { bundle };
