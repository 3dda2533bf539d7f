import { existsSync, realpathSync } from 'node:fs';
import { markerVariable } from '../proc/marker';
import type { Command } from './command';

// A shell adds, drops and rewrites some variables, and Node can't pass bytes that are not UTF-8. Such values travel
// through the launcher in carriers, which are variables of ours, and are put back just before the command starts.

const envProgram = '/usr/bin/env';

/** Shells set these themselves. The marker would make the launcher look like a part of the command. */
const shellsOwn = ['PWD', 'OLDPWD', 'SHLVL', '_'];
const needsCarrier = new RegExp(`^(${[...shellsOwn, markerVariable].join('|')}|LD_\\w+)$`);
/** A shell would refuse, or later change, a value for these. */
const reserved =
  /^(_la_\w*|BASH\w*|COMP_\w+|EPOCH\w+|PS\d|OPT(IND|ARG|ERR)|IFS|PPID|LINENO|S?RANDOM|SECONDS|E?UID|GROUPS|SHELLOPTS|FUNCNAME|HISTCMD|DIRSTACK|PIPESTATUS|POSIXLY_CORRECT)$/;
const isOrdinaryName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name) && !reserved.test(name);
const hasRawBytes = (text: string): boolean => /[\udc80-\udcff]/u.test(text);

/** No one argument or variable may pass 128 KiB. */
const piecesOf = (text: string): string[] => text.match(/.{1,30000}/gsu) ?? [];
const variablesPerEnv = 2000;

const isReally = (path: string, name: string): boolean =>
  existsSync(path) && realpathSync.native(path).endsWith(`/${name}`);

export interface Carried {
  env: NodeJS.ProcessEnv;
  argv: string[];
  /** For the launcher itself. They fork, so they come before the group is entered. */
  preparation: string[];
  /** For the process that becomes the command, with `argv` as its arguments. */
  restoration: string[];
}

export function carry(command: Command): Carried {
  const env: NodeJS.ProcessEnv = {};
  const preparation: string[] = [];
  let count = 0;
  const load = (text: string): string[] =>
    piecesOf(text).map((piece) => {
      const carrier = `_la_${count++}`;
      env[carrier] = hasRawBytes(piece) ? `x${piece.replace(/[\\%\udc80-\udcff]/gu, asOctal)}x` : piece;
      if (hasRawBytes(piece)) {
        preparation.push(
          `${carrier}=$(printf "$${carrier}") && ${carrier}=\${${carrier}#x} && ${carrier}=\${${carrier}%x}`,
        );
      }
      return carrier;
    });

  const variables: { name: string; carriers: string[] }[] = [];
  for (const [name, value] of Object.entries(command.env)) {
    if (value === undefined) continue;
    if (isOrdinaryName(name) && !needsCarrier.test(name) && !hasRawBytes(value)) env[name] = value;
    else variables.push({ name, carriers: load(`${name}=${value}`) });
  }
  const absent = shellsOwn.filter((name) => command.env[name] === undefined);
  const hasOddNames = variables.some(({ name }) => !isOrdinaryName(name));
  const words = variables.map(({ carriers }) => `"${referTo(carriers)}"`).join(' ');
  const carriers = variables.flatMap((variable) => variable.carriers);

  // Dash can put back all that has an ordinary name. Other shells change `_` and SHLVL as they start a program.
  const usesEnv = hasOddNames || !isReally('/bin/sh', 'dash');
  // With `-S`, values stay out of `ps`. BusyBox has none.
  const splits = hasOddNames && !isReally(envProgram, 'busybox');
  // `env` would take a program whose path holds `=` for an assignment.
  const program = usesEnv && command.argv[0]?.includes('=') ? ['nice', '-n', '0', ...command.argv] : command.argv;
  const argv = splits ? [...splittingEnvs(variables, absent), ...program] : program;

  const restoration: string[] = [];
  if (argv.some(hasRawBytes)) {
    const rawArguments = argv.map((word) => (hasRawBytes(word) ? load(word) : undefined));
    const list = rawArguments.map((pieces, index) => `"${pieces ? referTo(pieces) : `\${${index + 1}}`}"`);
    restoration.push(`set -- ${list.join(' ')}`, `unset ${rawArguments.flatMap((pieces) => pieces ?? []).join(' ')}`);
  }
  if (!usesEnv)
    restoration.push(`unset ${absent.join(' ')} && export ${words || '_la_none'}`, `unset ${carriers.join(' ')}`);
  else if (!splits) {
    restoration.push(`set -- ${envProgram} ${unsetting(absent)} ${words} "$@"`, `unset ${carriers.join(' ')}`);
  }
  // Once the command is under way, a fault of `env` would look like its own.
  if (usesEnv) preparation.push(trialOfEnv(splits));
  return { env, argv, preparation, restoration };
}

const asOctal = (character: string): string => `\\${(character.charCodeAt(0) & 0xff).toString(8).padStart(3, '0')}`;
const referTo = (carriers: string[]): string => carriers.map((carrier) => `\${${carrier}}`).join('');
const unsetting = (names: string[]): string => names.map((name) => `-u ${name}`).join(' ');

/** uutils before 0.10 takes `-S` only with its string in the same argument. */
function splittingEnvs(variables: { carriers: string[] }[], absent: string[]): string[] {
  return Array.from({ length: Math.ceil(variables.length / variablesPerEnv) }).flatMap((_, index) => {
    const part = variables
      .slice(index * variablesPerEnv, (index + 1) * variablesPerEnv)
      .map(({ carriers }) => carriers);
    return [
      envProgram,
      `-S${unsetting([...(index === 0 ? absent : []), ...part.flat()])} ${part.map(referTo).join(' ')}`,
    ];
  });
}

function trialOfEnv(splits: boolean): string {
  const words = splits ? `'-S-u _la_trial ${referTo(['_la_trial'])}'` : '-u _la_trial _la_result=42';
  return `{ _la_trial=_la_result=42 ${envProgram} ${words} /bin/sh -c 'exit $_la_result'; [ $? = 42 ] || ! echo '${envProgram} does not work' >&2; }`;
}
