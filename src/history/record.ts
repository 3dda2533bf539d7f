import { closeSync, existsSync, fstatSync, mkdirSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { KiB } from '../plan/units';
import { entryOf, type FinishedJob } from './entry';
import { historyRoot, homeHistory, hourOf } from './layout';
import { prune } from './prune';

/** Pruning lists every file, so it is done once an hour, and whenever an hour's list has grown by this much. */
const pruneEvery = 64 * KiB;
const ownerOnly = { recursive: true, mode: 0o700 };

/** Throws if the job could not be recorded in full. */
export function recordJob(job: FinishedJob, folder = ownFolder(), now = Date.now()): void {
  const hour = hourOf(now);
  const reportFile = `reports/${hour}/${now}-${Math.random().toString(36).slice(2, 10)}.json.gz`;
  // The entry comes first: on a nearly full disk it is the part worth having.
  const isDue = append(`${folder}/jobs/${hour}.jsonl`, JSON.stringify(entryOf(job, now, reportFile)));
  if (isDue) prune(folder, now);
  writeNew(`${folder}/${reportFile}`, gzipSync(JSON.stringify(job.report)));
}

function ownFolder(): string {
  const usual = `${historyRoot}/${process.getuid?.()}`;
  return existsSync(usual) ? usual : (homeHistory() ?? usual);
}

/** Returns whether it is time to prune. */
function append(path: string, line: string): boolean {
  mkdirSync(dirname(path), ownerOnly);
  const descriptor = openSync(path, 'a', 0o600);
  try {
    const before = fstatSync(descriptor).size;
    // One write, which the kernel keeps apart from other writers'. The first newline ends a line that a full disk cut.
    const bytes = Buffer.from(`\n${line}\n`);
    if (writeSync(descriptor, bytes) < bytes.length) throw new Error(`the disk of ${path} is full`);
    return Math.ceil(before / pruneEvery) < Math.ceil(fstatSync(descriptor).size / pruneEvery);
  } finally {
    closeSync(descriptor);
  }
}

function writeNew(path: string, bytes: Buffer): void {
  mkdirSync(dirname(path), ownerOnly);
  try {
    writeFileSync(path, bytes, { mode: 0o600 });
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
