import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { ownershipOf } from '../cgroup/names';
import { usualGrace } from '../plan/options';
import { isAlive, pidNamespace } from '../proc/identity';
import { type Files, filesIn, isPrivate, userBase } from './folder';

/**
 * Stops the containers of runs whose supervisor and group have gone: those that a step kept until its job's end, and
 * those of a run that was killed along with its watchdog.
 */
export async function sweepContainers(): Promise<void> {
  const base = userBase();
  if (!isPrivate(base)) return;
  const abandoned = readdirSync(base).filter((name) => {
    const owner = ownershipOf(name);
    return (
      owner?.pidNamespace === pidNamespace() &&
      !isAlive(owner.supervisor) &&
      !existsSync(filesIn(`${base}/${name}`).group)
    );
  });
  await Promise.allSettled(abandoned.map((name) => clear(filesIn(`${base}/${name}`))));
}

async function clear({ folder, daemon, started }: Files): Promise<void> {
  const ids = existsSync(started) ? readFileSync(started, 'utf8').split('\n').filter(Boolean) : [];
  if (ids.length > 0) {
    const { DockerApi } = await import('./docker/api');
    await Promise.allSettled(ids.map((id) => new DockerApi(daemon).stop(id, usualGrace, 5)));
  }
  rmSync(folder, { recursive: true, force: true });
}
