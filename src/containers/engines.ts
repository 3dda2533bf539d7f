import { Docker } from './docker/docker';
import type { Disguise } from './docker/requests';
import type { Files } from './folder';
import type { Dismissal, Holder } from './holder';
import { Ledger } from './ledger';
import { Podman } from './podman';

/** Docker and Podman, once a run has called on either. */
export class Engines {
  readonly ledger: Ledger;
  readonly docker: Docker | undefined;
  readonly podman: Podman | undefined;

  constructor(
    holder: Holder,
    files: Files,
    podman: string | undefined,
    disguise: Disguise | undefined,
    env: NodeJS.ProcessEnv,
  ) {
    this.ledger = new Ledger(holder);
    this.docker = disguise && new Docker(this.ledger, files, disguise);
    this.podman = podman ? new Podman(this.ledger, podman, env) : undefined;
  }

  look(isPatrol: boolean): void {
    if (isPatrol) this.readCounters();
    else this.podman?.look();
    this.ledger.enforce();
  }

  /** Catches up with the kills that no event has told of yet. */
  readCounters(): void {
    this.podman?.look();
    for (const member of this.ledger.members) member.checkKills();
  }

  async stop(dismissal: Dismissal): Promise<void> {
    await Promise.all([this.docker?.stop(dismissal), this.podman?.stop(dismissal)]);
  }

  async release(dismissal: Dismissal): Promise<void> {
    this.podman?.release();
    await this.docker?.release(dismissal);
    for (const member of this.ledger.members) member.leave();
  }
}
