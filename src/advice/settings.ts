import type { Advice } from '../plan/refusal';
import { formatExactSize } from '../plan/units';
import type { Case } from './case';

type Settings = Record<string, string | number | true | null>;

/** Advice that ends in settings to paste: YAML for a workflow, flags for the command line. `text` ends in a colon. */
export function withSettings(text: string, settings: Settings, via: Case['via']): Advice {
  const entries = Object.entries(settings).filter(([, value]) => value !== null);
  if (via === 'cli') {
    const flags = entries.map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`));
    return { text, snippet: { language: 'sh', code: flags.join(' ') } };
  }
  const lines = entries.map(([name, value]) => `${name}: ${value}`);
  if (via === 'action') return { text, snippet: { language: 'yaml', code: lines.join('\n') } };
  const step = ['- uses: org/limit-action/job@v1', '  with:', ...lines.map((line) => `    ${line}`)];
  return {
    text: `${text.slice(0, -1)}. Make this the job's first step:`,
    snippet: { language: 'yaml', code: step.join('\n') },
  };
}

export const sizeSetting = (bytes: number | null): string | null => (bytes === null ? null : formatExactSize(bytes));
