import type { Advice } from '../plan/refusal';
import type { Case } from './case';

export const hitContainersOwnLimit = ({ verdict, findings }: Case): boolean =>
  verdict === 'out-of-memory' && findings.containers?.kill?.owner.kind === 'nested';

export const ownLimitAdvice: Advice = {
  text: "Raise the container's own limit, such as `--memory` or Compose's `mem_limit`. Raising this run's will not help.",
};

export const dockerAdvice: Advice = {
  text: 'Containers are held when `containers` is `limit`, and their client uses the `DOCKER_HOST` that the run sets, which `sudo` drops. Give any other the same limits: `docker run $(limit-action translate --to docker) ...`.',
};
