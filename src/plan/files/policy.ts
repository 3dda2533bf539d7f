import { parseConfigFile } from './document';
import type { Policy } from './rules';
import { policySchema } from './schemas';

export function parsePolicy(path: string, text: string): Policy {
  const { $schema: _editorHint, ...policy } = parseConfigFile(path, text).validate(policySchema);
  return { defaults: {}, ceilings: {}, ...policy };
}
