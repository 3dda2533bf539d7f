import type { PerLimit, Wish } from '../limits';
import { parseConfigFile } from './document';
import { policySchema } from './schemas';

export interface Policy {
  defaults: PerLimit<Wish>;
  ceilings: PerLimit<Wish>;
}

export function parsePolicy(path: string, text: string): Policy {
  const { defaults = {}, ceilings = {} } = parseConfigFile(path, text).validate(policySchema);
  return { defaults, ceilings };
}
