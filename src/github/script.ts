import { BadValue } from '../plan/units';
import { findProgram } from '../proc/programs';
import { quote } from '../text/quote';
import { parseShell, type Shell } from './shell';

/** The shell that `text` names, if it is installed. Otherwise adds to `problems`. */
export function findShell(text: string, cwd: string, problems: string[]): Shell | undefined {
  const isInstalled = (program: string): boolean => findProgram(program, process.env.PATH, cwd) !== undefined;
  try {
    const shell = parseShell(text, () => isInstalled('bash'));
    const [program = ''] = shell.template;
    if (program === '{0}' || isInstalled(program)) return shell;
    throw new BadValue(`${quote(program)} is not on PATH. Install it, or choose another shell.`);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    problems.push(`\`shell\`: ${error.message}`);
    return undefined;
  }
}

export const shellArguments = ({ template }: Shell, script: string): string[] =>
  template.map((word) => word.replaceAll('{0}', () => script));
