import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { configFolder, type Endpoint, readJson } from './endpoint';

const ownEntries = ['instances', 'current', 'defaults', 'activity'];

/**
 * buildx notes the daemon's address in each builder, and forgets which builder is chosen when it is run with another
 * address. So a run has a copy of its store, with our address in place of the daemon's, and changes are written back.
 */
export class BuildxStore {
  private readonly real: string;
  private readonly addresses: { real: string; ours: string };
  private readonly copied: Map<string, string>;

  constructor(
    private readonly copy: string,
    ourHost: string,
    { host, context }: Endpoint,
    env: NodeJS.ProcessEnv,
  ) {
    this.real = env.BUILDX_CONFIG || `${configFolder(env)}/buildx`;
    this.addresses = { real: JSON.stringify(context === 'default' ? host : context), ours: JSON.stringify(ourHost) };
    this.copied = readStore(this.real, this.addresses.real, this.addresses.ours);
    const shared = entriesOf(this.real).filter((name) => !ownEntries.includes(name));
    if (shared.length > 0) mkdirSync(copy);
    for (const name of shared) symlinkSync(`${this.real}/${name}`, `${copy}/${name}`);
    for (const [name, text] of this.copied) write(`${copy}/${name}`, text);
  }

  /** The builders that were used, and that buildx reaches without us. */
  usedElsewhere(): string[] {
    return entriesOf(`${this.copy}/activity`).filter((name) =>
      readJson(`${this.copy}/instances/${name}`)?.Nodes?.some(
        ({ Endpoint }: { Endpoint: string }) => ![this.addresses.ours, '"default"'].includes(JSON.stringify(Endpoint)),
      ),
    );
  }

  writeBack(): void {
    if (!existsSync(this.copy)) return;
    const { real, ours } = this.addresses;
    const now = readStore(this.copy, ours, ours);
    // By this, the daemon knows a context that it has been sent before.
    const id = '.buildNodeID';
    if (existsSync(`${this.copy}/${id}`) && !existsSync(`${this.real}/${id}`))
      now.set(id, readFileSync(`${this.copy}/${id}`, 'utf8'));
    for (const name of this.copied.keys()) if (!now.has(name)) rmSync(`${this.real}/${name}`, { force: true });
    for (const [name, text] of now) {
      if (text !== this.copied.get(name)) write(`${this.real}/${name}`, text.replaceAll(ours, real));
    }
  }
}

const entriesOf = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The builders, and the choice of one if any is chosen. */
function readStore(store: string, from: string, to: string): Map<string, string> {
  const names = entriesOf(`${store}/instances`).map((name) => `instances/${name}`);
  if (names.length > 0 && readJson(`${store}/current`)?.Name) names.push('current');
  return new Map(names.map((name) => [name, readFileSync(`${store}/${name}`, 'utf8').replaceAll(from, to)]));
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, text, { mode: 0o600 });
}
