import { basename } from 'node:path';
import { BadValue } from '../plan/units';
import { quote } from '../text/quote';

export interface Shell {
  /** The program and its arguments, with `{0}` for the script's path. */
  template: string[];
  extension: string;
  wrap(script: string): string;
}

const powershellArguments = ['-command', ". '{0}'"];
const builtIn = new Map([
  ['bash', ['--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}']],
  ['sh', ['-e', '{0}']],
  ['python', ['{0}']],
  ['pwsh', powershellArguments],
  ['powershell', powershellArguments],
]);
const extensions = new Map([
  ['bash', '.sh'],
  ['sh', '.sh'],
  ['python', '.py'],
  ['pwsh', '.ps1'],
  ['powershell', '.ps1'],
]);

export const isBuiltInShell = (name: string): boolean => builtIn.has(name.toLowerCase());

/** As the runner reads `shell:`. Only double quotes group words. */
export function parseShell(text: string, hasBash: () => boolean): Shell {
  const template = templateOf(text, hasBash);
  const extension = extensions.get(basename(template[0] ?? '').toLowerCase()) ?? '';
  return { template, extension, wrap: extension === '.ps1' ? failOnPowershellErrors : String };
}

function templateOf(text: string, hasBash: () => boolean): string[] {
  if (text === '')
    return process.platform === 'win32' ? ['pwsh', ...powershellArguments] : [hasBash() ? 'bash' : 'sh', '-e', '{0}'];
  const standard = builtIn.get(text.toLowerCase());
  if (standard) return [text.toLowerCase(), ...standard];
  if (!text.includes('{0}')) {
    throw new BadValue(
      `${quote(text)} is not \`bash\`, \`sh\`, \`python\` or \`pwsh\`. Another needs \`{0}\` for the script, as in \`perl {0}\`.`,
    );
  }
  const words = text.match(/(?:\\"|"(?:\\"|[^"])*"?|[^\s"])+/g) ?? [];
  return words.map((word) => word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')));
}

function failOnPowershellErrors(script: string): string {
  const passOnExitCode = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
  return `$ErrorActionPreference = 'stop'\n${script}\n${passOnExitCode}`;
}
