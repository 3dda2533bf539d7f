import { lstatSync } from 'node:fs';
import type { Manifest } from '../plan/files/manifest';
import { type Policy, type Subject, termsFor } from '../plan/files/rules';
import type { SourceOptions } from '../plan/options';
import { asRefusal, Refusal } from '../plan/refusal';
import { KiB } from '../plan/units';
import { mergeLayers, type Wishes } from '../plan/wishes';
import { errorCode, errorMessage } from '../text/errors';
import { quote } from '../text/quote';
import { readTextFile } from './text-file';

export const policyPath = '/etc/limit-action/policy.yml';

const largestFile = 128 * KiB;

/** The parsers have a bundle of their own, whose `Refusal` is another class. */
async function withParsers<T>(parse: (parsers: typeof import('../plan/files')) => T): Promise<T> {
  const parsers = await import('../plan/files');
  try {
    return parse(parsers);
  } catch (error) {
    const { problems, fixes } = parsers.asRefusal(error);
    throw new Refusal(problems, fixes);
  }
}

function readConfigFile(role: string, path: string, fix: string): string {
  try {
    return readTextFile(path, largestFile);
  } catch (error) {
    const cause = errorCode(error) ? quote(errorMessage(error)) : errorMessage(error);
    throw new Refusal([`The ${role} ${quote(path)} can't be read: ${cause}.${errorCode(error) ? ` ${fix}` : ''}`]);
  }
}

/** A link that leads nowhere, or a folder that is closed to us, is not the same as no policy. */
function mayExist(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

export async function loadPolicy(): Promise<Policy | undefined> {
  if (mayExist(policyPath)) {
    const text = readConfigFile('policy', policyPath, "The runner's operator must make it readable.");
    return withParsers(({ parsePolicy }) => parsePolicy(policyPath, text));
  }
  const misnamed = policyPath.replace('.yml', '.yaml');
  if (mayExist(misnamed))
    throw new Refusal([`${quote(misnamed)} would be ignored. Rename it to ${quote(policyPath)}.`]);
  return undefined;
}

async function loadManifest({ manifest, profile }: SourceOptions): Promise<Manifest | undefined> {
  if (manifest !== undefined) {
    const text = readConfigFile('manifest', manifest, 'Check the path, and that the repository is checked out first.');
    return withParsers(({ parseManifest }) => parseManifest(manifest, text, profile));
  }
  if (profile !== undefined) throw new Refusal(['`profile` names a part of a manifest. Give `manifest` too.']);
  return undefined;
}

export function subjectOf(env: NodeJS.ProcessEnv): Subject {
  return {
    repository: env.GITHUB_REPOSITORY || null,
    workflow: env.GITHUB_WORKFLOW || null,
    job: env.GITHUB_JOB || null,
  };
}

/** Gathers limits from the options, the manifest and the policy. Refuses with their problems and `earlierProblems`. */
export async function gatherWishes(
  options: SourceOptions,
  source: string,
  earlierProblems: string[],
  subject = subjectOf(process.env),
): Promise<Wishes> {
  const problems = [...earlierProblems];
  const note = (error: unknown): undefined => void problems.push(...asRefusal(error).problems);
  const manifest = await loadManifest(options).catch(note);
  const policy = await loadPolicy().catch(note);
  if (problems.length > 0) throw new Refusal(problems);
  const terms = termsFor(policy ?? {}, subject);
  return {
    asked: mergeLayers([
      { source, wishes: options },
      ...(manifest?.layers ?? []),
      { source: 'policy default', wishes: terms.defaults },
    ]),
    ceilings: terms.ceilings,
    policyMode: terms.mode,
    rule: terms.rule,
    queueTimeout: terms.queueTimeout,
    pace: manifest?.pace ?? terms.pace,
    warnings: manifest?.warnings ?? [],
  };
}
