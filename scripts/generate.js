// Writes every generated file. With --check, fails if one is stale instead.
const fs = require('node:fs');
const path = require('node:path');
const { bundle } = require('./bundle');
const { describe } = require('./describe');

async function main() {
  process.chdir(path.join(__dirname, '..'));
  const files = { ...(await bundle()), ...describe() };
  const inDist = fs.existsSync('dist')
    ? fs
        .readdirSync('dist', { recursive: true })
        .map((name) => `dist/${name}`)
        .filter((file) => fs.statSync(file).isFile())
    : [];
  const stale = [...new Set([...Object.keys(files), ...inDist])].filter(
    (file) => !fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== files[file],
  );
  if (process.argv.includes('--check') && stale.length > 0) {
    throw new Error(`Stale: ${stale.join(', ')}. Run \`npm run generate\` and commit the result.`);
  }
  for (const file of stale) {
    fs.rmSync(file, { force: true });
    if (files[file] === undefined) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, files[file], { mode: files[file].startsWith('#!') ? 0o755 : 0o644 });
  }
  console.log(`Generated files are up to date (${stale.length} rewritten).`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
