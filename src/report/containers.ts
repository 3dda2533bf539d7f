import type { ContainerFindings, ContainerKill, Unheld } from '../judge/containers';
import { formatSize } from '../plan/units';
import { errorMessage } from '../text/errors';
import { count, list } from '../text/phrases';
import { quote } from '../text/quote';

/** What Docker's or Podman's user is told in place of an answer. */
export const faultLine = (error: unknown): string =>
  `limit-action could not pass this request on: ${errorMessage(error)}. If Docker or Podman works outside the run, set \`containers: ignore\`.`;

export const cannotHoldWarning = (error: unknown): string =>
  `Containers will run outside the limits: ${quote(errorMessage(error))}.`;

/** `limitHit` names the limit, unless it is the container's own. */
export function describeContainerKill({ image, owner, isForSum }: ContainerKill, limitHit: string): string {
  const victim = image === null ? "a `RUN` line of an image's build" : `a container of ${quote(image)}`;
  if (isForSum) return `together with its containers, the run passed ${limitHit}. The largest was ${victim}`;
  if (owner.kind !== 'nested') return `the kernel killed ${victim} at ${limitHit.replace(/^its /, "the run's ")}`;
  const limit =
    owner.limit === undefined ? 'a limit inside it' : `the container's own limit of ${formatSize(owner.limit)}`;
  return `the kernel killed ${victim} at ${limit}`;
}

export const containerKillWarning = (kill: ContainerKill, limitHit: string): string =>
  `Memory ran out: ${describeContainerKill(kill, limitHit)}.`;

export function containerDetails(containers: ContainerFindings | null): string[] {
  if (!containers) return [];
  const { images, stopped, kept } = containers;
  return [
    ...(images.length > 0 ? [`The figures include containers of ${list(images.map(quote))}.`] : []),
    ...(stopped > 0 ? [`Stopped ${count(stopped, 'container')}.`] : []),
    ...(kept > 0 ? [`Kept ${count(kept, 'container')}, still limited.`] : []),
  ];
}

export function unheldWarning(unheld: Unheld): string {
  const build = "An image's `RUN` lines were outside the limits and the figures";
  switch (unheld.kind) {
    case 'builder':
      return `The builder ${quote(unheld.name)} worked outside the limits and the figures: this run did not start it. Create it in the run, or hold the whole job.`;
    case 'unseen':
      return `A container of ${quote(unheld.name)} had the limits to itself, and the figures leave it out: its cgroup can't be seen from here.`;
    case 'unstopped':
      return `Docker had not stopped the container ${quote(unheld.name)} when the run ended. It is still limited. If it goes on, use \`docker kill\`.`;
    case 'other-daemon':
      return '`docker` was pointed at a daemon with `-H`, `DOCKER_HOST` or a context. Its work there was outside the limits and the figures.';
    case 'shared-cache':
      return `${build}: limits would have kept the build from sharing its cache (\`--cache-from\`, or an inline cache). A builder that the run creates with \`docker buildx create\` is held, and shares its cache.`;
    case 'own-parent':
      return `${build}: the build has a \`--cgroup-parent\` of its own.`;
    case 'unseen-build':
      return `${build}: the daemon is rootless, or its cgroups can't be seen from here.`;
    case 'old-build-api':
      return `${build}: the client asked for BuildKit in a way that takes no limits. Install \`docker-buildx\`.`;
  }
}
