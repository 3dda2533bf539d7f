import { isUtf8 } from 'node:buffer';
import { closeSync, readFileSync } from 'node:fs';
import { callerVariable } from '../install/front';
import type { Command } from './command';

/** The strings of a list that ends each with NUL, with no byte lost. */
function splitExactly(list: Buffer): string[] {
  if (isUtf8(list)) return list.toString().split('\0').slice(0, -1);
  return list
    .toString('latin1')
    .split('\0')
    .slice(0, -1)
    .map((text) => {
      const bytes = Buffer.from(text, 'latin1');
      if (isUtf8(bytes)) return bytes.toString();
      return text.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
    });
}

function parseEnvironment(list: Buffer): NodeJS.ProcessEnv {
  const entries = splitExactly(list).map((entry) => /^([^=]+)=(.*)$/s.exec(entry)?.slice(1));
  // Of two with one name, programs see the first.
  return Object.fromEntries(entries.filter((entry) => entry !== undefined).reverse());
}

const isLinux = process.platform === 'linux';

/** `process.env` lacks the variables whose names are numbers, and mends bytes that are not UTF-8. */
export const ownEnvironment = (): NodeJS.ProcessEnv =>
  isLinux ? parseEnvironment(readFileSync('/proc/self/environ')) : { ...process.env };

/** The exact form of this process's last arguments. */
export const exactArguments = (last: string[]): string[] =>
  isLinux && last.length > 0 ? splitExactly(readFileSync('/proc/self/cmdline')).slice(-last.length) : last;

export function parseFrontNotes(notes: string): Pick<Command, 'env' | 'inheritance'> {
  const [open = '', softNofile, ignored = '', ...hex] = notes.split('\n');
  const mask = BigInt(`0x${ignored.replace(/^SigIgn:\s*/, '')}`);
  // The C library keeps 32 and 33 to itself.
  const signals = Array.from({ length: 64 }, (_, index) => index + 1).filter((signal) => signal < 32 || signal > 33);
  return {
    env: parseEnvironment(Buffer.from(hex.join('').replaceAll(' ', ''), 'hex')),
    inheritance: {
      descriptors: (open.match(/\d+/g) ?? []).map(Number).filter((descriptor) => descriptor > 2),
      ignoredSignals: signals.filter((signal) => (mask >> BigInt(signal - 1)) & 1n),
      softNofile,
    },
  };
}

/** What the command line's caller gave it. The front script saw that before Node started, if there was one. */
export function readCaller(): Pick<Command, 'env' | 'inheritance'> {
  const descriptor = Number(process.env[callerVariable]);
  if (!descriptor) return { env: ownEnvironment() };
  const notes = readFileSync(descriptor, 'latin1');
  closeSync(descriptor);
  return parseFrontNotes(notes);
}
