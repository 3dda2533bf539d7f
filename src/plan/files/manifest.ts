import { list } from '../../text/phrases';
import { quote } from '../../text/quote';
import { limitNames } from '../limits';
import { nearestName } from '../nearest-name';
import { didYouMean } from '../option-table';
import { Refusal } from '../refusal';
import type { Layer } from '../wishes';
import { type ConfigFile, parseConfigFile } from './document';
import { manifestSchema, nonoSchema } from './schemas';

export interface Manifest {
  /** The strongest first. */
  layers: Layer[];
  pace: boolean | undefined;
  warnings: string[];
}

const nonoSections = ['resources', 'process', 'filesystem', 'network', 'credentials', 'rollback'];

export function parseManifest(path: string, text: string, profile: string | undefined): Manifest {
  const file = parseConfigFile(path, text);
  const keys = Object.keys(file.data as object);
  const isNono = keys.includes('version') && keys.some((key) => nonoSections.includes(key));
  const { profiles = {}, warnings = [], pace, ...wishes } = isNono ? readNono(path, file) : readOwn(file);
  const layers = [{ source: 'manifest', wishes }];
  if (profile === undefined) return { layers, pace, warnings };

  const names = Object.keys(profiles);
  const chosen = names.includes(profile.toLowerCase()) ? profiles[profile.toLowerCase()] : undefined;
  if (!chosen) {
    throw new Refusal([`\`profile\`: ${quote(path)} has no profile ${quote(profile)}. ${didYouMean(profile, names)}`]);
  }
  const { pace: ownPace = pace, ...ownWishes } = chosen;
  return { layers: [{ source: `profile ${quote(profile)}`, wishes: ownWishes }, ...layers], pace: ownPace, warnings };
}

type Profile = Layer['wishes'] & { pace?: boolean | undefined };
type Contents = Profile & { profiles?: Record<string, Profile> | undefined; warnings?: string[] };

function readOwn(file: ConfigFile): Contents {
  const { $schema: _editorHint, ...contents } = file.validate(manifestSchema);
  return contents;
}

function readNono(path: string, file: ConfigFile): Contents {
  const { version: _version, $schema: _editorHint, resources, process = {}, ...sandbox } = file.validate(nonoSchema);
  // A limit that landed among the sections we skip would lapse.
  const misplaced = Object.keys(sandbox).filter((key) =>
    nearestName(key, ['resources', 'profiles', 'pace', ...limitNames]),
  );
  if (misplaced.length > 0) {
    throw new Refusal(
      misplaced.map(
        (key) =>
          `${quote(path)}: ${quote(key)} has no place in a nono manifest. Its limits are \`resources.memory_bytes\` and \`resources.max_processes\`.`,
      ),
    );
  }
  const processKeys = Object.keys(process).filter((key) => key !== 'exec_strategy');
  const skipped = [...Object.keys(sandbox), ...processKeys.map((key) => `process.${key}`)].map(quote);
  return {
    memory: resources?.memory_bytes,
    'max-processes': resources?.max_processes,
    warnings:
      skipped.length > 0 ? [`Not applied from ${quote(path)}: ${list(skipped)}. limit-action is not a sandbox.`] : [],
  };
}
