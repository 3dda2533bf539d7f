// Loads the bundle beside it, and its chunks, through a V8 code cache. Node's own compile cache leaves out
// functions that are compiled on first call, which is where a short run spends its time.
import { closeSync, fstatSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Set at build time. V8 itself compares only the source's length. */
declare const BUNDLE_HASH: string;

const { env } = process;
const uid = process.getuid?.();

function cachePath(file: string): string | undefined {
  const base = env.RUNNER_TOOL_CACHE || env.XDG_CACHE_HOME || (env.HOME && `${env.HOME}/.cache`);
  // Root must not trust a user's folder, and V8 rejects a cache that was made under other flags.
  if (!base || !uid || env.NODE_OPTIONS || env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  return `${base}/limit-action/${basename(__dirname)}-${basename(file, '.js')}-${uid}.v8`;
}

/** The file holds the hash and then the data twice: V8 would crash on damaged data, and a checksum's module is slow to load. */
function readCache(path: string): Buffer | undefined {
  try {
    const descriptor = openSync(path, 'r');
    const file = fstatSync(descriptor).uid === uid ? readFileSync(descriptor) : undefined;
    closeSync(descriptor);
    if (file?.toString('latin1', 0, BUNDLE_HASH.length) !== BUNDLE_HASH) return undefined;
    const middle = (BUNDLE_HASH.length + file.length) / 2;
    const data = file.subarray(BUNDLE_HASH.length, middle);
    return data.equals(file.subarray(middle)) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, data: Buffer): void {
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, Buffer.concat([Buffer.from(BUNDLE_HASH), data, data]), { mode: 0o600, flag: 'wx' });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // The next run is only a little slower.
  }
}

function load(file: string): unknown {
  const filename = join(__dirname, file);
  const path = cachePath(file);
  const cachedData = path ? readCache(path) : undefined;
  const source = `(function (exports, require, module, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, ...(cachedData && { cachedData }) });
  if (path && (!cachedData || script.cachedDataRejected)) {
    // A run that passes has compiled what most runs need.
    process.once('exit', (code) => code === 0 && writeCache(path, script.createCachedData()));
  }
  const loaded = { exports: {} };
  const requireChunk = (id: string): unknown => (id.startsWith('./') ? load(id) : require(id));
  script.runInThisContext()(loaded.exports, requireChunk, loaded, __dirname);
  return loaded.exports;
}

module.exports = load('bundle.js');
